//! Takes each program through its marking: building or copying it, running it, and cleaning up.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use super::{
    clock::may_read_clock,
    inspection::Inspection,
    limits::Limits,
    marks::{Marks, Stop},
    schedule::Schedule,
    watcher::Watcher,
    worker::{Origin, Player, Worker},
};
use crate::marking::{
    Result,
    cause::CRASH,
    exam::Exam,
    hand_in::{self, Compiler, Kind, Program, Recipe, Template},
    system::{
        caps::{self, FileCap},
        scratch,
        strays::Strays,
    },
};

/// How many errors of a failed build are reported. Later ones mostly follow from these.
const SHOWN_ERRORS: usize = 5;

pub struct Session {
    /// Whether a case passes if only its format is at fault.
    pub is_lenient: bool,
    limits: Limits,
    interrupted: Arc<AtomicBool>,
    strays: Strays,
    watcher: Arc<dyn Watcher>,
}

impl Session {
    /// Setting `interrupted` ends the marking, with what is known by then.
    pub fn start(limits: Limits, interrupted: Arc<AtomicBool>, watcher: Arc<dyn Watcher>) -> Self {
        caps::forbid_core_dumps();
        Self { is_lenient: false, limits, interrupted, strays: Strays::adopt(), watcher }
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// An error means trouble with this machine or its settings, and not with the program.
    pub fn mark<'a>(&self, program: &Program, exam: &'a dyn Exam) -> Result<Marks<'a>> {
        let unmarked = |stop| Ok(Marks::unmarked(exam, stop));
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
            return self.run(workers.collect(), program, exam);
        };
        match copy_of(folder, program) {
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
        let mut marks = with_scratch(|folder| {
            let compiler =
                Compiler { folder, case_limit: self.limits.timeout, cancel: &self.interrupted };
            let build = hand_in::build(source, &compiler)?;
            let mut marks = match build.program {
                Some(path) => match files_beside(program, &build.recipe) {
                    Ok(files) => {
                        self.run_in(folder, &files, program, &Player::built(path), exam)?
                    }
                    Err(error) => Marks::unmarked(exam, Stop::cannot_run(error)),
                },
                None if self.is_interrupted() => Marks::unmarked(exam, Stop::Interrupted),
                None => {
                    Marks::unbuilt(exam, build.messages.all_errors().take(SHOWN_ERRORS).collect())
                }
            };
            marks.recipe = Some(build.recipe);
            Ok(marks)
        })?;
        if marks.failures().next().is_some() && !self.is_interrupted() {
            self.inspect(&mut marks, program)?;
        }
        Ok(marks)
    }

    /// Adds the compiler's warnings to the marks of a C source, and the line where it crashes.
    fn inspect(&self, marks: &mut Marks<'_>, program: &Program) -> Result<()> {
        let Some(recipe) = &marks.recipe else { return Ok(()) };
        let Ok(template) = &files_beside(program, recipe) else { return Ok(()) };
        // A program that was stopped at a cap has no line to blame.
        let crash = marks.example(CRASH).filter(|(_, outcome)| outcome.overrun.is_none());
        let crash = crash.map(|(index, _)| &marks.paper.cases[index]);
        if crash.is_some() {
            marks.exam.set_up()?;
        }
        let (limit, cancel) = (self.limits.timeout, &*self.interrupted);
        let found = Inspection { recipe, template, crash, limit, cancel }.run();
        (marks.warnings, marks.crash_site) = found.unwrap_or_default();
        self.strays.kill();
        Ok(())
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
        self.run(workers, program, exam)
    }

    fn jobs(&self, exam: &dyn Exam) -> usize {
        self.limits.jobs().min(exam.paper().cases.len())
    }

    fn run<'a>(
        &self,
        workers: Vec<Worker<'_>>,
        program: &Program,
        exam: &'a dyn Exam,
    ) -> Result<Marks<'a>> {
        exam.set_up()?;
        let _cap = FileCap::impose();
        let schedule = Schedule {
            exam,
            limits: self.limits,
            cancel: &self.interrupted,
            watcher: &*self.watcher,
            may_read_clock: program.file().is_some_and(may_read_clock),
        };
        let marks = schedule.mark(workers);
        self.strays.kill();
        let mut marks = marks?;
        marks.reconsider();
        marks.is_lenient = self.is_lenient;
        Ok(marks)
    }
}

/// A student's whole folder, in which the program starts beside its own file.
fn copy_of(folder: &Path, program: &Program) -> Result<Template, String> {
    Template::copy_of(
        folder,
        program.file_from_home().and_then(Path::parent).unwrap_or("".as_ref()),
    )
}

/// What a C program runs beside: its student's whole folder, or else the files that it names.
fn files_beside(program: &Program, recipe: &Recipe) -> Result<Template, String> {
    let whole_folder = program.folder.as_ref().and_then(|folder| copy_of(folder, program).ok());
    whole_folder.map_or_else(|| Template::for_sources(recipe), Ok)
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
