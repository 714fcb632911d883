//! Starts the commands quickly. One answer is only a lookup, so nearly all of its time goes on
//! starting the process. A "plain answer" is one hand on stdin or one rack, with no options.
//!
//! Three things are left out. The figure is what each saves, where a minimal C player takes 1:
//!
//! - Rust's `main` on GNU/Linux, which reads `/proc/self/maps` and sets up a signal stack: 0.16.
//!   `run_with_setup` does the rest of its work, which a plain answer does not need.
//! - The argument parser, for a plain answer: 0.19.
//! - Every shared library but libc: 0.12 for `libgcc_s`, which `link.rs` links statically. A test
//!   fails if a dependency brings in another.
//!
//! The plain answer is also inlined, as each distant function that it calls is a page fault.

use std::{env, ffi::c_int};

use anyhow::Result;

use super::{Status, output, scrabble, yumyum};
#[cfg(unix)]
use crate::sandbox::confinement::launcher;

pub fn yumyum() -> c_int {
    let answer = if env::args_os().len() <= 1 { Some(yumyum::plain_answer()) } else { None };
    start("yumyum", answer, yumyum::run)
}

pub fn scrabble() -> c_int {
    let answer = scrabble::plain_answer(&Vec::from_iter(env::args_os().skip(1)));
    start("scrabble", answer, scrabble::run)
}

/// Prints the plain answer if there is one, and otherwise runs the whole command.
fn start(program: &'static str, answer: Option<Vec<u8>>, command: fn() -> Result<Status>) -> c_int {
    let status = match answer.map(|answer| print_plain_answer(&answer)) {
        Some(Ok(())) => Status::Success,
        Some(Err(error)) => super::run(program, || Err(error)),
        None => super::run(program, || run_with_setup(command)),
    };
    status as c_int
}

/// Writing to a closed pipe would kill the process with SIGPIPE. Checking the pipe first is cheaper
/// than installing a handler.
fn print_plain_answer(answer: &[u8]) -> Result<()> {
    #[cfg(bare_start)]
    {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};

        let mut stdout = [PollFd::from_borrowed_fd(rustix::stdio::stdout(), PollFlags::empty())];
        let _ = poll(&mut stdout, Some(&Timespec::default()));
        if stdout[0].revents().intersects(PollFlags::ERR | PollFlags::HUP) {
            return Ok(());
        }
    }
    output::print(answer)
}

/// Runs `command` after the set-up that Rust's `main` would have done. It is never inlined, so that
/// a plain answer keeps a small stack frame.
#[inline(never)]
fn run_with_setup(command: fn() -> Result<Status>) -> Result<Status> {
    #[cfg(bare_start)]
    {
        use rustix::stdio::{stderr, stdin, stdout};

        super::signals::absorb(signal_hook::consts::SIGPIPE);
        // If a standard stream is closed, the next file opened would get its number. /dev/null
        // takes that number instead, read-only, so that a write to the stream still fails.
        for stream in [stdin(), stdout(), stderr()] {
            if rustix::io::fcntl_getfd(stream).is_err() {
                std::mem::forget(std::fs::File::open("/dev/null"));
            }
        }
    }
    #[cfg(unix)]
    if env::args_os().skip(1).eq([launcher::ARGUMENT]) {
        launcher::run()?;
        return Ok(Status::Success);
    }
    command()
}
