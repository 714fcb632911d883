//! Where the marks go. Each report is written a program at a time, so that a class takes no more
//! memory than one student.

mod json;
mod roster;

use anyhow::Result;

use super::Options;
use crate::{
    cli::{self, format::Format, output},
    gradebook::{Choices, Folder},
    marking::{
        Audience, Exam, Limits, Marks, Origin, Paper, Program,
        report::{
            feedback::{feedback, never_started},
            look, summary,
        },
    },
    sheet::{self, record::RecordFormat},
};
use json::JsonReport;
use roster::Roster;

pub trait Report {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()>;

    fn end(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Starts the report on stdout, and the folder of reports if one was asked for.
pub fn begin(
    options: &Options,
    origin: Option<Origin>,
    programs: &mut Vec<Program>,
    exam: &dyn Exam,
) -> Result<Vec<Box<dyn Report>>> {
    let mut reports: Vec<Box<dyn Report>> = Vec::new();
    // The folder comes first, so that nothing has been printed if it is refused.
    if let Some(path) = &options.reports {
        let timeout = Limits::from(options.limits).timeout;
        let choices = Choices { is_lenient: options.lenient, timeout, origin };
        let mut folder = Folder::begin(path, programs, exam, choices)?;
        print_notes(&mut folder);
        reports.push(Box::new(folder));
    }
    if programs.is_empty() {
        return Ok(reports);
    }
    reports.push(match options.format {
        Format::Text if programs.len() == 1 => Box::new(Screen),
        Format::Text => Box::new(Roster::begin(programs, exam.paper())?),
        Format::Csv => Box::new(CsvReport::begin(exam.paper())?),
        Format::Json => Box::new(JsonReport::begin()?),
    });
    Ok(reports)
}

/// The report on a single program.
struct Screen;

impl Report for Screen {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        if !never_started(marks) {
            return output::print_styled(&feedback(program, marks, Audience::User));
        }
        // The first error is already on stderr.
        marks.build_errors.iter().skip(1).for_each(cli::complain);
        for reason in look::reasons(program, marks, Audience::User) {
            cli::complain(format_args!("note: {reason}"));
        }
        Ok(())
    }
}

struct CsvReport;

impl CsvReport {
    fn begin(paper: &Paper) -> Result<Self> {
        let mut header = Vec::new();
        sheet::write_row(&mut header, summary::columns(paper));
        output::print(&header)?;
        Ok(Self)
    }
}

impl Report for CsvReport {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        output::print(&RecordFormat::Csv.line(summary::of(program, marks)))
    }
}

impl Report for Folder {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        let added = Folder::add(self, program, marks);
        print_notes(self);
        Ok(added?)
    }

    fn end(&mut self) -> Result<()> {
        let ended = Folder::end(self);
        print_notes(self);
        Ok(ended?)
    }
}

fn print_notes(folder: &mut Folder) {
    for note in folder.take_notes() {
        cli::complain(format_args!("note: {note}"));
    }
}
