//! A session of marking as the user meets it: with Ctrl-C, a progress bar and messages.

use std::sync::{Arc, atomic::AtomicBool};

use anyhow::Result;

use super::{options::LimitOptions, progress::Progress};
use crate::{
    cli::{self, signals},
    marking::{Exam, HandIns, MarkingSession, Marks, Program, Stop},
};

/// Once this is made, Ctrl-C ends the marking but not the process, so temporary files get removed.
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn catch() -> Result<Self> {
        signals::keep_exit_statuses();
        Ok(Self(signals::interrupt_flag()?))
    }
}

pub struct Marker {
    session: MarkingSession,
    progress: Arc<Progress>,
}

impl Marker {
    /// Without `hand_ins`, a program is the user's own, and runs as typed.
    pub fn start(
        limits: LimitOptions,
        hand_ins: Option<&HandIns<'_>>,
        interrupt: Interrupt,
    ) -> Result<Self> {
        let progress = Arc::new(Progress::default());
        let session =
            MarkingSession::start(limits.into(), hand_ins, interrupt.0, progress.clone())?;
        Ok(Self { session, progress })
    }

    pub fn is_interrupted(&self) -> bool {
        self.session.is_interrupted()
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
