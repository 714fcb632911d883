//! The report as JSON: an array with an object for each program, one to a line.

use anyhow::Result;
use serde::Serialize;

use super::{Program, Report};
use crate::cli::{
    format::Object,
    output,
    yumyum::{
        marking::{Case, Marks, Outcome, Stop, Tally},
        naming::Naming,
    },
};

pub struct Json<'a> {
    naming: &'a Naming,
    separator: &'static str,
}

#[derive(Serialize)]
struct Entry<'a> {
    program: &'a str,
    hands: Tally,
    invalid: Tally,
    rules: Object<&'a str, Tally>,
    causes: Object<&'a str, usize>,
    wrote_stderr: usize,
    nonzero_exit: usize,
    stopped: Option<&'a str>,
    error: Option<String>,
    failures: Vec<Failure<'a>>,
}

#[derive(Serialize)]
struct Failure<'a> {
    input: &'a str,
    rule: Option<&'a str>,
    expected: String,
    actual: String,
    actual_start: usize,
    actual_length: usize,
    causes: Vec<&'a str>,
    details: Vec<&'a str>,
}

impl<'a> Json<'a> {
    pub const fn new(naming: &'a Naming) -> Self {
        Self { naming, separator: "[\n" }
    }

    fn failure(&self, case: &'a Case, outcome: &'a Outcome) -> Failure<'a> {
        let chunks = outcome.printed.utf8_chunks();
        Failure {
            input: &case.input,
            rule: case.hand.map(|hand| self.naming.name(hand.answer().rule())),
            expected: format!("{}\n", self.naming.expected(case.hand)),
            actual: chunks
                .map(|part| format!("{}{}", part.valid(), part.invalid().escape_ascii()))
                .collect(),
            actual_start: outcome.printed_from,
            actual_length: outcome.printed_length,
            causes: outcome.faults.iter().map(|fault| fault.cause.name()).collect(),
            details: outcome.faults.iter().map(|fault| fault.detail.as_str()).collect(),
        }
    }
}

impl Report for Json<'_> {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        let entry = Entry {
            program: &program.name,
            hands: marks.hands(),
            invalid: marks.invalid(),
            rules: Object(
                marks.rules().map(|(rule, tally)| (self.naming.name(rule), tally)).collect(),
            ),
            causes: Object(
                marks.causes().into_iter().map(|(cause, n)| (cause.name(), n)).collect(),
            ),
            wrote_stderr: marks.wrote_stderr(),
            nonzero_exit: marks.nonzero_exits(),
            stopped: marks.stop.as_ref().map(Stop::name),
            error: marks.error().map(ToString::to_string),
            failures: marks.failures().map(|(case, outcome)| self.failure(case, outcome)).collect(),
        };
        let mut text = Vec::from(std::mem::replace(&mut self.separator, ",\n"));
        serde_json::to_writer(&mut text, &entry)?;
        output::print(&text)
    }

    fn end(&mut self) -> Result<()> {
        output::print(b"\n]\n")
    }
}
