//! All that serves start-up. One answer is a lookup, so its cost is that of starting a process.
//!
//! GAINS

use std::{env, ffi::c_int};

use anyhow::Result;

use super::{Status, scrabble, yumyum};

pub fn yumyum() -> c_int {
    start("yumyum", || if env::args_os().len() <= 1 { yumyum::plain() } else { yumyum::run() })
}

pub fn scrabble() -> c_int {
    start("scrabble", || {
        let typed: Vec<_> = env::args_os().skip(1).collect();
        scrabble::plain(&typed).unwrap_or_else(scrabble::run)
    })
}

fn start(program: &'static str, command: fn() -> Result<Status>) -> c_int {
    #[cfg(bare_start)]
    stand_in_for_the_runtime();
    super::run(program, command) as c_int
}

#[cfg(bare_start)]
fn stand_in_for_the_runtime() {
    use rustix::stdio::{stderr, stdin, stdout};

    super::signals::absorb(signal_hook::consts::SIGPIPE);
    // The number of a closed stream must not pass to a file. Read-only, it still fails a write.
    for stream in [stdin(), stdout(), stderr()] {
        if rustix::io::fcntl_getfd(stream).is_err() {
            std::mem::forget(std::fs::File::open("/dev/null"));
        }
    }
}
