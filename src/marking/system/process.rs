//! Runs a program once, within its limits, and kills whatever it leaves in its process group.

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

use super::caps;

const MAX_OUTPUT: usize = caps::OUTPUT_KIB << 10;
const READ_SIZE: usize = 8 << 10;

/// Most runs end within this time.
const SHORT_RUN: Duration = Duration::from_millis(5);

/// How often a longer run is checked for Ctrl-C and for its use of memory.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// How often to ask whether the program has exited, on a system that cannot announce it.
const POLL_INTERVAL: Duration = Duration::from_micros(200);

pub struct Request<'a> {
    /// All of stdin. It must be small enough to fit in a pipe.
    pub input: &'a [u8],
    pub limit: Duration,
    /// How many bytes to keep of the start of stderr, and as many of its end.
    pub kept_stderr: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Timeout,
    Flood,
    OverMemory,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    /// A flood is cut off one byte past the limit.
    pub stdout: Vec<u8>,
    /// Without its middle, if it is long.
    pub stderr: Vec<u8>,
}

/// A program that has been started at the head of its own process group.
pub trait Leader {
    fn id(&self) -> Pid;

    /// Something that becomes readable when it exits, where the system has that.
    fn exit_event(&self) -> Option<BorrowedFd<'_>>;

    /// How it ended, or `None` if it is still running.
    fn ending(&mut self) -> io::Result<Option<Ending>>;

    /// Kills it by its own id, in case it has left its group, and waits for it to go.
    fn kill(&mut self);
}

/// `start` is given stdin, stdout and stderr, and starts the program with them. The result is
/// `None` if `cancel` was set meanwhile.
pub fn run<L: Leader>(
    start: impl FnOnce([OwnedFd; 3]) -> io::Result<L>,
    request: &Request<'_>,
    cancel: &AtomicBool,
) -> io::Result<Option<Run>> {
    // The input is written before the program starts, so it does not matter whether it is read.
    let (stdin, mut feed) = io::pipe()?;
    feed.write_all(request.input)?;
    drop(feed);
    let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
    let mut group = Group(start([stdin.into(), stdout_end.into(), stderr_end.into()])?);
    let mut pipes = Pipes {
        open: [Some(stdout), Some(stderr)],
        stdout: Vec::new(),
        stderr: Vec::new(),
        kept_stderr: request.kept_stderr,
    };

    let started = Instant::now();
    let mut memory_checked = started;
    let mut interval = POLL_INTERVAL;
    if let Some(event) = group.0.exit_event() {
        interval = CHECK_INTERVAL;
        // At first wait only for the exit. Waking for each write too makes marking 5% slower.
        is_readable(event, request.limit.min(SHORT_RUN))?;
    }
    let ending = loop {
        let left = request.limit.saturating_sub(started.elapsed());
        pipes.read_once(group.0.exit_event(), left.min(interval))?;
        if cancel.load(Ordering::Relaxed) {
            return Ok(None);
        } else if pipes.is_flooded() {
            break Ending::Flood;
        } else if let Some(ending) = group.0.ending()? {
            break ending;
        } else if left.is_zero() {
            break Ending::Timeout;
        } else if memory_checked.elapsed() >= CHECK_INTERVAL {
            if caps::is_over_memory(group.0.id()) {
                break Ending::OverMemory;
            }
            memory_checked = Instant::now();
        }
    };
    let time = started.elapsed();
    // Do not wait for the pipes to close, since a child of the program may hold them open.
    drop(group);
    // A process that has left the group may go on writing, so no more is read than a pipe holds.
    for _ in 0..=MAX_OUTPUT / READ_SIZE {
        if !pipes.read_once(None, Duration::ZERO)? {
            break;
        }
    }
    let ending = if pipes.is_flooded() { Ending::Flood } else { ending };
    pipes.stdout.truncate(MAX_OUTPUT + 1);
    Ok(Some(Run { ending, time, stdout: pipes.stdout, stderr: pipes.stderr }))
}

/// Waits up to `wait` for `source` to have something to read, or to be closed.
pub fn is_readable(source: BorrowedFd<'_>, wait: Duration) -> io::Result<bool> {
    any_ready(&mut [PollFd::from_borrowed_fd(source, PollFlags::IN)], wait)
}

fn any_ready(watched: &mut [PollFd<'_>], wait: Duration) -> io::Result<bool> {
    match poll(watched, Some(&Timespec::try_from(wait).map_err(io::Error::other)?)) {
        Err(Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

/// Whether the machine is out of processes, open files or memory, which is not the program's fault.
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
        // It is not reaped yet, so that no other process can get its id before its group is killed.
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
        // Reap the members that this process has adopted. An error means that none is left.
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

/// Waits for killed processes to go, for a second at most: another user's process cannot be killed.
pub fn wait_briefly(mut gone: impl FnMut() -> bool) {
    let start = Instant::now();
    while !gone() && start.elapsed() < Duration::from_secs(1) {
        thread::sleep(Duration::from_micros(100));
    }
}

struct Pipes {
    /// The pipes of stdout and stderr. Each becomes `None` when the program closes it.
    open: [Option<PipeReader>; 2],
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    kept_stderr: usize,
}

impl Pipes {
    const fn is_flooded(&self) -> bool {
        self.stdout.len() > MAX_OUTPUT
    }

    /// Waits up to `wait` for output or for `event`. Returns whether a pipe gave anything.
    fn read_once(&mut self, event: Option<BorrowedFd<'_>>, wait: Duration) -> io::Result<bool> {
        let pipes = self.open.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN));
        let mut watched: Vec<_> =
            pipes.chain(event.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN))).collect();
        any_ready(&mut watched, wait)?;
        let mut events = watched.iter().map(PollFd::revents);
        let ready = self
            .open
            .each_ref()
            .map(|pipe| pipe.is_some() && events.next().is_some_and(|events| !events.is_empty()));

        let mut has_read = false;
        let mut buffer = [0; READ_SIZE];
        for (index, output) in [&mut self.stdout, &mut self.stderr].into_iter().enumerate() {
            if ready[index]
                && let Some(pipe) = &mut self.open[index]
            {
                let count = pipe.read(&mut buffer)?;
                output.extend_from_slice(&buffer[..count]);
                if count == 0 {
                    self.open[index] = None;
                } else {
                    has_read = true;
                }
            }
        }
        if self.stderr.len() > 2 * self.kept_stderr {
            self.stderr.drain(self.kept_stderr..self.stderr.len() - self.kept_stderr);
        }
        Ok(has_read)
    }
}

/// What a program wrote, without its colours.
pub fn plain_text(written: &[u8]) -> String {
    String::from_utf8_lossy(&anstream::adapter::strip_bytes(written).into_vec()).into_owned()
}
