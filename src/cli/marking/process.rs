//! Runs a program once, so that it always ends and leaves nothing in its process group.

use std::{
    io::{self, PipeReader, Read, Write},
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::process::CommandExt,
    },
    process::{Child, Command},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
    process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process_group, waitid, waitpgid,
    },
};

const MAX_OUTPUT: usize = 64 << 10;
const READ_SIZE: usize = 8 << 10;
const SHORT_RUN: Duration = Duration::from_millis(5);

/// This much is kept of the start of stderr, where a compiler's error is, and of its end.
const KEPT_STDERR: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Timeout,
    Flood,
}

pub struct Run {
    pub ending: Ending,
    /// At most one byte over the limit.
    pub stdout: Vec<u8>,
    /// Without its middle, if it is long.
    pub stderr: Vec<u8>,
}

/// A program that has been started at the head of its own process group.
pub trait Leader {
    fn id(&self) -> Pid;

    /// Something that becomes readable when it exits, where the system has that.
    fn exit_event(&self) -> Option<BorrowedFd<'_>>;

    /// It must be left unreaped, so that its id cannot pass to a stranger before the kill.
    fn ending(&mut self) -> io::Result<Option<Ending>>;

    /// Kills it, as it may have moved to another group, and waits for it to go.
    fn kill(&mut self);
}

/// Runs what `start` starts with the standard streams that it is given. `None` if `cancel` was set
/// meanwhile.
pub fn run<L: Leader>(
    start: impl FnOnce([OwnedFd; 3]) -> io::Result<L>,
    input: &[u8],
    timeout: Duration,
    cancel: &AtomicBool,
) -> io::Result<Option<Run>> {
    // The input fits in the pipe, so it is all there, and closed, whether or not it is read.
    let (stdin, mut feed) = io::pipe()?;
    feed.write_all(input)?;
    drop(feed);
    let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
    let mut group = Group(start([stdin.into(), stdout_end.into(), stderr_end.into()])?);
    let mut pipes =
        Pipes { open: [Some(stdout), Some(stderr)], printed: Vec::new(), complaints: Vec::new() };

    // Without an event for the exit, that has to be looked for often.
    let tick = Duration::from_micros(if group.0.exit_event().is_some() { 50_000 } else { 200 });
    let deadline = Instant::now() + timeout;
    // Most runs are over by then, and to be woken for each write as well costs a twentieth more.
    if let Some(event) = group.0.exit_event() {
        is_readable(event, timeout.min(SHORT_RUN))?;
    }
    let ending = loop {
        let left = deadline.saturating_duration_since(Instant::now());
        pipes.read_once(group.0.exit_event(), left.min(tick))?;
        if cancel.load(Ordering::Relaxed) {
            return Ok(None);
        } else if pipes.is_flooded() {
            break Ending::Flood;
        } else if let Some(ending) = group.0.ending()? {
            break ending;
        } else if left.is_zero() {
            break Ending::Timeout;
        }
    };
    // The end of a pipe is never awaited, since a child of the program may hold it open.
    drop(group);
    // A process that has left the group may go on writing, so no more is read than a pipe holds.
    for _ in 0..=MAX_OUTPUT / READ_SIZE {
        if !pipes.read_once(None, Duration::ZERO)? {
            break;
        }
    }
    let ending = if pipes.is_flooded() { Ending::Flood } else { ending };
    pipes.printed.truncate(MAX_OUTPUT + 1);
    Ok(Some(Run { ending, stdout: pipes.printed, stderr: pipes.complaints }))
}

/// Waits up to `wait` for something to read, or for the end.
pub fn is_readable(source: BorrowedFd<'_>, wait: Duration) -> io::Result<bool> {
    any_ready(&mut [PollFd::from_borrowed_fd(source, PollFlags::IN)], wait)
}

fn any_ready(watched: &mut [PollFd<'_>], wait: Duration) -> io::Result<bool> {
    match poll(watched, Some(&Timespec::try_from(wait).map_err(io::Error::other)?)) {
        Err(Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

/// Whether an error says that this machine has run short, and nothing about the program.
pub fn is_shortage(error: &io::Error) -> bool {
    matches!(
        Errno::from_io_error(error),
        Some(Errno::MFILE | Errno::NFILE | Errno::AGAIN | Errno::NOMEM)
    )
}

/// A child of this process.
pub struct Spawned {
    child: Child,
    exit_event: Option<OwnedFd>,
}

pub fn spawn(mut command: Command, [stdin, stdout, stderr]: [OwnedFd; 3]) -> io::Result<Spawned> {
    let child = command.stdin(stdin).stdout(stdout).stderr(stderr).process_group(0).spawn()?;
    #[cfg(target_os = "linux")]
    let exit_event =
        rustix::process::pidfd_open(Pid::from_child(&child), rustix::process::PidfdFlags::empty())
            .ok();
    #[cfg(not(target_os = "linux"))]
    let exit_event = None;
    Ok(Spawned { child, exit_event })
}

impl Leader for Spawned {
    fn id(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    fn exit_event(&self) -> Option<BorrowedFd<'_>> {
        self.exit_event.as_ref().map(AsFd::as_fd)
    }

    fn ending(&mut self) -> io::Result<Option<Ending>> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.id()), options)?.map(|status| {
            match status.terminating_signal() {
                Some(signal) => Ending::Signalled(signal),
                None => Ending::Exited(status.exit_status().unwrap_or_default()),
            }
        }))
    }

    fn kill(&mut self) {
        let _ = self.child.kill();
        wait_briefly(|| !matches!(self.child.try_wait(), Ok(None)));
    }
}

/// A program and all that it starts. Dropping this kills them.
pub struct Group<L: Leader>(pub L);

impl<L: Leader> Drop for Group<L> {
    fn drop(&mut self) {
        let id = self.0.id();
        let _ = kill_process_group(id, Signal::KILL);
        self.0.kill();
        wait_briefly(|| {
            loop {
                match waitpgid(id, WaitOptions::NOHANG) {
                    Ok(Some(_)) => {}
                    status => break status.is_err(),
                }
            }
        });
    }
}

/// Waits for killed processes to go, but not for ever: one that runs as another user will not.
pub fn wait_briefly(mut gone: impl FnMut() -> bool) {
    let start = Instant::now();
    while !gone() && start.elapsed() < Duration::from_secs(1) {
        thread::sleep(Duration::from_micros(100));
    }
}

struct Pipes {
    /// Stdout and stderr, each until its end.
    open: [Option<PipeReader>; 2],
    printed: Vec<u8>,
    complaints: Vec<u8>,
}

impl Pipes {
    const fn is_flooded(&self) -> bool {
        self.printed.len() > MAX_OUTPUT
    }

    /// Waits up to `wait` for output or for `event`. Returns whether a pipe gave anything.
    fn read_once(&mut self, event: Option<BorrowedFd<'_>>, wait: Duration) -> io::Result<bool> {
        let pipes = self.open.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN));
        let mut watched: Vec<_> =
            pipes.chain(event.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN))).collect();
        any_ready(&mut watched, wait)?;
        let mut events = watched.iter().map(PollFd::revents);
        let ready = self.open.each_ref().map(|pipe| {
            pipe.as_ref().and_then(|_| events.next()).is_some_and(|events| !events.is_empty())
        });

        let mut has_read = false;
        let mut buffer = [0; READ_SIZE];
        for (index, slot) in self.open.iter_mut().enumerate().filter(|&(index, _)| ready[index]) {
            let Some(pipe) = slot else { continue };
            let count = pipe.read(&mut buffer)?;
            has_read |= count > 0;
            match count {
                0 => *slot = None,
                _ if index == 0 => self.printed.extend_from_slice(&buffer[..count]),
                _ => {
                    self.complaints.extend_from_slice(&buffer[..count]);
                    if self.complaints.len() > 2 * KEPT_STDERR {
                        self.complaints.drain(KEPT_STDERR..self.complaints.len() - KEPT_STDERR);
                    }
                }
            }
        }
        Ok(has_read)
    }
}

/// What a program wrote, without its colours.
pub fn plain_text(written: &[u8]) -> String {
    String::from_utf8_lossy(&anstream::adapter::strip_bytes(written).into_vec()).into_owned()
}
