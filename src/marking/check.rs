//! Takes each program through the three stages.

use anyhow::Result;

use super::{Exam, Options, Program, Session, hand_in, report, system::paths::shell_word};
use crate::cli::{self, Status};

/// `check`: marks each program in turn, and reports on it as soon as that is done.
pub fn check(options: &Options, exam: &dyn Exam, mut session: Session) -> Result<Status> {
    let assignment = exam.paper().assignment;
    let mut programs = options.programs(assignment);
    let mut reports = report::begin(options, &mut programs, exam)?;
    let (mut perfect, mut unrunnable) = (0, 0);
    session.is_lenient = options.lenient;
    session.expect_cases(programs.len() * exam.paper().cases.len());
    let mut result = programs.iter().try_for_each(|program| {
        let marks = session.mark(program, exam)?;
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

    Ok(if session.is_interrupted() {
        cli::complain("interrupted; the report has what was known so far");
        Status::Interrupted
    } else if unrunnable == programs.len() {
        Status::Trouble
    } else {
        Status::success_if(perfect == programs.len())
    })
}

/// Says how to mark each student, if it seems that the folder of a whole class was named.
fn suggest_classes(programs: &[Program], assignment: &str) {
    for program in programs {
        // Among several folders, one that has the assignment's file is surely a student's.
        let is_a_students = programs.len() > 1 && program.has_name_of(assignment);
        let Some(folder) = &program.folder else { continue };
        if !is_a_students && hand_in::looks_like_a_class(folder, assignment) {
            cli::complain(format_args!(
                "note: {} has players in several folders; if it is a class, name {}/*/",
                program.label,
                shell_word(folder.components().as_path())
            ));
        }
    }
}
