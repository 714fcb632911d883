//! Takes each program through its marking: building or copying it, running it, and cleaning up.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::Result;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use signal_hook::consts::SIGCHLD;

use super::{
    crash_site,
    limits::Limits,
    marks::{Marks, Stop},
    progress::Progress,
    schedule::Schedule,
    worker::{Origin, Player, Worker},
};
use crate::cli::{
    self,
    cause::CRASH,
    marking::{
        exam::Exam,
        hand_in::{
            Kind, Program, Template,
            compiler::{self, Built},
        },
        system::{caps::FileCap, scratch, strays::Strays},
    },
    signals,
};

pub struct Session {
    limits: Limits,
    interrupted: Arc<AtomicBool>,
    strays: Strays,
    progress: Progress,
}

impl Session {
    /// After this, Ctrl-C ends the marking but not the process, so temporary files get removed.
    pub fn start(limits: Limits) -> Result<Self> {
        let interrupted = signals::interrupt_flag()?;
        // If SIGCHLD were left ignored, the system would discard every exit status.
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

    /// An error means trouble with this machine or its settings, and not with the program.
    pub fn mark<'a>(&mut self, program: &Program, exam: &'a dyn Exam) -> Result<Marks<'a>> {
        self.progress.show(0);
        let marks = self.prepare_and_run(program, exam);
        self.progress.put_aside(exam.paper().cases.len());
        let marks = marks?;
        if let Some(Stop::CannotRun { error, hint }) = &marks.stop {
            cli::complain(format_args!("cannot run {}: {error}{hint}", program.label));
        }
        Ok(marks)
    }

    fn prepare_and_run<'a>(&self, program: &Program, exam: &'a dyn Exam) -> Result<Marks<'a>> {
        let unmarked = |stop| Ok(Marks::unmarked(exam.paper(), stop));
        if self.is_interrupted() {
            return unmarked(Stop::Interrupted);
        }
        let player = match &program.kind {
            Kind::Unusable(error) => return unmarked(Stop::cannot_run(error)),
            Kind::C(source) => return self.build_and_run(program, source, exam),
            Kind::Command(words) => Player::new(words.clone(), Origin::Other),
            Kind::Executable(file) => Player::executable(file, program.folder.is_some()),
            Kind::Python(file, interpreter) => {
                Player::python(interpreter, file, program.folder.is_some())?
            }
        };
        let Some(folder) = &program.folder else {
            let workers = (0..self.jobs(exam)).map(|_| Worker::new(&player, None, program.home()));
            return self.run(workers.collect(), exam);
        };
        let beside_file = program.file_from_home().and_then(Path::parent).unwrap_or("".as_ref());
        match Template::copy_of(folder, beside_file) {
            Ok(template) => {
                with_scratch(|scratch| self.run_in(scratch, &template, program, &player, exam))
            }
            Err(error) => unmarked(Stop::cannot_run(error)),
        }
    }

    fn build_and_run<'a>(
        &self,
        program: &Program,
        source: &Path,
        exam: &'a dyn Exam,
    ) -> Result<Marks<'a>> {
        let (limit, cancel) = (self.limits.timeout, &*self.interrupted);
        let mut marks =
            with_scratch(|scratch| match compiler::build(source, &[], scratch, limit, cancel)? {
                Built::Program(path) => {
                    self.run_in(scratch, &Template::default(), program, &Player::built(path), exam)
                }
                Built::Failed(why) => Ok(Marks::unmarked(exam.paper(), Stop::cannot_run(why))),
                Built::Interrupted => Ok(Marks::unmarked(exam.paper(), Stop::Interrupted)),
            })?;
        if let Some((index, outcome)) = marks.example(CRASH)
            && outcome.overrun.is_none()
            && !self.is_interrupted()
        {
            exam.set_up()?;
            marks.crash_site = crash_site::find(source, &exam.paper().cases[index], limit, cancel);
            self.strays.kill();
        }
        Ok(marks)
    }

    /// Runs `player` with a copy of `template` for each job, inside `scratch`.
    fn run_in<'a>(
        &self,
        scratch: &Path,
        template: &Template,
        program: &Program,
        player: &Player,
        exam: &'a dyn Exam,
    ) -> Result<Marks<'a>> {
        let mut workers = Vec::new();
        for job in 0..self.jobs(exam) {
            let copy = scratch.join(job.to_string());
            let private = [scratch, &copy].into_iter().chain(program.home());
            workers.push(Worker::new(player, Some(template.write(&copy)?), private));
        }
        scratch::ensure_room()?;
        self.run(workers, exam)
    }

    fn jobs(&self, exam: &dyn Exam) -> usize {
        self.limits.jobs().min(exam.paper().cases.len())
    }

    fn run<'a>(&self, workers: Vec<Worker<'_>>, exam: &'a dyn Exam) -> Result<Marks<'a>> {
        exam.set_up()?;
        let _cap = FileCap::impose();
        let progress = &|done| self.progress.show(done);
        let schedule = Schedule { exam, limits: self.limits, cancel: &self.interrupted, progress };
        let marks = schedule.mark(workers);
        self.strays.kill();
        marks
    }
}

/// Gives `mark` a temporary folder. Failures are believed only if the disk is not full.
fn with_scratch<'a>(mark: impl FnOnce(&Path) -> Result<Marks<'a>>) -> Result<Marks<'a>> {
    let folder = scratch::folder()?;
    let marks = mark(folder.path())?;
    // The folder is removed first, so that a program which fills the disk itself still fails.
    drop(folder);
    if !marks.is_perfect() {
        scratch::ensure_room()?;
    }
    Ok(marks)
}
