//! Files named on the command line.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use anyhow::{Context, Result};

use crate::text::{Line, count, shown};

/// An open file or standard input.
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub reader: Box<dyn Read>,
    pub is_terminal: bool,
}

impl Input {
    pub fn stdin() -> Self {
        let is_terminal = io::stdin().is_terminal();
        Self { name: "standard input".into(), reader: Box::new(io::stdin()), is_terminal }
    }

    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::stdin());
        }
        let name = shown(path);
        let file = File::open(path).with_context(|| cannot_read(&name))?;
        Ok(Self { name, reader: Box::new(file), is_terminal: false })
    }
}

pub fn cannot_read(name: &str) -> String {
    format!("cannot read {name}")
}

/// Tells of good rows that lie inside a quoted cell, if there are any.
pub fn note_on_quoted_rows(rows: &[Line<'_>]) -> Option<String> {
    let (first, rows) = (rows.first()?.cite(), count(rows.len(), "row"));
    Some(format!(
        "note: skipped {rows} inside a quoted cell, from {first}; remove the quotes if they are stray"
    ))
}

/// Standard input with no buffer. Setting up the standard library's buffer would slow the answer
/// to one hand.
pub fn raw_stdin() -> impl Read {
    #[cfg(unix)]
    struct RawStdin;

    #[cfg(unix)]
    impl Read for RawStdin {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(rustix::io::read(rustix::stdio::stdin(), buffer)?)
        }
    }

    #[cfg(unix)]
    return RawStdin;
    #[cfg(not(unix))]
    io::stdin()
}
