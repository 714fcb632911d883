//! One job's way of running a program.

use std::{
    env,
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use rustix::io::Errno;

use super::{
    Stop,
    process::{self, Run, is_shortage},
    python::ForkServer,
};

/// A program that is ready to run.
pub struct Player<'a> {
    pub words: Vec<OsString>,
    /// The words are an interpreter and a file, so forks may stand in for them.
    pub is_python: bool,
    /// Where each job gets a folder of its own. Without it, all run in the current one.
    pub folder: Option<&'a Path>,
}

impl Player<'_> {
    /// Why the program did not start, and what to try.
    pub fn explain(&self, error: &io::Error) -> Stop {
        let path = Path::new(&self.words[0]);
        let hint = match Errno::from_io_error(error) {
            _ if self.is_python => "; check $PYTHON, or its #! line",
            Some(Errno::ACCESS) if path.is_dir() => "; it is a folder",
            Some(Errno::NOENT) if path.is_file() && path.parent() == Some(Path::new("")) => {
                "; put ./ before a program in this folder"
            }
            Some(Errno::NOENT) if path.is_file() => "; check its #! line",
            Some(Errno::ACCESS | Errno::NOEXEC) => {
                "; compile it, or name its interpreter in a command, such as: ruby player.rb"
            }
            _ => "",
        };
        Stop::CannotRun { error: error.to_string(), hint }
    }
}

pub struct Worker<'a> {
    player: &'a Player<'a>,
    folder: Option<PathBuf>,
    /// It is started at the first run, and given up for good if it fails.
    server: Option<ForkServer>,
    may_fork: bool,
}

impl<'a> Worker<'a> {
    pub fn new(player: &'a Player<'a>, job: usize) -> io::Result<Self> {
        let folder = player.folder.map(|folder| folder.join(job.to_string()));
        folder.iter().try_for_each(fs::create_dir_all)?;
        Ok(Self { player, folder, server: None, may_fork: player.is_python })
    }

    /// `None` if `cancel` was set meanwhile.
    pub fn run(
        &mut self,
        input: &str,
        timeout: Duration,
        cancel: &AtomicBool,
    ) -> io::Result<Option<Run>> {
        let (words, input) = (&self.player.words, input.as_bytes());
        if self.may_fork {
            let server = self.server.take().map_or_else(|| ForkServer::start(words, cancel), Ok);
            let forked = server.and_then(|server| {
                let run = process::run(|streams| server.fork(streams), input, timeout, cancel)?;
                self.server = Some(server);
                Ok(run)
            });
            match forked {
                Err(error) if !is_shortage(&error) => self.may_fork = false,
                run => return run,
            }
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        // A leak is no fault, but this check exits before a piped stdout is flushed.
        if env::var_os("LSAN_OPTIONS").is_none() {
            command.env("LSAN_OPTIONS", "detect_leaks=0");
        }
        process::run(|streams| process::spawn(command, streams), input, timeout, cancel)
    }
}
