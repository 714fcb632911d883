//! The report as CSV: a row for each program, and the same columns every time.

use anyhow::Result;

use super::Report;
use crate::cli::{
    cause,
    format::csv_row,
    marking::{Marks, Paper, Program, Stop},
    output,
};

pub struct Csv {
    causes: Vec<&'static str>,
}

impl Csv {
    pub fn begin(paper: &Paper) -> Result<Self> {
        let causes = [&cause::PROCESS, &cause::FORMAT, paper.causes].concat();
        let causes: Vec<_> = causes.iter().map(|cause| cause.name).collect();
        let mut header = vec!["program".to_owned()];
        for cases in [paper.valid_cases, "invalid"] {
            header.extend(["passed", "failed", "not_run"].map(|what| format!("{cases}_{what}")));
        }
        header.extend(paper.rules.iter().map(|(name, _)| name.clone()));
        let last = ["stopped", "error", "percent", "rules_correct", "format_only"];
        header.extend(causes.iter().chain(&last).map(ToString::to_string));
        output::print(&csv_row(header))?;
        Ok(Self { causes })
    }
}

impl Report for Csv {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        let tallies = [marks.valid(), marks.invalid()].map(|t| [t.passed, t.failed, t.not_run]);
        let cases_with = |name| marks.count(|outcome| outcome.causes().any(|c| c.name == name));
        let numbers = (tallies.into_iter().flatten())
            .chain(marks.rules().map(|(_, tally)| tally.passed))
            .chain(self.causes.iter().copied().map(cases_with));
        let mut row = vec![program.name.clone()];
        row.extend(numbers.map(|number| number.to_string()));
        row.extend([
            marks.stop.as_ref().map_or("", Stop::name).to_owned(),
            marks.error().unwrap_or_default().to_owned(),
            marks.percent().to_string(),
            marks.rules_correct().to_string(),
            marks.count(|outcome| outcome.format_only).to_string(),
        ]);
        output::print(&csv_row(row))
    }
}
