//! A session of marking as the user meets it: with Ctrl-C, a progress bar and messages.

use std::{env, path::PathBuf, sync::Arc};

use anyhow::Result;

use super::{
    options::{LimitOptions, Options},
    progress::Progress,
};
use crate::{
    cli::{self, signals},
    marking::{Exam, Marks, Program, Session, Stop},
};

pub struct Marker {
    pub session: Session,
    /// Files that give the answers away, which no hand-in may see.
    pub answers: Vec<PathBuf>,
    progress: Arc<Progress>,
}

impl Marker {
    /// After this, Ctrl-C ends the marking but not the process, so temporary files get removed.
    pub fn start(limits: LimitOptions) -> Result<Self> {
        signals::keep_exit_statuses();
        let progress = Arc::new(Progress::default());
        let session = Session::start(limits.into(), signals::interrupt_flag()?, progress.clone());
        Ok(Self { session, answers: Vec::new(), progress })
    }

    /// Takes these programs as hand-ins, which are confined unless the options say otherwise.
    pub fn admit(
        &mut self,
        programs: &[Program],
        exam: &dyn Exam,
        options: &Options,
    ) -> Result<()> {
        let private =
            [self.answers.clone(), own_commands(), Vec::from_iter(options.reports.clone())];
        Ok(self.session.admit(programs, exam, &private.concat(), !options.unconfined)?)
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

/// Every place where our two commands may be installed. They would answer for a hand-in.
fn own_commands() -> Vec<PathBuf> {
    let this = env::current_exe().unwrap_or_default();
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    folders.extend(this.parent().map(PathBuf::from));
    let commands =
        folders.iter().flat_map(|folder| ["yumyum", "scrabble"].map(|name| folder.join(name)));
    commands.chain([this]).collect()
}
