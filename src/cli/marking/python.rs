//! Our end of `fork_server.py`: one interpreter, which is forked for each run of a Python file.

use std::{
    ffi::OsString,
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

use super::process::{self, Ending, Group, Leader, Spawned};

/// How long the server may take over any word, and how soon Ctrl-C is noticed meanwhile.
const PATIENCE: Duration = Duration::from_secs(10);
const TICK: Duration = Duration::from_millis(50);

pub struct ForkServer {
    link: UnixStream,
    /// Its stdout and stderr. They are pipes so that Python sets its streams up for pipes.
    output: PipeReader,
    _interpreter: Group<Spawned>,
}

impl ForkServer {
    /// `words` are an interpreter and last a file. It is an error if forks could not stand in for
    /// plain runs: the file has a syntax error, say, or one of its imports prints.
    pub fn start(words: &[OsString], cancel: &AtomicBool) -> io::Result<Self> {
        let (interpreter, file) = words.split_at(words.len() - 1);
        let mut command = Command::new(&interpreter[0]);
        command.args(&interpreter[1..]).args(["-c", include_str!("fork_server.py")]).args(file);
        let ((link, far_end), (output, output_end)) = (UnixStream::pair()?, io::pipe()?);
        link.set_read_timeout(Some(TICK))?;
        let streams = [far_end.into(), output_end.try_clone()?.into(), output_end.into()];
        let server = Self { link, output, _interpreter: Group(process::spawn(command, streams)?) };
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
        let id = Some(self.receive(|| false)?).filter(|&id| id > 1).and_then(Pid::from_raw);
        Ok(Fork { server: self, id: id.ok_or(io::ErrorKind::InvalidData)?, has_ended: false })
    }

    fn receive(&self, give_up: impl Fn() -> bool) -> io::Result<i32> {
        let (mut word, start) = ([0; 4], Instant::now());
        loop {
            match (&self.link).read_exact(&mut word) {
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
                Err(_) if give_up() || start.elapsed() > PATIENCE => {
                    return Err(io::ErrorKind::TimedOut.into());
                }
                Err(_) => {}
                Ok(()) => return Ok(i32::from_le_bytes(word)),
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
                // A late status must not be taken for the next fork's id.
                let _ = self.server.link.shutdown(std::net::Shutdown::Both);
            }
        }
    }
}
