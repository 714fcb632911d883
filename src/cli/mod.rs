//! The two commands. Nothing outside this module prints or exits, and nothing in it is API.

#![allow(missing_docs)]

pub mod startup;

mod bar;
#[cfg(unix)]
mod check;
mod columns;
mod completions;
mod editor;
mod format;
mod input;
mod output;
mod replies;
mod scrabble;
mod signals;
mod stream;
mod usage;
mod yumyum;

use std::{
    fmt::Display,
    io::{self, Write},
    sync::OnceLock,
};

use anyhow::Result;

use crate::text::style;

/// What messages begin with.
static PROGRAM: OnceLock<&str> = OnceLock::new();

/// The exit statuses, which follow diff(1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Success = 0,
    /// Some input was bad, or the answer is no.
    Failure = 1,
    /// The command could not do its job.
    Trouble = 2,
    Interrupted = 130,
}

impl Status {
    pub(crate) const fn success_if(condition: bool) -> Self {
        if condition { Self::Success } else { Self::Failure }
    }
}

/// The one place where an error that ends the program is printed.
fn run(program: &'static str, command: impl FnOnce() -> Result<Status>) -> Status {
    PROGRAM.get_or_init(|| program);
    command().unwrap_or_else(|error| {
        if error.is::<output::ClosedPipe>() {
            return Status::Success;
        }
        complain(format_args!("{error:#}"));
        Status::Trouble
    })
}

/// Writes a line to stderr. If even that fails, there is nowhere left to say so.
fn complain(message: impl Display) {
    let program = PROGRAM.get().unwrap_or(&"");
    let _ = io::stderr().write_all(format!("{program}: {message}\n").as_bytes());
}
