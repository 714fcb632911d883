//! The report as JSON: an array with an object for each program, one to a line.

use anyhow::Result;
use serde::Serialize;

use super::Report;
use crate::{
    cli::{format::Object, output},
    marking::{CrashSite, Marks, Outcome, Paper, Program, Stop, Tally, report::look},
    text::shown,
};

pub struct JsonReport {
    separator: &'static str,
}

#[derive(Serialize)]
struct Entry<'a> {
    program: &'a str,
    name: &'a str,
    file: Option<String>,
    #[serde(flatten)]
    tallies: Object<&'a str, Tally>,
    rules: Object<&'a str, Tally>,
    causes: Object<&'a str, usize>,
    wrote_stderr: usize,
    nonzero_exit: usize,
    stopped: Option<&'a str>,
    error: Option<&'a str>,
    percent: Option<f64>,
    rules_correct: usize,
    format_only: usize,
    must_look: bool,
    /// Always 0. A field is never removed from a report.
    cut_short: usize,
    crash_site: Option<&'a CrashSite>,
    failures: Vec<Failure<'a>>,
    rules_applied: Option<usize>,
    cases_left_out: usize,
    why_look: Option<String>,
    build_errors: &'a [String],
    warnings: &'a [String],
    id: Option<&'a str>,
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

impl JsonReport {
    pub fn begin() -> Result<Self> {
        output::print(b"[")?;
        Ok(Self { separator: "\n" })
    }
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

impl Report for JsonReport {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        let paper = marks.paper;
        let entry = Entry {
            program: &program.label,
            name: &program.name,
            file: program.file_as_named().as_deref().map(shown),
            tallies: Object(vec![(paper.valid_cases, marks.valid()), ("invalid", marks.invalid())]),
            rules: Object(marks.rules().filter(|(_, tally)| tally.total() > 0).collect()),
            causes: Object(marks.causes().into_iter().map(|(cause, n)| (cause.name, n)).collect()),
            wrote_stderr: marks.count(|outcome| outcome.stderr.is_some()),
            nonzero_exit: marks.count(|outcome| outcome.nonzero_exit),
            stopped: marks.stop.as_ref().map(Stop::name),
            error: marks.error(),
            percent: marks.mark(),
            rules_correct: marks.rules_correct(),
            format_only: marks.count(Outcome::is_format_only),
            must_look: look::is_needed(program, marks),
            cut_short: 0,
            crash_site: marks.crash_site.as_ref(),
            failures: marks.failures().map(|(index, case)| failure(paper, index, case)).collect(),
            rules_applied: marks.rules_applied(),
            cases_left_out: marks.cases_left_out(),
            why_look: Some(look::why(program, marks)).filter(|why| !why.is_empty()),
            build_errors: &marks.build_errors,
            warnings: &marks.warnings,
            id: program.id.as_deref(),
        };
        let mut text = Vec::from(std::mem::replace(&mut self.separator, ",\n"));
        serde_json::to_writer(&mut text, &entry)?;
        output::print(&text)
    }

    fn end(&mut self) -> Result<()> {
        output::print(b"\n]\n")
    }
}
