//! What `yumyum check` and `scrabble check` share: the options, and the printing of the marks.

mod marker;
mod options;
mod progress;
mod report;

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::Result;

pub use marker::{Interrupt, Marker};
pub use options::{LimitOptions, Options};

use super::Status;
use crate::{
    cli,
    gradebook::remembered_origin,
    marking::{Exam, HandIns, Program, looks_like_a_class},
    sandbox::paths::{places_to_look, shell_word},
};

/// Marks each program in turn, and reports on it as soon as that is done.
/// `answers` is a file that gives the answers away, which no hand-in may see.
pub fn run(
    options: &Options,
    exam: &dyn Exam,
    answers: Option<&Path>,
    interrupt: Interrupt,
) -> Result<Status> {
    let assignment = exam.paper().assignment;
    let origin = match (options.from, &options.reports) {
        (None, Some(reports)) => remembered_origin(reports, assignment)?,
        (given, _) => given,
    };
    let mut programs = options.programs(origin, assignment)?;
    let mut private = own_commands();
    private.extend(answers.map(PathBuf::from).into_iter().chain(options.reports.clone()));
    let hand_ins = HandIns {
        programs: &programs,
        exam,
        private: &private,
        is_confined: !options.unconfined,
        is_lenient: options.lenient,
    };
    let marker = Marker::start(options.limits, Some(&hand_ins), interrupt)?;
    let mut reports = report::begin(options, origin, &mut programs, exam)?;
    let (mut perfect, mut unrunnable) = (0, 0);
    marker.expect_cases(programs.len() * exam.paper().cases.len());
    let mut result = programs.iter().try_for_each(|program| {
        let marks = marker.mark(program, exam)?;
        perfect += usize::from(marks.is_perfect());
        unrunnable += usize::from(marks.error().is_some());
        reports.iter_mut().try_for_each(|report| report.add(program, &marks))
    });
    // Each report is closed even after an error, so that the rows so far can still be read.
    for report in &mut reports {
        let closed = report.end();
        result = result.and(closed);
    }
    result?;
    suggest_classes(&programs, assignment);

    Ok(if marker.is_interrupted() {
        cli::complain("interrupted; the report has what was known so far");
        Status::Interrupted
    } else if unrunnable > 0 && unrunnable == programs.len() {
        Status::Trouble
    } else {
        Status::success_if(perfect == programs.len())
    })
}

/// Every place where our two commands may be installed. A hand-in could ask them for the answers.
fn own_commands() -> Vec<PathBuf> {
    let this = env::current_exe().unwrap_or_default();
    let mut places = Vec::new();
    for name in ["yumyum", "scrabble"] {
        places.extend(places_to_look(name.as_ref()));
        places.push(this.with_file_name(name));
    }
    places.push(this);
    places
}

/// Says how to mark each student, if it seems that the folder of a whole class was named.
fn suggest_classes(programs: &[Program], assignment: &str) {
    for program in programs {
        // Among several folders, one that has the assignment's file is surely a student's.
        let is_a_students = programs.len() > 1 && program.has_name_of(assignment);
        let Some(folder) = &program.folder else { continue };
        if !is_a_students && looks_like_a_class(folder, assignment) {
            cli::complain(format_args!(
                "note: {} has players in several folders; if it is a class, name {}/*/",
                program.label,
                shell_word(folder.components().as_path())
            ));
        }
    }
}
