//! Runs a program for one job: in that job's folder, and by forking if it is Python.

use std::{
    env,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use rustix::io::Errno;

use super::{marks::Stop, python::ForkServer, schedule::Runner};
use crate::marking::{
    Error, Result,
    hand_in::{Interpreter, interpreter_line},
    system::{
        paths::{from_anywhere, in_this_folder, is_path, shown},
        private_paths::PrivatePaths,
        process::{self, Request, Run, is_shortage},
    },
};

/// Enough of each end of stderr to hold a sanitizer's report.
const KEPT_STDERR: usize = 8 << 10;

/// A program that is ready to run.
pub struct Player {
    words: Vec<OsString>,
    origin: Origin,
    /// What to call a Python file's interpreter in a message.
    interpreter: Option<String>,
    /// Variables to set for it.
    pub environment: Vec<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// We built it, in the temporary folder.
    Built,
    /// The words are an interpreter and a file, so a fork can stand in for them.
    Python,
    Other,
}

impl Player {
    pub fn new(words: Vec<OsString>, origin: Origin) -> Self {
        let mut environment = Vec::new();
        // A leak is no fault, and the check for leaks exits before a piped stdout is flushed.
        if env::var_os("LSAN_OPTIONS").is_none() {
            environment.push(("LSAN_OPTIONS", "detect_leaks=0"));
        }
        Self { words, origin, interpreter: None, environment }
    }

    /// `is_copied` says that it will run in a copy of its folder, and not in the current one.
    pub fn executable(file: &Path, is_copied: bool) -> Self {
        // The original is run, since the temporary folder may not allow programs to run.
        let path = if is_copied { from_anywhere(file.as_ref()) } else { file.into() };
        Self::new(vec![path], Origin::Other)
    }

    /// `is_copied` is as for [`Self::executable`].
    pub fn python(interpreter: &Interpreter, file: &Path, is_copied: bool) -> Result<Self> {
        let (mut words, mut file) = (interpreter.words()?, file.to_owned());
        let name = match interpreter {
            Interpreter::Own(_) => shown(words[0].as_ref()),
            // The path in `$PYTHON` is the tutor's, and the student may read the message.
            Interpreter::Usual => {
                shown(Path::new(&words[0]).file_name().unwrap_or_default().as_ref())
            }
        };
        if is_copied {
            words[0] = from_anywhere(&words[0]);
            file = in_this_folder(file.file_name().unwrap_or_default());
        }
        words.push(file.into());
        Ok(Self { interpreter: Some(name), ..Self::new(words, Origin::Python) })
    }

    pub fn built(program: PathBuf) -> Self {
        Self::new(vec![program.into()], Origin::Built)
    }
}

pub struct Worker<'a> {
    player: &'a Player,
    /// Where the program runs; `None` for the current folder.
    folder: Option<PathBuf>,
    private_paths: PrivatePaths,
    /// It is started at the first run.
    server: Option<ForkServer>,
    /// Cleared for good if the server ever fails.
    may_fork: bool,
}

impl<'a> Worker<'a> {
    /// The folders in `private` are taken out of what the program writes to stderr.
    pub fn new<'p>(
        player: &'a Player,
        folder: Option<PathBuf>,
        private: impl IntoIterator<Item = &'p Path>,
    ) -> Self {
        let (private_paths, may_fork) =
            (PrivatePaths::new(private), player.origin == Origin::Python);
        Self { player, folder, private_paths, server: None, may_fork }
    }

    /// The command that `words` make, in this job's folder and environment.
    fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(self.player.environment.iter().copied());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }

    fn fork(&mut self, request: &Request<'_>, cancel: &AtomicBool) -> io::Result<Option<Run>> {
        let server = match self.server.take() {
            Some(server) => server,
            None => {
                let (interpreter, file) = self.player.words.split_at(self.player.words.len() - 1);
                ForkServer::start(self.command(interpreter), &file[0], cancel)?
            }
        };
        let run = process::run(|streams| server.fork(streams), request, cancel)?;
        self.server = Some(server);
        Ok(run)
    }

    fn fork_or_spawn(
        &mut self,
        request: &Request<'_>,
        cancel: &AtomicBool,
    ) -> io::Result<Option<Run>> {
        if self.may_fork {
            match self.fork(request, cancel) {
                Err(error) if !is_shortage(&error) => self.may_fork = false,
                result => return result,
            }
        }
        let command = self.command(&self.player.words);
        process::run(|streams| process::spawn(command, streams), request, cancel)
    }
}

impl Runner for Worker<'_> {
    fn run(
        &mut self,
        input: &str,
        limit: Duration,
        cancel: &AtomicBool,
    ) -> io::Result<Option<Run>> {
        let request = Request { input: input.as_bytes(), limit, kept_stderr: KEPT_STDERR };
        let mut run = self.fork_or_spawn(&request, cancel)?;
        if let Some(run) = &mut run
            && !run.stderr.is_empty()
        {
            run.stderr = self.private_paths.remove_from(&run.stderr);
        }
        Ok(run)
    }

    fn explain(&self, error: io::Error) -> Result<Stop> {
        let path = Path::new(&self.player.words[0]);
        let hint = match (self.player.origin, Errno::from_io_error(&error)) {
            // This is what a file system mounted with `noexec` gives.
            (Origin::Built, Some(Errno::ACCESS | Errno::PERM)) => {
                return Err(Error::CannotRunInScratch(error));
            }
            (Origin::Python, _) => "; check $PYTHON, or its #! line",
            (_, Some(Errno::ACCESS)) if path.is_dir() => "; it is a folder",
            (_, Some(Errno::NOENT)) if path.is_file() && path.parent() == Some(Path::new("")) => {
                "; put ./ before a program in this folder"
            }
            (_, Some(Errno::NOENT)) if path.is_file() => "; check its #! line",
            (_, Some(Errno::ACCESS | Errno::NOEXEC)) => {
                "; compile it, make it executable, or name its interpreter in a command"
            }
            _ => "",
        };
        let mut interpreter = self.player.interpreter.clone();
        if interpreter.is_none() && error.kind() == io::ErrorKind::NotFound && is_path(path) {
            let line = interpreter_line(path).unwrap_or_default();
            interpreter = line.split_whitespace().next().map(|word| shown(word.as_ref()));
        }
        let error = match interpreter {
            Some(name) => format!("its interpreter {name} cannot be started: {error}"),
            None => error.to_string(),
        };
        Ok(Stop::CannotRun { error, hint })
    }
}
