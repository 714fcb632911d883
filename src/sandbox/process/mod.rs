//! Runs a program once, within its limits, and kills whatever it leaves in its process group.

pub mod caps;
mod error;
mod gauge;
pub mod group;
pub mod pipes;
mod process_list;
pub mod strays;
pub mod watch;

use std::{
    os::fd::{BorrowedFd, OwnedFd},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use rustix::process::Pid;
use signal_hook::consts::SIGXFSZ;

use caps::Cap;
pub use error::RunError;
use pipes::{Pipes, is_readable};
use watch::{Monitor, Watch};

/// Most runs end within this time.
const SHORT_RUN: Duration = Duration::from_millis(5);

/// How often a longer run is checked for Ctrl-C, for its time and for the caps.
const CHECK_INTERVAL: Duration = Duration::from_millis(20);

/// The first check waits longer, since on a busy machine even short runs often outlast
/// `CHECK_INTERVAL`.
const FIRST_CHECK: Duration = Duration::from_millis(50);

/// How often to ask whether the program has exited, on a system that cannot announce it.
const POLL_INTERVAL: Duration = Duration::from_micros(200);

/// How a shell, a compiler, Python and `dcc` report a write past the cap on the size of a file.
const FILE_CAP_MESSAGES: [&str; 3] =
    ["File size limit exceeded", "File too large", "because too much data written"];

pub struct Request<'a> {
    /// All of stdin. It must be small enough to fit in a pipe.
    pub input: &'a [u8],
    /// Time spent waiting for a processor does not count against this.
    pub limit: Duration,
    /// How many bytes to keep of the start of stderr, and as many of its end.
    pub kept_stderr: usize,
    pub cancel: &'a AtomicBool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Timeout,
    Flood,
    OverCap(Cap),
}

pub struct Run {
    pub ending: Ending,
    /// A flood is cut off one byte past the limit.
    pub stdout: Vec<u8>,
    /// If stderr is long, only its start and its end are kept.
    pub stderr: Vec<u8>,
}

impl Run {
    /// The cap that ended the run, whether we stopped it or the system did.
    pub fn cap(&self) -> Option<Cap> {
        match self.ending {
            Ending::OverCap(cap) => Some(cap),
            Ending::Signalled(SIGXFSZ) => Some(Cap::File),
            Ending::Exited(0) => None,
            _ => {
                let stderr = plain_text(&self.stderr);
                FILE_CAP_MESSAGES.iter().any(|words| stderr.contains(words)).then_some(Cap::File)
            }
        }
    }
}

/// A program that has been started. Dropping this kills what is left of it.
pub trait Running {
    /// The process group of the program and of all that it starts.
    fn group(&self) -> Pid;

    /// A descriptor that becomes readable when the program exits, if the system offers one.
    fn exit_event(&self) -> Option<BorrowedFd<'_>>;

    /// How it ended, or `None` if it is still running.
    fn ending(&mut self) -> Result<Option<Ending>, RunError>;
}

/// `start` is given stdin, stdout and stderr, and starts the program with them. The result is
/// `None` if the request was cancelled meanwhile.
pub fn run<R: Running>(
    start: impl FnOnce([OwnedFd; 3]) -> Result<R, RunError>,
    request: &Request<'_>,
    monitor: &Monitor,
) -> Result<Option<Run>, RunError> {
    let (mut pipes, streams) = Pipes::new(request.input, request.kept_stderr)?;
    let mut program = start(streams)?;
    let (started, mut watch) = (Instant::now(), Watch::start(program.group(), monitor));
    let between_looks = request.limit.min(CHECK_INTERVAL);
    let mut longest_wait = POLL_INTERVAL;
    if let Some(event) = program.exit_event() {
        longest_wait = between_looks;
        // At first wait only for the exit. Waking for each write too makes marking 5% slower.
        is_readable(event, request.limit.min(SHORT_RUN))?;
    }
    let ending = loop {
        let until_first_look = request.limit.min(FIRST_CHECK).saturating_sub(started.elapsed());
        let until_look =
            between_looks.saturating_sub(watch.since_last_look()).max(until_first_look);
        pipes.read_once(program.exit_event(), until_look.min(longest_wait))?;
        if request.cancel.load(Ordering::Relaxed) {
            return Ok(None);
        } else if pipes.is_flooded() {
            break Ending::Flood;
        } else if monitor.is_scratch_over_cap() {
            break Ending::OverCap(Cap::Scratch);
        } else if let Some(ending) = program.ending()? {
            break ending;
        } else if watch.time_had().min(started.elapsed()) >= request.limit {
            break Ending::Timeout;
        } else if until_look.is_zero()
            && let Some(cap) = watch.look()
        {
            break Ending::OverCap(cap);
        }
    };
    drop(program);
    pipes.drain()?;
    let ending = if pipes.is_flooded() { Ending::Flood } else { ending };
    let (stdout, stderr) = pipes.into_output();
    Ok(Some(Run { ending, stdout, stderr }))
}

/// What a program wrote, without its colours.
pub fn plain_text(written: &[u8]) -> String {
    String::from_utf8_lossy(&anstream::adapter::strip_bytes(written).into_vec()).into_owned()
}
