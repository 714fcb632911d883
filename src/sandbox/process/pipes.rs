//! The three standard streams of one run.

use std::{
    io::{self, PipeReader, Read, Write},
    os::fd::{BorrowedFd, OwnedFd},
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
};

use super::caps;

const MAX_OUTPUT: usize = caps::OUTPUT_KIB << 10;
const READ_SIZE: usize = 8 << 10;

pub struct Pipes {
    /// The pipes of stdout and stderr. Each becomes `None` when the program closes it.
    open: [Option<PipeReader>; 2],
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    kept_stderr: usize,
}

impl Pipes {
    /// Also returns the program's ends of stdin, stdout and stderr.
    pub fn new(input: &[u8], kept_stderr: usize) -> io::Result<(Self, [OwnedFd; 3])> {
        // The input is written before the program starts, so it does not matter whether it is read.
        let (stdin, mut feed) = io::pipe()?;
        feed.write_all(input)?;
        drop(feed);
        let ((stdout, stdout_end), (stderr, stderr_end)) = (io::pipe()?, io::pipe()?);
        let open = [Some(stdout), Some(stderr)];
        let pipes = Self { open, stdout: Vec::new(), stderr: Vec::new(), kept_stderr };
        Ok((pipes, [stdin.into(), stdout_end.into(), stderr_end.into()]))
    }

    /// Reads what is left. It does not wait for the pipes to close, and reads no more than a pipe
    /// holds, since a process that has left the program's group may go on writing.
    pub fn drain(&mut self) -> io::Result<()> {
        for _ in 0..=MAX_OUTPUT / READ_SIZE {
            if self.open.iter().all(Option::is_none) || !self.read_once(None, Duration::ZERO)? {
                break;
            }
        }
        Ok(())
    }

    /// Stdout, in which a flood is cut off one byte past the limit, and stderr.
    pub fn into_output(mut self) -> (Vec<u8>, Vec<u8>) {
        self.stdout.truncate(MAX_OUTPUT + 1);
        (self.stdout, self.stderr)
    }

    pub const fn is_flooded(&self) -> bool {
        self.stdout.len() > MAX_OUTPUT
    }

    /// Waits up to `wait` for output or for `event`. Returns whether a pipe gave anything.
    pub fn read_once(&mut self, event: Option<BorrowedFd<'_>>, wait: Duration) -> io::Result<bool> {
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
