//! The report as CSV: a row for each program, and the same columns every time.

use anyhow::Result;

use super::{Program, Report};
use crate::{
    cli::{
        format::csv_row,
        output,
        yumyum::{
            diagnosis::Cause,
            marking::{Marks, Stop},
            naming::Naming,
        },
    },
    yumyum::Rule,
};

pub struct Csv<'a> {
    pub naming: &'a Naming,
}

impl Report for Csv<'_> {
    fn begin(&mut self) -> Result<()> {
        let mut header = vec!["program", "hands_passed", "hands_failed", "hands_not_run"];
        header.extend(["invalid_passed", "invalid_failed", "invalid_not_run"]);
        header.extend(Rule::ALL.map(|rule| self.naming.name(rule)));
        header.extend(Cause::ALL.map(Cause::name));
        header.extend(["stopped", "error"]);
        output::print(&csv_row(header))
    }

    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        let causes = marks.causes();
        let tallies = [marks.hands(), marks.invalid()].map(|t| [t.passed, t.failed, t.not_run]);
        let numbers = (tallies.into_iter().flatten())
            .chain(Rule::ALL.map(|rule| marks.rule(rule).passed))
            .chain(Cause::ALL.map(|cause| causes.get(&cause).copied().unwrap_or(0)));
        let mut row = vec![program.name.clone()];
        row.extend(numbers.map(|number| number.to_string()));
        row.push(marks.stop.as_ref().map_or("", Stop::name).to_owned());
        row.push(marks.error().map(ToString::to_string).unwrap_or_default());
        output::print(&csv_row(row))
    }
}
