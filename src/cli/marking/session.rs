//! Marking from start to end: what the process sets up once, and what it does for each program.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use anyhow::Result;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use signal_hook::consts::SIGCHLD;

use super::{
    Exam, Limits, Marks, Program, Stop,
    compiler::{self, Built},
    program::Kind,
    progress::Progress,
    schedule,
    strays::Strays,
    worker::Player,
};
use crate::cli::{self, signals};

pub struct Session {
    limits: Limits,
    interrupted: Arc<AtomicBool>,
    strays: Strays,
    progress: Progress,
}

impl Session {
    /// From here on Ctrl-C only ends the marking, so temporary files are safe to make.
    pub fn start(limits: Limits) -> Result<Self> {
        let interrupted = signals::interrupt_flag()?;
        // While this is ignored, the system discards every exit status.
        signals::absorb_if_ignored(SIGCHLD);
        // A program that crashes on every case would otherwise dump core each time.
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
        Ok(Self { limits, interrupted, strays: Strays::adopt(), progress: Progress::default() })
    }

    /// Starts a progress bar for this many cases, over all the programs to come.
    pub fn expect_cases(&mut self, total: usize) {
        self.progress = Progress::start(total);
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// An error is this machine's, and no fault of the program.
    pub fn mark<'a>(&mut self, program: &Program, exam: &'a dyn Exam) -> Result<Marks<'a>> {
        self.progress.show(0);
        let marks = self.build_and_run(program, exam);
        self.progress.put_aside(exam.paper().cases.len());
        let marks = marks?;
        if let Some(Stop::CannotRun { error, hint }) = &marks.stop {
            cli::complain(format_args!("cannot run {}: {error}{hint}", program.name));
        }
        Ok(marks)
    }

    fn build_and_run<'a>(&self, program: &Program, exam: &'a dyn Exam) -> Result<Marks<'a>> {
        let unmarked = |stop| Ok(Marks::unmarked(exam.paper(), stop));
        let folder;
        let player = match &program.kind {
            _ if self.is_interrupted() => return unmarked(Stop::Interrupted),
            Kind::Unusable(error) => return unmarked(Stop::cannot_run(error)),
            Kind::Command(words) => Player { words: words.clone(), is_python: false, folder: None },
            Kind::Python(words) => Player { words: words.clone(), is_python: true, folder: None },
            Kind::C(source) => {
                folder = compiler::scratch_folder()?;
                let folder = folder.path();
                match compiler::build(source, folder, self.limits.timeout, &self.interrupted)? {
                    Built::Program(path) => {
                        Player { words: vec![path.into()], is_python: false, folder: Some(folder) }
                    }
                    Built::Not(stop) => return unmarked(stop),
                }
            }
        };
        exam.set_up()?;
        let progress = |done| self.progress.show(done);
        let marks = schedule::mark(&player, exam, self.limits, &self.interrupted, &progress);
        self.strays.kill();
        marks
    }
}
