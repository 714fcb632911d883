//! Where and how one job's programs are started: the folder, the environment and the reach.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{
    Confinement, Server, Tool, allowed, launcher,
    plan::{LaunchRole, Plan},
    platform,
    reach::{Reach, expand},
};
use crate::sandbox::{
    Error, Result,
    process::{self, Request, Run, RunError, group::Group, watch::Monitor},
    scratch,
};

/// The folder, environment and reach of one job's programs. The default suits the user's own
/// command: the current folder, their own environment, and no confinement.
#[derive(Default)]
pub struct Enclosure {
    folder: Option<PathBuf>,
    is_environment_fixed: bool,
    variables: Vec<(&'static str, OsString)>,
    /// `None` if its programs are not confined.
    reach: Option<Reach>,
    monitor: Monitor,
}

impl Confinement {
    /// An enclosure whose programs may read what `tool` needs, and write only in `scratch`.
    pub fn enclose(&self, tool: &Tool, scratch: &Path) -> Result<Enclosure> {
        let home = scratch::make_home(scratch).map_err(Error::CannotWriteScratch)?;
        let folders = tool.program_folders.iter().map(PathBuf::as_path);
        let folders = folders.chain(allowed::PATH.iter().map(Path::new));
        // A folder with a colon in its name cannot be on the PATH.
        let path = env::join_paths(folders.filter(|folder| env::join_paths([folder]).is_ok()));
        let mut variables = vec![
            ("PATH", path.unwrap_or_default()),
            ("HOME", home.clone().into()),
            ("TMPDIR", home.into()),
        ];
        variables.extend(allowed::ENVIRONMENT.iter().map(|&(name, value)| (name, value.into())));

        let readable = tool.readable.iter().chain(&self.exam_files).map(OsString::from).collect();
        let writable = expand(allowed::DEVICES).into_iter().chain([scratch.into()]);
        let reach = Reach { readable, writable: writable.map(OsString::from).collect() };
        Ok(Enclosure {
            folder: None,
            is_environment_fixed: true,
            variables,
            reach: self.is_enforced.then_some(reach),
            monitor: Monitor::with_scratch(scratch.into()),
        })
    }
}

impl Enclosure {
    /// Where its programs start, unless that is the current folder.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn start_in(&mut self, folder: PathBuf) {
        self.folder = Some(folder);
    }

    /// Sets a variable, unless this is the user's own environment and they have set it.
    pub fn set(&mut self, name: &'static str, value: &str) {
        if self.is_environment_fixed || env::var_os(name).is_none() {
            self.variables.push((name, value.into()));
        }
    }

    /// Adds the tutor's `PATH` after the fixed one. That allows nothing more to be read.
    pub fn also_search_own_path(&mut self) {
        let fixed = self.variables.iter_mut().find(|(name, _)| *name == "PATH");
        if let (Some((_, path)), Some(own)) = (fixed, env::var_os("PATH")) {
            path.push(":");
            path.push(own);
        }
    }

    pub fn allow_reading(&mut self, path: &Path) {
        if let Some(reach) = &mut self.reach {
            reach.readable.push(path.into());
        }
    }

    pub const fn is_confined(&self) -> bool {
        self.reach.is_some()
    }

    /// Whether [`Self::serve`] is the quick way to run a program many times. Confining it anew for
    /// each case would cost several times the case itself.
    pub const fn needs_server(&self) -> bool {
        self.is_confined() && platform::CAN_SERVE
    }

    /// A server that starts the program of `words` for each run.
    pub fn serve(&self, words: &[OsString], cancel: &AtomicBool) -> Result<Server, RunError> {
        self.launch(words, LaunchRole::Serve, cancel)
    }

    /// Starts a program that is itself a server. It is an error if it prints as it starts.
    pub fn start_server(
        &self,
        words: &[OsString],
        cancel: &AtomicBool,
    ) -> Result<Server, RunError> {
        self.launch(words, LaunchRole::HandOver, cancel)
    }

    /// Has a server that was started here run its program once more.
    pub fn run_on(
        &self,
        server: &mut Server,
        request: &Request<'_>,
    ) -> Result<Option<Run>, RunError> {
        server.run(&self.monitor, request)
    }

    /// Runs a program without a server. Only then can a confined program read about its own process
    /// in `/proc`, or signal itself on an older kernel, since both need a rule with its process id.
    pub fn run_once(
        &self,
        words: &[OsString],
        request: &Request<'_>,
    ) -> Result<Option<Run>, RunError> {
        let monitor = &self.monitor;
        if !self.is_confined() {
            return process::run(
                |streams| Group::spawn(self.command(words), streams).map_err(RunError::refused),
                request,
                monitor,
            );
        }
        let run = self.launch(words, LaunchRole::Once, request.cancel).and_then(|launcher| {
            let _held = launcher.hold_proc_folder();
            process::run(|streams| launcher.into_program(streams, request.cancel), request, monitor)
        });
        if request.cancel.load(Ordering::Relaxed) { Ok(None) } else { run }
    }

    fn launch(
        &self,
        words: &[OsString],
        role: LaunchRole,
        cancel: &AtomicBool,
    ) -> Result<Server, RunError> {
        let launcher = self.command(&[env::current_exe()?.into(), launcher::ARGUMENT.into()]);
        let plan = Plan { words: words.to_vec(), role, reach: self.reach.clone() };
        Server::start(launcher, &plan, cancel)
    }

    fn command(&self, words: &[OsString]) -> Command {
        let mut command = Command::new(&words[0]);
        if self.is_environment_fixed {
            command.env_clear();
        }
        command.args(&words[1..]).envs(self.variables.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}
