//! Takes each program through its marking: building or copying it, running it, and cleaning up.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use super::{
    clock::may_read_clock,
    inspection::Inspection,
    limits::Limits,
    marks::{Marks, Stop},
    player::{ReadyPlayer, name_here},
    refusals,
    schedule::Schedule,
    watcher::Watcher,
    worker::Worker,
    workshop::{HandIns, Setup, Workshop},
};
use crate::{
    marking::{
        Result,
        cause::CRASH,
        exam::Exam,
        hand_in::{self, Build, Compiler, Kind, OwnFiles, Program, Recipe, Setback},
    },
    sandbox::{
        confinement::Enclosure,
        process::{
            caps::{self, FileCap},
            strays::Strays,
        },
        scratch,
    },
};

/// How many errors of a failed build are reported. Later ones mostly follow from these.
const SHOWN_ERRORS: usize = 5;

pub struct MarkingSession {
    /// Whether a case passes if only its format is at fault.
    is_lenient: bool,
    limits: Limits,
    interrupted: Arc<AtomicBool>,
    strays: Strays,
    watcher: Arc<dyn Watcher>,
    /// `None` if the program is the user's own, and runs as typed.
    workshop: Option<Workshop>,
}

impl MarkingSession {
    /// Setting `interrupted` ends the marking, with what is known by then.
    ///
    /// Without `hand_ins`, a program is the user's own, and runs as typed. It is an error if they
    /// are to be confined and this machine cannot do that.
    pub fn start(
        limits: Limits,
        hand_ins: Option<&HandIns<'_>>,
        interrupted: Arc<AtomicBool>,
        watcher: Arc<dyn Watcher>,
    ) -> Result<Self> {
        caps::forbid_core_dumps();
        let strays = Strays::adopt();
        let workshop = hand_ins.map(Workshop::new).transpose()?;
        let is_lenient = hand_ins.is_some_and(|hand_ins| hand_ins.is_lenient);
        Ok(Self { is_lenient, limits, interrupted, strays, watcher, workshop })
    }

    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// An error means trouble with this machine or its settings, and not with the program.
    pub fn mark<'a>(&self, program: &Program, exam: &'a dyn Exam) -> Result<Marks<'a>> {
        if self.is_interrupted() {
            return Ok(Marks::unmarked(exam, Stop::Interrupted));
        }
        let player = match (&program.kind, &self.workshop) {
            (Kind::Unusable(error), _) => return Ok(cannot_run(exam, error)),
            (Kind::Command(words), _) => ReadyPlayer::command(words.clone()),
            (_, Some(workshop)) => return self.mark_hand_in(workshop, program, exam),
            (Kind::Python(file, interpreter), None) => {
                ReadyPlayer::python(interpreter, interpreter.words()?, file)?
            }
            (Kind::C(file) | Kind::Executable(file), None) => {
                ReadyPlayer::command(vec![file.into()])
            }
        };
        let worker = |_| Worker::new(&player, Enclosure::default(), None, &[], program.home());
        self.run((0..self.jobs(exam)).map(worker).collect::<Result<_>>()?, program, exam)
    }

    fn mark_hand_in<'a>(
        &self,
        workshop: &Workshop,
        program: &Program,
        exam: &'a dyn Exam,
    ) -> Result<Marks<'a>> {
        let files = &match OwnFiles::of(program, &workshop.class) {
            Ok(files) => files,
            Err(error) => return Ok(cannot_run(exam, error)),
        };
        let marks = match program.kind {
            Kind::C(_) => self.build_and_run(workshop, files, program, exam),
            _ => self.copy_and_run(workshop, files, program, exam),
        };
        let marks = match marks {
            Ok(marks) => marks,
            Err(Setback::HandIn(error)) => cannot_run(exam, error),
            Err(Setback::Machine(error)) => return Err(error),
        };
        // Failures are believed only if the disk is not full. The hand-in's own files are gone by
        // now, so one that fills the disk itself still fails.
        if !marks.is_perfect() {
            scratch::ensure_room()?;
        }
        Ok(marks)
    }

    fn copy_and_run<'a>(
        &self,
        workshop: &Workshop,
        files: &OwnFiles<'_>,
        program: &Program,
        exam: &'a dyn Exam,
    ) -> Result<Marks<'a>, Setback> {
        let template = &files.template()?;
        let file = files.player();
        let (player, tool) = match &program.kind {
            Kind::Python(_, interpreter) => {
                let tool = workshop.python(interpreter)?;
                (ReadyPlayer::python(interpreter, tool.words.clone(), &name_here(&file))?, tool)
            }
            _ => (ReadyPlayer::copy_of(&file), workshop.tool_for(&file)?),
        };
        let confinement = &workshop.confinement;
        let setup = Setup { confinement, tool: &tool, files, template, built: None };
        Ok(self.run_enclosed(&player, &setup, program, exam)?)
    }

    fn build_and_run<'a>(
        &self,
        workshop: &Workshop,
        files: &OwnFiles<'_>,
        program: &Program,
        exam: &'a dyn Exam,
    ) -> Result<Marks<'a>, Setback> {
        let template = &files.template()?;
        let (confinement, tool) = (&workshop.confinement, workshop.compiler()?);
        let compiler = Compiler::new(
            files,
            template,
            confinement,
            tool,
            self.limits.timeout,
            &self.interrupted,
        )?;
        let Build { recipe, program: built, messages, .. } = hand_in::build(&compiler)?;
        let mut marks = match built.as_deref() {
            None if self.is_interrupted() => Marks::unmarked(exam, Stop::Interrupted),
            None => Marks::unbuilt(exam, messages.all_errors().take(SHOWN_ERRORS).collect()),
            Some(built) => {
                let setup = Setup { confinement, tool, files, template, built: Some(built) };
                let mut marks =
                    self.run_enclosed(&ReadyPlayer::built(built), &setup, program, exam)?;
                if marks.all().passed == 0 && marks.example(CRASH).is_some() {
                    compiler.ensure_working()?;
                }
                if marks.failures().next().is_some() && !self.is_interrupted() {
                    self.inspect(&mut marks, &recipe, &compiler, &setup)?;
                }
                marks
            }
        };
        marks.recipe = Some(recipe);
        Ok(marks)
    }

    /// Adds the compiler's warnings to the marks of a C source, and the line where it crashes.
    fn inspect(
        &self,
        marks: &mut Marks<'_>,
        recipe: &Recipe,
        compiler: &Compiler<'_>,
        setup: &Setup<'_>,
    ) -> Result<()> {
        // A program that was stopped at a cap has no line to blame. Nor has one whose null pointer
        // may be confinement's answer.
        let crash = marks.example(CRASH).filter(|(_, outcome)| outcome.overrun.is_none());
        let crash = crash.filter(|_| marks.refusals.is_empty());
        let crash = crash.map(|(index, _)| &marks.paper.cases[index]);
        if crash.is_some() {
            marks.exam.set_up()?;
        }
        let (limit, cancel) = (self.limits.timeout, &*self.interrupted);
        let found = Inspection { recipe, compiler, setup, crash, limit, cancel }.run();
        (marks.warnings, marks.crash_site) = found.unwrap_or_default();
        self.strays.kill();
        Ok(())
    }

    /// Runs `player` with a scratch folder for each job.
    fn run_enclosed<'a>(
        &self,
        player: &ReadyPlayer,
        setup: &Setup<'_>,
        program: &Program,
        exam: &'a dyn Exam,
    ) -> Result<Marks<'a>> {
        let folder = scratch::folder()?;
        let worker = |job: usize| setup.worker(player, &folder.path().join(job.to_string()));
        let workers = (0..self.jobs(exam)).map(worker).collect::<Result<_>>()?;
        scratch::ensure_room()?;
        let mut marks = self.run(workers, program, exam)?;
        if setup.confinement.is_enforced() {
            let own_files = setup.template.originals();
            marks.refusals = refusals::find(&marks, &setup.files.player(), own_files);
        }
        Ok(marks)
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

fn cannot_run(exam: &dyn Exam, why: impl ToString) -> Marks<'_> {
    Marks::unmarked(exam, Stop::cannot_run(why.to_string()))
}
