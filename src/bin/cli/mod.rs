//! What the two binaries share: exit statuses, messages, formats and streams.

pub mod completions;
pub mod format;
pub mod input;
pub mod output;
pub mod style;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;

const PROGRAM: &str = env!("CARGO_BIN_NAME");

/// The exit statuses, which follow diff(1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// Some input was bad, or the answer is no.
    Failure = 1,
    /// The command could not do its job.
    Trouble = 2,
    Interrupted = 130,
}

impl Status {
    pub const fn success_if(condition: bool) -> Self {
        if condition { Self::Success } else { Self::Failure }
    }
}

/// The one place where an error that ends the program is printed.
pub fn exit(result: Result<Status>) -> ExitCode {
    let status = result.unwrap_or_else(|error| {
        if error.is::<output::ClosedPipe>() {
            return Status::Success;
        }
        complain(format_args!("{error:#}"));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

/// Writes a line to stderr. If even that fails, there is nowhere left to say so.
pub fn complain(message: impl Display) {
    let _ = io::stderr().write_all(format!("{PROGRAM}: {message}\n").as_bytes());
}

/// Shows help, the version or a usage error. Unlike clap's own `exit`, it notices a full disk.
pub fn usage(error: &clap::Error) -> Result<Status> {
    if error.use_stderr() {
        let _ = error.print();
        return Ok(Status::Trouble);
    }
    output::print_styled(&error.render().ansi().to_string())?;
    Ok(Status::Success)
}
