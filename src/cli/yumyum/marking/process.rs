//! Runs a program once, so that it always ends and leaves nothing in its process group.

use std::{
    ffi::OsString,
    io::{self, PipeReader, Read, Write},
    os::{fd::OwnedFd, unix::process::CommandExt},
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
const KEPT_STDERR: usize = 1 << 10;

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
    /// Only its end.
    pub stderr: Vec<u8>,
}

/// Runs `command` (a program and its arguments) on `input`. `None` if `cancel` was set meanwhile.
pub fn run(
    command: &[OsString],
    input: &[u8],
    timeout: Duration,
    cancel: &AtomicBool,
) -> io::Result<Option<Run>> {
    let (group, mut pipes) = start(command, input)?;
    let exit_event = group.exit_event();
    // Without an event for the exit, that has to be looked for often.
    let tick = Duration::from_micros(if exit_event.is_some() { 50_000 } else { 200 });
    let deadline = Instant::now() + timeout;
    let ending = loop {
        let left = deadline.saturating_duration_since(Instant::now());
        pipes.read_once(exit_event.as_ref(), left.min(tick))?;
        if cancel.load(Ordering::Relaxed) {
            return Ok(None);
        } else if pipes.is_flooded() {
            break Ending::Flood;
        } else if let Some(ending) = group.ending()? {
            break ending;
        } else if left.is_zero() {
            break Ending::Timeout;
        }
    };
    // The end of a pipe is never awaited, since a child of the program may hold it open.
    drop(group);
    while !pipes.is_flooded() && pipes.read_once(None, Duration::ZERO)? {}
    let ending = if pipes.is_flooded() { Ending::Flood } else { ending };
    pipes.printed.truncate(MAX_OUTPUT + 1);
    Ok(Some(Run { ending, stdout: pipes.printed, stderr: pipes.complaints }))
}

fn start(command: &[OsString], input: &[u8]) -> io::Result<(Group, Pipes)> {
    // The input fits in the pipe, so it is all there, and closed, whether or not it is read.
    let (stdin, mut feed) = io::pipe()?;
    feed.write_all(input)?;
    drop(feed);
    let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
    let leader = Command::new(&command[0])
        .args(&command[1..])
        .stdin(stdin)
        .stdout(stdout_end)
        .stderr(stderr_end)
        .process_group(0)
        .spawn()?;
    let pipes =
        Pipes { open: [Some(stdout), Some(stderr)], printed: Vec::new(), complaints: Vec::new() };
    Ok((Group { leader }, pipes))
}

/// A program and all that it starts. Dropping this kills them.
struct Group {
    leader: Child,
}

impl Group {
    fn id(&self) -> Pid {
        Pid::from_child(&self.leader)
    }

    /// Something that becomes readable when the leader exits, where the system has that.
    fn exit_event(&self) -> Option<OwnedFd> {
        #[cfg(target_os = "linux")]
        return rustix::process::pidfd_open(self.id(), rustix::process::PidfdFlags::empty()).ok();
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// The leader is left unreaped, so that its id cannot pass to a stranger before the kill.
    fn ending(&self) -> io::Result<Option<Ending>> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.id()), options)?.map(|status| {
            match status.terminating_signal() {
                Some(signal) => Ending::Signalled(signal),
                None => Ending::Exited(status.exit_status().unwrap_or_default()),
            }
        }))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let id = self.id();
        let _ = kill_process_group(id, Signal::KILL);
        // The leader may have moved to another group.
        let _ = self.leader.kill();
        wait_briefly(|| !matches!(self.leader.try_wait(), Ok(None)));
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

    /// Waits up to `wait` for output or for `event`. Returns whether stdout gave anything.
    fn read_once(&mut self, event: Option<&OwnedFd>, wait: Duration) -> io::Result<bool> {
        let pipes = self.open.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN));
        let mut watched: Vec<_> =
            pipes.chain(event.map(|fd| PollFd::new(fd, PollFlags::IN))).collect();
        let wait = Timespec::try_from(wait).map_err(io::Error::other)?;
        match poll(&mut watched, Some(&wait)) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let mut events = watched.iter().map(PollFd::revents);
        let ready = self.open.each_ref().map(|pipe| {
            pipe.as_ref().and_then(|_| events.next()).is_some_and(|events| !events.is_empty())
        });

        let before = self.printed.len();
        let mut buffer = [0; 8 << 10];
        for (index, slot) in self.open.iter_mut().enumerate().filter(|&(index, _)| ready[index]) {
            let Some(pipe) = slot else { continue };
            match pipe.read(&mut buffer)? {
                0 => *slot = None,
                count if index == 0 => self.printed.extend_from_slice(&buffer[..count]),
                count => {
                    self.complaints.extend_from_slice(&buffer[..count]);
                    self.complaints.drain(..self.complaints.len().saturating_sub(KEPT_STDERR));
                }
            }
        }
        Ok(self.printed.len() > before)
    }
}
