//! Runs a Python file quickly, by starting one interpreter and forking it for each case.
//!
//! The interpreter runs `fork_server.py`, which describes the messages that pass between us.

use std::{
    ffi::OsStr,
    fs,
    io::{self, IoSlice, PipeReader, Read},
    mem::MaybeUninit,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::net::UnixStream,
    },
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use rustix::{
    io::ioctl_fionread,
    net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg},
    process::{Pid, Signal, kill_process},
};

use crate::marking::system::process::{self, Ending, Group, Leader, Spawned};

/// How long the server may take to send any message.
const PATIENCE: Duration = Duration::from_secs(10);

/// How soon Ctrl-C is noticed while waiting for a message.
const TICK: Duration = Duration::from_millis(50);

pub struct ForkServer {
    link: UnixStream,
    /// The server's stdout and stderr. Python picks their buffering when it starts, so they must be
    /// a pipe, as they are in a plain run.
    output: PipeReader,
    _interpreter: Group<Spawned>,
}

impl ForkServer {
    /// It is an error if forks could not stand in for plain runs of `file`: it has a syntax error,
    /// say, or one of its imports prints.
    pub fn start(mut interpreter: Command, file: &OsStr, cancel: &AtomicBool) -> io::Result<Self> {
        // Python imports from a script's folder first, and with `-c` from the current folder. So
        // the server gets a folder of its own, where no file can be named like one of its imports.
        let folder = tempfile::tempdir()?;
        let script = folder.path().join("fork_server.py");
        fs::write(&script, include_str!("fork_server.py"))?;
        interpreter.arg(script).arg(file);
        let ((link, far_end), (output, output_end)) = (UnixStream::pair()?, io::pipe()?);
        link.set_read_timeout(Some(TICK))?;
        let streams = [far_end.into(), output_end.try_clone()?.into(), output_end.into()];
        let _interpreter = Group(process::spawn(interpreter, streams)?);
        let server = Self { link, output, _interpreter };
        server.receive(|| cancel.load(Ordering::Relaxed))?;
        match ioctl_fionread(&server.output)? {
            0 => Ok(server),
            _ => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    pub fn fork(&self, streams: [OwnedFd; 3]) -> io::Result<Fork<'_>> {
        let streams = streams.each_ref().map(AsFd::as_fd);
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&streams));
        sendmsg(&self.link, &[IoSlice::new(b"!")], &mut rights, SendFlags::empty())?;
        let id = self.receive(|| false)?;
        // Killing "group 1" would signal every process that we may signal.
        if id > 1
            && let Some(id) = Pid::from_raw(id)
        {
            Ok(Fork { server: self, id, has_ended: false })
        } else {
            Err(io::ErrorKind::InvalidData.into())
        }
    }

    /// The server's next message, which is always one number.
    fn receive(&self, give_up: impl Fn() -> bool) -> io::Result<i32> {
        let (mut message, start) = ([0; 4], Instant::now());
        loop {
            match (&self.link).read_exact(&mut message) {
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                Err(_) if give_up() || start.elapsed() > PATIENCE => {
                    return Err(io::ErrorKind::TimedOut.into());
                }
                Err(_) => {}
                Ok(()) => return Ok(i32::from_le_bytes(message)),
            }
        }
    }
}

pub struct Fork<'a> {
    server: &'a ForkServer,
    id: Pid,
    has_ended: bool,
}

impl Leader for Fork<'_> {
    fn id(&self) -> Pid {
        self.id
    }

    fn exit_event(&self) -> Option<BorrowedFd<'_>> {
        Some(self.server.link.as_fd())
    }

    fn ending(&mut self) -> io::Result<Option<Ending>> {
        if !process::is_readable(self.server.link.as_fd(), Duration::ZERO)? {
            return Ok(None);
        }
        let status = self.server.receive(|| false)?;
        self.has_ended = true;
        Ok(Some(if status < 0 { Ending::Signalled(-status) } else { Ending::Exited(status) }))
    }

    fn kill(&mut self) {
        if !self.has_ended {
            let _ = kill_process(self.id, Signal::KILL);
            if self.server.receive(|| false).is_err() {
                // Hang up, or a status that came late would be read as the next fork's id.
                let _ = self.server.link.shutdown(std::net::Shutdown::Both);
            }
        }
    }
}
