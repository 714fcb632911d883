//! Help, the version, and usage errors.

use std::{env, ffi::OsString, str::FromStr};

use anyhow::Result;

use super::{Status, output};
use crate::text::printable;

/// Parses the arguments and runs `command` on them, or else shows help, the version or an error.
pub fn with_arguments<A>(
    parse: fn(&[OsString]) -> Result<A, clap::Error>,
    command: fn(A) -> Result<Status>,
) -> Result<Status> {
    let typed: Vec<_> = env::args_os().collect();
    let error = match parse(&typed) {
        Ok(arguments) => return command(arguments),
        Err(error) => error,
    };
    // clap's errors quote the arguments, control characters and all. Parsing an escaped copy gives
    // the same error in a form that is safe to show.
    let safe: Vec<_> = typed.iter().map(|word| printable(word.as_encoded_bytes()).into()).collect();
    let error = parse(&safe).err().unwrap_or(error);
    if error.use_stderr() {
        let _ = error.print();
        return Ok(Status::Trouble);
    }
    // Unlike clap's own `exit`, this notices a full disk.
    output::print_styled(&error.render().ansi().to_string())?;
    Ok(Status::Success)
}

/// Parses one of the `NonZero` types, with a plainer error than "would be zero for non-zero type".
pub fn at_least_one<N: FromStr>(text: &str) -> Result<N, &'static str> {
    text.parse().map_err(|_| "give a whole number, 1 or more")
}
