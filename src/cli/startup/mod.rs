//! All that serves start-up. One answer is a lookup, so its cost is that of starting a process.
//!
//! Each step saves this share of the time of a minimal C player:
//!
//! - No Rust `main` on GNU/Linux, which reads `/proc/self/maps` and sets up a signal stack: 0.16.
//!   What else it does is left to `in_full`, as a plain answer needs none of it.
//! - No argument parser for a plain answer: 0.19.
//! - No shared library but libc: 0.12 for `libgcc_s`, which `link.rs` sees to. A test fails if a
//!   dependency brings in another.
//!
//! The plain answer is also inlined, as each distant function that it calls is a page fault.

use std::{env, ffi::c_int};

use anyhow::Result;

use super::{Status, output, scrabble, yumyum};

pub fn yumyum() -> c_int {
    let answer = (env::args_os().len() <= 1).then(yumyum::plain_answer);
    start("yumyum", answer, yumyum::run)
}

pub fn scrabble() -> c_int {
    let answer = scrabble::plain_answer(&Vec::from_iter(env::args_os().skip(1)));
    start("scrabble", answer, scrabble::run)
}

fn start(program: &'static str, answer: Option<Vec<u8>>, command: fn() -> Result<Status>) -> c_int {
    let status = match answer.map(|answer| say(&answer)) {
        Some(Ok(())) => Status::Success,
        Some(Err(error)) => super::run(program, || Err(error)),
        None => super::run(program, || in_full(command)),
    };
    status as c_int
}

/// Prints the one line of a plain answer. Seeing that the reader has gone is cheaper than
/// preparing for SIGPIPE.
fn say(answer: &[u8]) -> Result<()> {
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

/// Does first what the runtime would have. Inlined, this would grow a plain answer's stack frame.
#[inline(never)]
fn in_full(command: fn() -> Result<Status>) -> Result<Status> {
    #[cfg(bare_start)]
    {
        use rustix::stdio::{stderr, stdin, stdout};

        super::signals::absorb(signal_hook::consts::SIGPIPE);
        // The number of a closed stream must not pass to a file. Read-only, it still fails a write.
        for stream in [stdin(), stdout(), stderr()] {
            if rustix::io::fcntl_getfd(stream).is_err() {
                std::mem::forget(std::fs::File::open("/dev/null"));
            }
        }
    }
    command()
}
