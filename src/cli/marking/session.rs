//! Takes each program through its marking: building or copying it, running it, and cleaning up.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::Result;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use signal_hook::consts::SIGCHLD;

use super::{
    Exam, Limits, Marks, Program, Stop,
    caps::FileCap,
    compiler::{self, Built},
    crash_site,
    program::Kind,
    progress::Progress,
    schedule::Schedule,
    scratch::{self, Template},
    strays::Strays,
    try_line::{from_anywhere, in_this_folder},
    worker::{Origin, Player, Worker},
};
use crate::cli::{self, cause::CRASH, signals};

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
        let is_in_folder = program.folder.is_some();
        let player = match &program.kind {
            Kind::Unusable(error) => return unmarked(Stop::cannot_run(error)),
            Kind::C(source) => return self.build_and_run(program, source, exam),
            Kind::Command(words) => Player::new(words.clone(), Origin::Other),
            Kind::Executable(file) if is_in_folder => {
                Player::new(vec![from_anywhere(file.as_ref())], Origin::Other)
            }
            Kind::Executable(file) => Player::new(vec![file.into()], Origin::Other),
            Kind::Python(file, interpreter) => {
                let mut words = interpreter.words()?;
                if is_in_folder {
                    words[0] = from_anywhere(&words[0]);
                    words.push(in_this_folder(file.file_name().unwrap_or_default()).into());
                } else {
                    words.push(file.into());
                }
                Player::new(words, Origin::Python)
            }
        };
        let Some(folder) = &program.folder else {
            let workers = (0..self.jobs(exam)).map(|_| Worker::new(&player, None, program.home()));
            return self.run(workers.collect(), exam);
        };
        let template = match Template::copy_of(folder) {
            Ok(template) => template,
            Err(error) => return unmarked(Stop::cannot_run(error)),
        };
        let beside_file = program.file_from_home().and_then(Path::parent).unwrap_or("".as_ref());
        self.with_scratch(|scratch| {
            self.run(
                self.workers_in(scratch, &template, beside_file, program, &player, exam)?,
                exam,
            )
        })
    }

    fn build_and_run<'a>(
        &self,
        program: &Program,
        source: &Path,
        exam: &'a dyn Exam,
    ) -> Result<Marks<'a>> {
        let (limit, cancel) = (self.limits.timeout, &*self.interrupted);
        let mut marks = self.with_scratch(|scratch| {
            let player = match compiler::build(source, &[], scratch, limit, cancel)? {
                Built::Program(path) => Player::built(path),
                Built::Not(stop) => return Ok(Marks::unmarked(exam.paper(), stop)),
            };
            let empty = Template::default();
            self.run(self.workers_in(scratch, &empty, "".as_ref(), program, &player, exam)?, exam)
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

    /// Gives `mark` a temporary folder. Failures are believed only if the disk is not full.
    fn with_scratch<'a>(&self, mark: impl FnOnce(&Path) -> Result<Marks<'a>>) -> Result<Marks<'a>> {
        let folder = scratch::folder()?;
        let marks = mark(folder.path())?;
        // The folder goes first, so that a program which fills the disk itself keeps its failures.
        drop(folder);
        if !marks.is_perfect() {
            scratch::ensure_room()?;
        }
        Ok(marks)
    }

    /// A worker for each job, which runs in `subfolder` of its own copy of `template`.
    fn workers_in<'p>(
        &self,
        scratch: &Path,
        template: &Template,
        subfolder: &Path,
        program: &Program,
        player: &'p Player,
        exam: &dyn Exam,
    ) -> Result<Vec<Worker<'p>>> {
        let mut workers = Vec::new();
        for job in 0..self.jobs(exam) {
            let copy: PathBuf = scratch.join(job.to_string());
            template.write(&copy)?;
            let private = [scratch, &copy].into_iter().chain(program.home());
            workers.push(Worker::new(player, Some(copy.join(subfolder)), private));
        }
        scratch::ensure_room()?;
        Ok(workers)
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
