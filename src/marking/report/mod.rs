//! The third stage: the reports. Each is written a program at a time, so that a class takes no more
//! memory than one student.

mod csv;
mod destination;
mod examples;
mod feedback;
mod folder;
mod json;
mod look;
mod roster;
mod try_line;

use anyhow::Result;

pub use destination::Destination;
pub use examples::Examples;

use super::{exam::Exam, hand_in::Program, options::Options, running::Marks};
use crate::cli::format::Format;

pub trait Report {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()>;

    fn end(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Starts the report on stdout, and the folder of reports if one was asked for.
pub fn begin(
    options: &Options,
    programs: &mut [Program],
    exam: &dyn Exam,
) -> Result<Vec<Box<dyn Report>>> {
    let mut reports: Vec<Box<dyn Report>> = Vec::new();
    // The folder comes first, so that nothing has been printed if it is refused.
    if let Some(path) = &options.reports {
        reports.push(Box::new(folder::Folder::begin(path, programs, exam, options.lenient)?));
    }
    reports.push(match options.format {
        Format::Text if programs.len() == 1 => Box::new(feedback::Screen),
        Format::Text => Box::new(roster::Roster::begin(programs, exam.paper())?),
        Format::Csv => Box::new(csv::Csv::begin(exam.paper())?),
        Format::Json => Box::new(json::Json::begin()?),
    });
    Ok(reports)
}
