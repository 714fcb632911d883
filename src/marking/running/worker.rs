//! Runs a program for one job, in that job's enclosure: through a server where that is quicker.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use rustix::fs::{Access, access};
use signal_hook::consts::SIGSYS;
use tempfile::TempDir;

use super::{
    job_folder::JobFolder,
    marks::Stop,
    player::{PlayerKind, ReadyPlayer},
    schedule::Runner,
};
use crate::{
    marking::{Result, hand_in::is_program, private_paths::PrivatePaths},
    sandbox::{
        self,
        confinement::{Enclosure, NO_LEAK_CHECK, Server},
        process::{Ending, Request, Run, RunError},
        scratch,
    },
};

/// Enough of each end of stderr to hold a sanitizer's report.
const KEPT_STDERR: usize = 8 << 10;

const FORK_SERVER: &str = "fork_server.py";

pub struct Worker<'a> {
    player: &'a ReadyPlayer,
    pub enclosure: Enclosure,
    /// The server is started when it is needed, and again after it has been killed with a run. It
    /// is declared before `folder`, so that it is killed before the folder is emptied.
    server: Option<Server>,
    /// `None` for the user's own command, which runs in the current folder.
    folder: Option<JobFolder<'a>>,
    copies: PrivatePaths,
    home: PrivatePaths,
    /// Cleared for good if a server cannot start, as when a Python file has a syntax error.
    may_serve: bool,
    /// Python imports from a script's folder first. So the fork server has a folder of its own,
    /// where no file can be named like one of its imports.
    script_folder: Option<TempDir>,
}

impl<'a> Worker<'a> {
    /// The folders in `copies` are taken out of all that the program writes, as they differ from
    /// run to run. The student's own folder, `home`, is taken out of stderr.
    pub fn new(
        player: &'a ReadyPlayer,
        mut enclosure: Enclosure,
        folder: Option<JobFolder<'a>>,
        copies: &[PathBuf],
        home: Option<&Path>,
    ) -> Result<Self> {
        // A command keeps the tutor's environment, in which the check for leaks may still be on.
        let (name, value) = NO_LEAK_CHECK;
        enclosure.set(name, value);
        let (mut may_serve, mut script_folder) = (true, None);
        match player.kind {
            PlayerKind::Python { .. } => {
                let folder = script_folder.insert(scratch::folder()?).path();
                fs::write(folder.join(FORK_SERVER), include_str!("fork_server.py"))
                    .map_err(sandbox::Error::CannotWriteScratch)?;
                enclosure.allow_reading(folder);
            }
            PlayerKind::Sanitized => may_serve = false,
            PlayerKind::Other => may_serve = enclosure.needs_server(),
        }
        let copies = PrivatePaths::new(copies.iter().map(PathBuf::as_path));
        let home = PrivatePaths::new(home);
        Ok(Self { player, enclosure, folder, copies, home, server: None, may_serve, script_folder })
    }

    fn start_server(&self, cancel: &AtomicBool) -> Result<Server, RunError> {
        let mut words = self.player.words.clone();
        let Some(folder) = &self.script_folder else { return self.enclosure.serve(&words, cancel) };
        words.insert(words.len() - 1, folder.path().join(FORK_SERVER).into());
        self.enclosure.start_server(&words, cancel)
    }

    fn run_by_server(&mut self, request: &Request<'_>) -> Result<Option<Run>, RunError> {
        let server = match self.server.take().filter(Server::is_alive) {
            Some(server) => server,
            None => self.start_server(request.cancel).inspect_err(|error| {
                self.may_serve = matches!(error, RunError::Shortage(_));
            })?,
        };
        self.enclosure.run_on(self.server.insert(server), request)
    }

    /// Runs through the server if possible. The case is run again without the server if that may
    /// have changed the result: the server failed or was killed, or the program was killed for
    /// sending a signal.
    fn run_somehow(&mut self, request: &Request<'_>) -> Result<Option<Run>, RunError> {
        if self.may_serve {
            self.start_afresh()?;
            match self.run_by_server(request) {
                Ok(Some(Run { ending: Ending::Signalled(SIGSYS), .. })) => {}
                Err(_) if request.cancel.load(Ordering::Relaxed) => return Ok(None),
                Err(RunError::Refused(_) | RunError::Supervision(_)) => {}
                result => return result,
            }
        }
        self.start_afresh()?;
        self.enclosure.run_once(&self.player.words, request)
    }

    /// Makes the next run a first run, whatever the last one did to its folder.
    fn start_afresh(&mut self) -> Result<(), RunError> {
        let Some(folder) = &mut self.folder else { return Ok(()) };
        let restored = folder.restore();
        let is_start_the_same = matches!(restored, Ok(false));
        if !is_start_the_same {
            self.server = None;
        }
        restored.map(drop).map_err(RunError::scratch)
    }

    /// Whether the program is in our temporary folder, and that is mounted with `noexec`.
    fn is_on_a_noexec_mount(&self) -> bool {
        let in_scratch = |folder: &Path| folder.join(&self.player.words[0]);
        let is_refused =
            |file: PathBuf| is_program(&file) && access(&file, Access::EXEC_OK).is_err();
        self.enclosure.folder().map(in_scratch).is_some_and(is_refused)
    }
}

impl Runner for Worker<'_> {
    fn run(
        &mut self,
        input: &str,
        limit: Duration,
        cancel: &AtomicBool,
    ) -> Result<Option<Run>, RunError> {
        let request = Request { input: input.as_bytes(), limit, kept_stderr: KEPT_STDERR, cancel };
        let mut run = self.run_somehow(&request)?;
        if let Some(run) = &mut run {
            if !run.stderr.is_empty() {
                run.stderr = self.home.remove_from(&self.copies.remove_from(&run.stderr));
            }
            if run.stdout.contains(&b'/') {
                run.stdout = self.copies.remove_from(&run.stdout);
            }
        }
        Ok(run)
    }

    fn shares_files(&self) -> bool {
        !self.enclosure.is_confined()
    }

    fn explain(&self, error: io::Error) -> Result<Stop> {
        if self.is_on_a_noexec_mount() {
            Err(sandbox::Error::CannotRunInScratch(error).into())
        } else {
            Ok(self.player.explain(&error))
        }
    }
}
