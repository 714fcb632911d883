//! A session of marking as the user meets it: with Ctrl-C, a progress bar and messages.

use std::sync::Arc;

use anyhow::Result;

use super::{options::LimitOptions, progress::Progress};
use crate::{
    cli::{self, signals},
    marking::{Exam, Marks, Program, Session, Stop},
};

pub struct Marker {
    pub session: Session,
    progress: Arc<Progress>,
}

impl Marker {
    /// After this, Ctrl-C ends the marking but not the process, so temporary files get removed.
    pub fn start(limits: LimitOptions) -> Result<Self> {
        signals::keep_exit_statuses();
        let progress = Arc::new(Progress::default());
        let session = Session::start(limits.into(), signals::interrupt_flag()?, progress.clone());
        Ok(Self { session, progress })
    }

    /// Starts a progress bar for this many cases, over all the programs to come.
    pub fn expect_cases(&self, total: usize) {
        self.progress.start_bar(total);
    }

    pub fn mark<'a>(&self, program: &Program, exam: &'a dyn Exam) -> Result<Marks<'a>> {
        self.progress.begin_program(&program.label);
        let marks = self.session.mark(program, exam);
        self.progress.end_program(exam.paper().cases.len());
        let marks = marks?;
        if let Some(Stop::CannotRun { error, hint }) = &marks.stop {
            cli::complain(format_args!("cannot run {}: {error}{hint}", program.label));
        }
        Ok(marks)
    }
}
