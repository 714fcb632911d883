//! The environment variables that choose the compiler and the interpreter.

use std::{env, ffi::OsString, os::unix::ffi::OsStringExt, path::Path};

use crate::marking::{Error, Result};

pub const DEFAULT_COMPILER: &str = "cc";
pub const DEFAULT_PYTHON: &str = "python3";

/// The words of `$CC`.
pub fn compiler() -> Result<Vec<OsString>> {
    command("CC", DEFAULT_COMPILER)
}

/// The words of `$CFLAGS`.
pub fn compiler_flags() -> Result<Vec<OsString>> {
    words("CFLAGS")
}

/// The words of `$PYTHON`.
pub fn python() -> Result<Vec<OsString>> {
    command("PYTHON", DEFAULT_PYTHON)
}

fn command(variable: &'static str, default: &str) -> Result<Vec<OsString>> {
    // The path of a file needs no quotes, even if it holds spaces.
    if let Some(path) = env::var_os(variable)
        && Path::new(&path).is_file()
    {
        return Ok(vec![path]);
    }
    let words = words(variable)?;
    Ok(if words.is_empty() { vec![default.into()] } else { words })
}

/// The variable's value, split as a shell would split it.
fn words(variable: &'static str) -> Result<Vec<OsString>> {
    let words = shlex::bytes::split(&env::var_os(variable).unwrap_or_default().into_vec());
    let words = words.ok_or(Error::OpenQuote { variable })?;
    Ok(words.into_iter().map(OsString::from_vec).collect())
}
