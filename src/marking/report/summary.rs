//! All that is known of one program, as a record for CSV and JSON.
//!
//! Scripts rely on these fields. None is ever removed, and a new column of CSV goes at the end.

use serde::Serialize;

use super::look;
use crate::{
    marking::{
        cause,
        exam::Paper,
        hand_in::Program,
        running::{Marks, Outcome, Stop},
    },
    sheet::record::{self, Object, RecordWriter},
    text::harmless,
};

/// The record of a program and its marks.
pub fn of(program: &Program, marks: &Marks<'_>) -> impl FnOnce(&mut RecordWriter<'_>) {
    move |record| fill(record, marks.paper, Some((program, marks)))
}

/// The names of the columns in CSV.
pub fn columns(paper: &Paper) -> Vec<String> {
    record::columns(|record| fill(record, paper, None))
}

/// A program's row of CSV as plain text, which is how the gradebook stores it.
pub fn cells(program: &Program, marks: &Marks<'_>) -> Vec<String> {
    record::texts(of(program, marks))
}

fn fill(record: &mut RecordWriter<'_>, paper: &Paper, marked: Option<(&Program, &Marks<'_>)>) {
    let (program, marks) = marked.unzip();
    let name = |record: &mut RecordWriter<'_>| {
        record.cell("name", program.map(|program| program.name.as_str()));
    };
    let file = |record: &mut RecordWriter<'_>| {
        record.cell("file", program.and_then(Program::file_as_named).map(harmless));
    };
    // JSON nests the counts and has details that CSV lacks, and each has its own order.
    let json_marks = if record.is_json() { marks } else { None };

    record.cell("program", program.map(|program| program.label.as_str()));
    if let Some(marks) = json_marks {
        name(record);
        file(record);
        nested_counts(record, marks);
    } else {
        flat_counts(record, paper, marks);
    }
    record.cell("stopped", marks.and_then(|marks| marks.stop.as_ref()).map(Stop::name));
    record.cell("error", marks.and_then(Marks::error));
    record.cell("percent", marks.and_then(Marks::mark));
    record.cell("rules_correct", marks.map(Marks::rules_correct));
    record.cell("format_only", marks.map(|marks| marks.count(Outcome::is_format_only)));
    record.cell("must_look", marked.map(|(program, marks)| look::is_needed(program, marks)));
    // No case is ever cut short. The field stays so that the later columns keep their places.
    record.cell("cut_short", 0);
    if let Some(marks) = json_marks {
        let failures = marks.failures().map(|(index, outcome)| failure(paper, index, outcome));
        record.json_only("crash_site", &marks.crash_site);
        record.json_only("failures", Vec::from_iter(failures));
    } else {
        file(record);
        name(record);
    }
    record.cell("rules_applied", marks.and_then(Marks::rules_applied));
    record.cell("cases_left_out", marks.map(Marks::cases_left_out));
    let why_look = marked.map(|(program, marks)| look::why(program, marks));
    record.cell("why_look", why_look.filter(|why| !why.is_empty()));
    record.json_only("build_errors", marks.map(|marks| &marks.build_errors));
    record.json_only("warnings", marks.map(|marks| &marks.warnings));
    record.cell("id", program.and_then(|program| program.id.as_deref()));
}

/// The counts in CSV, where every rule and every cause has a column.
fn flat_counts(record: &mut RecordWriter<'_>, paper: &Paper, marks: Option<&Marks<'_>>) {
    let (valid, invalid) = (marks.map(Marks::valid), marks.map(Marks::invalid));
    for (cases, tally) in [(paper.valid_cases, valid), ("invalid", invalid)] {
        record.cell(&format!("{cases}_passed"), tally.map(|tally| tally.passed));
        record.cell(&format!("{cases}_failed"), tally.map(|tally| tally.failed));
        record.cell(&format!("{cases}_not_run"), tally.map(|tally| tally.not_run));
    }
    let mut tallies = marks.into_iter().flat_map(Marks::rules);
    for (rule, _) in &paper.rules {
        record.cell(rule, tallies.next().map(|(_, tally)| tally.passed));
    }
    for cause in [&cause::PROCESS, &cause::FORMAT, paper.causes].concat() {
        // Causes are matched by name, since `--against` gives one of them another description.
        let count = |marks: &Marks<'_>| {
            let found = marks.failures().flat_map(|(_, outcome)| outcome.causes());
            found.filter(|other| other.name == cause.name).count()
        };
        record.cell(cause.name, marks.map(count));
    }
}

/// The counts in JSON, which leave out the rules with no case and the causes of no failure.
fn nested_counts(record: &mut RecordWriter<'_>, marks: &Marks<'_>) {
    let rules = marks.rules().filter(|(_, tally)| tally.total() > 0);
    let causes = marks.causes().into_iter().map(|(cause, cases)| (cause.name, cases));
    record.json_only(marks.paper.valid_cases, marks.valid());
    record.json_only("invalid", marks.invalid());
    record.json_only("rules", Object(rules.collect()));
    record.json_only("causes", Object(causes.collect()));
    record.json_only("wrote_stderr", marks.count(|outcome| outcome.stderr.is_some()));
    record.json_only("nonzero_exit", marks.count(|outcome| outcome.nonzero_exit));
}

#[derive(Serialize)]
struct Failure<'a> {
    input: &'a str,
    rule: Option<&'a str>,
    expected: &'a str,
    actual: String,
    actual_start: usize,
    actual_length: usize,
    causes: Vec<&'a str>,
    details: Vec<&'a str>,
    stderr: Option<String>,
}

fn failure<'a>(paper: &'a Paper, index: usize, outcome: &'a Outcome) -> Failure<'a> {
    let text = |bytes: &[u8]| -> String {
        let chunks = bytes.utf8_chunks();
        chunks.map(|part| format!("{}{}", part.valid(), part.invalid().escape_ascii())).collect()
    };
    let case = &paper.cases[index];
    Failure {
        input: &case.input,
        rule: case.rule.map(|rule| &paper.rules[rule].0[..]),
        expected: &case.expected,
        actual: text(&outcome.shown_bytes),
        actual_start: outcome.shown.start,
        actual_length: outcome.stdout_length,
        causes: outcome.causes().map(|cause| cause.name).collect(),
        details: outcome.faults.iter().map(|fault| fault.detail.as_str()).collect(),
        stderr: outcome.stderr.as_deref().map(text),
    }
}
