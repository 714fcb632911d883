//! The marker's side of a launcher, which may start one run or many.

use std::{
    env,
    ffi::OsString,
    fs::File,
    io::{self, PipeReader, Read, Write},
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::net::UnixStream,
    },
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use rustix::{io::ioctl_fionread, process::Pid};

use super::{
    Enclosure,
    launcher::{self, Plan, Role},
    link::{self, Reply},
};
use crate::sandbox::process::{
    self, Ending, Request, Run, Running, group::Group, is_shortage, pipes::is_readable,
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
    pub(super) fn start(
        enclosure: &Enclosure,
        words: &[OsString],
        role: Role,
        cancel: &AtomicBool,
    ) -> io::Result<Self> {
        let launcher = [env::current_exe().map_err(as_ours)?.into(), launcher::ARGUMENT.into()];
        let ((link, far_end), (output, output_end)) = (UnixStream::pair()?, io::pipe()?);
        let streams = [far_end.into(), output_end.try_clone()?.into(), output_end.into()];
        let group = Group::spawn(enclosure.command(&launcher), streams).map_err(as_ours)?;
        let mut server = Self { link, output, id: group.group(), group: Some(group) };

        let plan = Plan { words: words.to_vec(), role, reach: enclosure.reach.clone() };
        (&server.link)
            .write_all((serde_json::to_string(&plan)? + "\n").as_bytes())
            .map_err(as_ours)?;
        let reply = server.await_reply(cancel)?;
        // Whatever a Python prints as it starts, a plain run would have printed too.
        let printed = server.printed()?;
        match reply {
            Some(Reply::Ready) if printed.is_empty() || role != Role::HandOver => Ok(server),
            Some(Reply::Failed(error)) => Err(io::Error::from_raw_os_error(error)),
            _ => Err(io::Error::other(printed)),
        }
    }

    /// Whether it can serve another run. It is killed along with a run that has to be stopped, or
    /// that leaves processes behind.
    pub const fn is_alive(&self) -> bool {
        self.group.is_some()
    }

    pub fn run(&mut self, enclosure: &Enclosure, request: &Request<'_>) -> io::Result<Option<Run>> {
        let served = Served { server: self, has_ended_cleanly: false };
        let start = |streams| link::send_streams(&served.server.link, streams).map(|()| served);
        process::run(start, request, &enclosure.monitor)
    }

    /// Has a launcher with [`Role::Once`] become its program.
    pub(super) fn into_program(
        mut self,
        streams: [OwnedFd; 3],
        cancel: &AtomicBool,
    ) -> io::Result<Group> {
        link::send_streams(&self.link, streams).map_err(as_ours)?;
        match self.await_reply(cancel)? {
            Some(Reply::Failed(error)) => Err(io::Error::from_raw_os_error(error)),
            _ => self.group.take().ok_or(io::ErrorKind::NotFound.into()),
        }
    }

    /// Linux may forget a folder of `/proc` that nobody holds open, and with it the rule that lets
    /// the launcher read its own.
    pub(super) fn hold_proc_folder(&self) -> Option<File> {
        File::open(format!("/proc/{}", self.id)).ok()
    }

    fn await_reply(&self, cancel: &AtomicBool) -> io::Result<Option<Reply>> {
        let start = Instant::now();
        while !is_readable(self.link.as_fd(), TICK)? {
            if cancel.load(Ordering::Relaxed) || start.elapsed() > PATIENCE {
                return Err(io::ErrorKind::TimedOut.into());
            }
        }
        Reply::receive(&self.link).map_err(as_ours)
    }

    fn printed(&mut self) -> io::Result<String> {
        let mut text = vec![0; ioctl_fionread(&self.output)? as usize];
        self.output.read_exact(&mut text)?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

/// Takes the error number from a failure of the launcher, so that it is not blamed on the program.
fn as_ours(error: io::Error) -> io::Error {
    if is_shortage(&error) { error } else { io::Error::other(error) }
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

    fn ending(&mut self) -> io::Result<Option<Ending>> {
        if !is_readable(self.server.link.as_fd(), Duration::ZERO)? {
            return Ok(None);
        }
        let reply = Reply::receive(&self.server.link)?;
        self.has_ended_cleanly = matches!(reply, Some(Reply::Ended(_)));
        match reply {
            Some(Reply::Ended(status) | Reply::EndedLeavingOthers(status)) => {
                Ok(Some(if status < 0 {
                    Ending::Signalled(status.saturating_neg())
                } else {
                    Ending::Exited(status)
                }))
            }
            Some(Reply::Failed(error)) => Err(io::Error::from_raw_os_error(error)),
            Some(Reply::Ready) | None => Err(io::ErrorKind::UnexpectedEof.into()),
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
