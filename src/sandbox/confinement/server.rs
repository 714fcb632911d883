//! The marker's side of a launcher, which may start one run or many.

use std::{
    fs::File,
    io::{self, PipeReader, Read, Write},
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::net::UnixStream,
    },
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use rustix::{io::ioctl_fionread, process::Pid};

use super::{
    link::{self, LauncherReply},
    plan::{LaunchRole, Plan},
};
use crate::sandbox::process::{
    self, Ending, Request, Run, RunError, Running, group::Group, pipes::is_readable, watch::Monitor,
};

/// How long a launcher may take to get ready.
const PATIENCE: Duration = Duration::from_secs(30);

/// How soon Ctrl-C is noticed meanwhile.
const TICK: Duration = Duration::from_millis(50);

/// A launcher, or the Python that it became, waiting for runs. They all share its process group.
pub struct Server {
    link: UnixStream,
    /// The server's stdout and stderr. Python picks their buffering when it starts, so they must be
    /// a pipe, as they are in a plain run.
    output: PipeReader,
    /// `None` once it has been killed.
    group: Option<Group>,
    id: Pid,
}

impl Server {
    /// Starts `launcher`, sends it the plan, and waits until it is ready.
    pub(super) fn start(
        launcher: Command,
        plan: &Plan,
        cancel: &AtomicBool,
    ) -> Result<Self, RunError> {
        let ((link, far_end), (output, output_end)) = (UnixStream::pair()?, io::pipe()?);
        let streams = [far_end.into(), output_end.try_clone()?.into(), output_end.into()];
        let group = Group::spawn(launcher, streams)?;
        let mut server = Self { link, output, id: group.group(), group: Some(group) };

        (&server.link)
            .write_all((serde_json::to_string(plan).map_err(io::Error::from)? + "\n").as_bytes())?;
        let reply = server.await_reply(cancel)?;
        // Whatever a Python prints as it starts, a plain run would have printed too.
        let printed = server.printed()?;
        match reply {
            Some(LauncherReply::Ready)
                if printed.is_empty() || plan.role != LaunchRole::HandOver =>
            {
                Ok(server)
            }
            Some(LauncherReply::Failed(error)) => Err(refused(error)),
            _ => Err(RunError::Supervision(io::Error::other(printed))),
        }
    }

    /// Whether the server can take another run. It is killed along with a run that has to be
    /// stopped, or that leaves processes behind.
    pub const fn is_alive(&self) -> bool {
        self.group.is_some()
    }

    pub(super) fn run(
        &mut self,
        monitor: &Monitor,
        request: &Request<'_>,
    ) -> Result<Option<Run>, RunError> {
        let served = Served { server: self, has_ended_cleanly: false };
        let start = |streams| {
            link::send_streams(&served.server.link, streams)?;
            Ok(served)
        };
        process::run(start, request, monitor)
    }

    /// Has a launcher with [`LaunchRole::Once`] become its program.
    pub(super) fn into_program(
        mut self,
        streams: [OwnedFd; 3],
        cancel: &AtomicBool,
    ) -> Result<Group, RunError> {
        link::send_streams(&self.link, streams)?;
        match self.await_reply(cancel)? {
            Some(LauncherReply::Failed(error)) => Err(refused(error)),
            _ => self.group.take().ok_or(RunError::Supervision(io::ErrorKind::NotFound.into())),
        }
    }

    /// Opens the launcher's folder in `/proc`. Unless somebody holds that folder open, Linux may
    /// drop it from its cache, and with it the rule that lets the launcher read it.
    pub(super) fn hold_proc_folder(&self) -> Option<File> {
        File::open(format!("/proc/{}", self.id)).ok()
    }

    fn await_reply(&self, cancel: &AtomicBool) -> io::Result<Option<LauncherReply>> {
        let start = Instant::now();
        while !is_readable(self.link.as_fd(), TICK)? {
            if cancel.load(Ordering::Relaxed) || start.elapsed() > PATIENCE {
                return Err(io::ErrorKind::TimedOut.into());
            }
        }
        LauncherReply::receive(&self.link)
    }

    fn printed(&mut self) -> io::Result<String> {
        let mut text = vec![0; ioctl_fionread(&self.output)? as usize];
        self.output.read_exact(&mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

/// The launcher has reported that the system would not start the program.
fn refused(error_number: i32) -> RunError {
    RunError::refused(io::Error::from_raw_os_error(error_number))
}

/// One run by a server.
struct Served<'a> {
    server: &'a mut Server,
    has_ended_cleanly: bool,
}

impl Running for Served<'_> {
    fn group(&self) -> Pid {
        self.server.id
    }

    fn exit_event(&self) -> Option<BorrowedFd<'_>> {
        Some(self.server.link.as_fd())
    }

    fn ending(&mut self) -> Result<Option<Ending>, RunError> {
        if !is_readable(self.server.link.as_fd(), Duration::ZERO)? {
            return Ok(None);
        }
        let reply = LauncherReply::receive(&self.server.link)?;
        self.has_ended_cleanly = matches!(reply, Some(LauncherReply::Ended(_)));
        match reply {
            Some(LauncherReply::Ended(status) | LauncherReply::EndedLeavingOthers(status)) => {
                Ok(Some(if status < 0 {
                    Ending::Signalled(status.saturating_neg())
                } else {
                    Ending::Exited(status)
                }))
            }
            Some(LauncherReply::Failed(error)) => Err(refused(error)),
            Some(LauncherReply::Ready) | None => {
                Err(RunError::Supervision(io::ErrorKind::UnexpectedEof.into()))
            }
        }
    }
}

impl Drop for Served<'_> {
    fn drop(&mut self) {
        if !self.has_ended_cleanly {
            self.server.group = None;
        }
    }
}
