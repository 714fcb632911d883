//! Reports are written a program at a time, so a class takes no more memory than one student.

mod csv;
mod json;
mod roster;
mod screen;

use anyhow::Result;

pub use screen::describe_cause;

use super::{Exam, Marks, Program};
use crate::cli::format::Format;

pub trait Report {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()>;

    fn end(&mut self) -> Result<()> {
        Ok(())
    }
}

pub fn begin<'a>(
    format: Format,
    programs: &[Program],
    exam: &'a dyn Exam,
) -> Result<Box<dyn Report + 'a>> {
    Ok(match format {
        Format::Text if programs.len() == 1 => Box::new(screen::Screen { exam }),
        Format::Text => Box::new(roster::Roster::begin(programs, exam.paper())?),
        Format::Csv => Box::new(csv::Csv::begin(exam.paper())?),
        Format::Json => Box::new(json::Json::begin()?),
    })
}
