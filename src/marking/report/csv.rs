//! The report as CSV: a row for each program, and the same columns every time.

use super::look;
use crate::{
    marking::{
        cause::{self, Cause},
        exam::Paper,
        hand_in::Program,
        running::{Marks, Outcome, Stop},
    },
    text::shown,
};

/// Scripts rely on the order of the columns, so a new one goes at the end of these.
const LAST_COLUMNS: [&str; 13] = [
    "stopped",
    "error",
    "percent",
    "rules_correct",
    "format_only",
    "must_look",
    "cut_short",
    "file",
    "name",
    "rules_applied",
    "cases_left_out",
    "why_look",
    "id",
];

pub fn columns(paper: &Paper) -> Vec<String> {
    let mut header = vec!["program".to_owned()];
    for cases in [paper.valid_cases, "invalid"] {
        header.extend(["passed", "failed", "not_run"].map(|what| format!("{cases}_{what}")));
    }
    header.extend(paper.rules.iter().map(|(name, _)| name.clone()));
    header.extend(all_causes(paper).iter().map(|cause| cause.name.to_owned()));
    header.extend(LAST_COLUMNS.map(str::to_owned));
    header
}

pub fn cells(program: &Program, marks: &Marks<'_>) -> Vec<String> {
    let mut numbers = Vec::new();
    for tally in [marks.valid(), marks.invalid()] {
        numbers.extend([tally.passed, tally.failed, tally.not_run]);
    }
    numbers.extend(marks.rules().map(|(_, tally)| tally.passed));
    for cause in all_causes(marks.paper) {
        // By name, as `--against` gives one cause another description.
        let failures = marks.failures().flat_map(|(_, outcome)| outcome.causes());
        numbers.push(failures.filter(|other| other.name == cause.name).count());
    }
    let mut row = vec![program.label.clone()];
    row.extend(numbers.iter().map(usize::to_string));
    row.extend([
        marks.stop.as_ref().map_or("", Stop::name).to_owned(),
        marks.error().unwrap_or_default().to_owned(),
        marks.mark().map(|percent| percent.to_string()).unwrap_or_default(),
        marks.rules_correct().to_string(),
        marks.count(Outcome::is_format_only).to_string(),
        look::is_needed(program, marks).to_string(),
        // No case is cut short, but scripts rely on the places of the columns after this one.
        0.to_string(),
        program.file_as_named().as_deref().map(shown).unwrap_or_default(),
        program.name.clone(),
        marks.rules_applied().map(|rules| rules.to_string()).unwrap_or_default(),
        marks.cases_left_out().to_string(),
        look::why(program, marks),
        program.id.clone().unwrap_or_default(),
    ]);
    row
}

fn all_causes(paper: &Paper) -> Vec<Cause> {
    [&cause::PROCESS, &cause::FORMAT, paper.causes].concat()
}
