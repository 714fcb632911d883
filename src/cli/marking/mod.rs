//! Builds and runs programs, totals their results and reports on them. It knows no game: what to
//! ask, and what to make of each answer, come from an [`Exam`].

mod compiler;
mod crash;
mod exam;
mod marks;
mod options;
mod outcome;
mod process;
mod program;
mod progress;
mod python;
mod report;
mod schedule;
mod session;
mod strays;
mod worker;

use anyhow::Result;

pub use exam::{Case, Exam, Judgement, Paper};
pub use marks::{Marks, Stop};
pub use options::{Limits, Options};
pub use outcome::Outcome;
pub use program::{Program, shell_word};
pub use report::describe_cause;
pub use session::Session;

use super::Status;

/// `check`: marks each program in turn, and reports on it as soon as that is done.
pub fn check(options: &Options, exam: &dyn Exam, mut session: Session) -> Result<Status> {
    let programs = options.programs();
    let mut report = report::begin(options.format, &programs, exam)?;
    let (mut perfect, mut unrunnable) = (0, 0);
    session.expect_cases(programs.len() * exam.paper().cases.len());
    let marked = programs.iter().try_for_each(|program| {
        let marks = session.mark(program, exam)?;
        perfect += usize::from(marks.is_perfect());
        unrunnable += usize::from(marks.error().is_some());
        report.add(program, &marks)
    });
    // Whatever stopped the marking, the rows so far make a whole report.
    marked.and(report.end())?;

    Ok(if session.is_interrupted() {
        super::complain("interrupted; the report has what was known so far");
        Status::Interrupted
    } else if unrunnable == programs.len() {
        Status::Trouble
    } else {
        Status::success_if(perfect == programs.len())
    })
}
