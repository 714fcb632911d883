//! What all the hand-ins of one marking share: the class, its confinement, and the tutor's tools.

use std::{
    cell::OnceCell,
    fs,
    path::{Path, PathBuf},
};

use memchr::memmem;

use super::{job_folder::JobFolder, player::ReadyPlayer, worker::Worker};
use crate::{
    marking::{
        Result,
        exam::Exam,
        hand_in::{
            COPY, ClassPlaces, Interpreter, Kind, OwnFiles, Program, Template, interpreter_line,
            settings,
        },
    },
    sandbox::{
        self,
        confinement::{Confinement, Tool},
    },
};

/// Students' programs, each of which runs in a copy of its own files, and how they are marked.
pub struct HandIns<'a> {
    pub programs: &'a [Program],
    pub exam: &'a dyn Exam,
    /// The tutor's files, which no hand-in may see.
    pub private: &'a [PathBuf],
    pub is_confined: bool,
    /// Whether a case passes if only its format is at fault.
    pub is_lenient: bool,
}

pub struct Workshop {
    pub class: ClassPlaces,
    pub confinement: Confinement,
    compiler: OnceCell<Tool>,
    python: OnceCell<Tool>,
    bare_system: OnceCell<Tool>,
}

impl Workshop {
    /// It is an error if the hand-ins are to be confined, and this machine cannot do that.
    pub fn new(
        &HandIns { programs, exam, private, is_confined, .. }: &HandIns<'_>,
    ) -> Result<Self> {
        let class = ClassPlaces::new(programs, private);
        let confinement = Confinement::new(is_confined, class.paths(), exam.folders());
        if programs
            .iter()
            .any(|program| !matches!(program.kind, Kind::Command(_) | Kind::Unusable(_)))
        {
            confinement.probe()?;
        }
        let (compiler, python, bare_system) = Default::default();
        Ok(Self { class, confinement, compiler, python, bare_system })
    }

    pub fn compiler(&self) -> Result<&Tool> {
        once(&self.compiler, || {
            Ok(self.confinement.compiler(settings::compiler()?, &settings::compiler_flags()?))
        })
    }

    pub fn python(&self, interpreter: &Interpreter) -> Result<Tool> {
        let usual = once(&self.python, || Ok(self.confinement.python(settings::python()?)?))?;
        Ok(match interpreter {
            Interpreter::Usual => usual.clone(),
            Interpreter::Own(words) => self.confinement.own_python(usual, words.clone()),
        })
    }

    /// What an executable needs. A script that speaks of Python gets the tutor's.
    pub fn tool_for(&self, executable: &Path) -> Result<Tool> {
        if let Some(line) = interpreter_line(executable)
            && fs::read(executable).is_ok_and(|text| memmem::find(&text, b"python").is_some())
        {
            return self
                .python(&Interpreter::Own(line.split_whitespace().map(Into::into).collect()));
        }
        Ok(self.bare_system.get_or_init(|| self.confinement.bare_system()).clone())
    }
}

fn once(cell: &OnceCell<Tool>, find: impl FnOnce() -> Result<Tool>) -> Result<&Tool> {
    match cell.get() {
        Some(tool) => Ok(tool),
        None => find().map(|tool| cell.get_or_init(|| tool)),
    }
}

/// Everything that a job needs in order to run one hand-in.
pub struct Setup<'a> {
    pub confinement: &'a Confinement,
    pub tool: &'a Tool,
    pub files: &'a OwnFiles<'a>,
    pub template: &'a Template,
    /// The program, if we built it.
    pub built: Option<&'a Path>,
}

impl<'a> Setup<'a> {
    /// A job that is confined to `scratch`, where it has a copy of the hand-in.
    pub fn worker(&self, player: &'a ReadyPlayer, scratch: &Path) -> Result<Worker<'a>> {
        let mut enclosure = self.confinement.enclose(self.tool, scratch)?;
        let folder =
            JobFolder::fill(scratch, self.template).map_err(sandbox::Error::CannotWriteScratch)?;
        enclosure.start_in(folder.start().into());
        if let Some(program) = self.built {
            enclosure.allow_reading(program);
        }
        let copies = [Some(scratch), self.built.and_then(Path::parent)].into_iter().flatten();
        let copies = Vec::from_iter(copies.flat_map(|folder| [folder.into(), folder.join(COPY)]));
        Worker::new(player, enclosure, Some(folder), &copies, Some(self.files.home()))
    }
}
