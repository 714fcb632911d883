//! The report as JSON: an array with an object for each program, one to a line.

use anyhow::Result;

use super::Report;
use crate::{
    cli::output,
    marking::{Marks, Program, report::summary},
    sheet::record,
};

pub struct JsonReport {
    /// What goes before the next object.
    separator: &'static str,
}

impl JsonReport {
    pub fn begin() -> Result<Self> {
        output::print(b"[")?;
        Ok(Self { separator: "\n" })
    }
}

impl Report for JsonReport {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        let mut text = Vec::from(std::mem::replace(&mut self.separator, ",\n"));
        record::write_object(&mut text, summary::of(program, marks));
        output::print(&text)
    }

    fn end(&mut self) -> Result<()> {
        output::print(b"\n]\n")
    }
}
