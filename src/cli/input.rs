//! Files named on the command line.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};

use crate::text::printable;

/// An open file or standard input.
pub struct Input {
    /// What messages call it.
    pub name: String,
    pub reader: Box<dyn Read>,
}

impl Input {
    pub fn stdin() -> Self {
        Self { name: "standard input".into(), reader: Box::new(io::stdin()) }
    }

    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::stdin());
        }
        let name = file_name(path);
        let file = File::open(path).with_context(|| cannot_read(&name))?;
        Ok(Self { name, reader: Box::new(file) })
    }
}

/// What messages call a file.
pub fn file_name(path: &Path) -> String {
    printable(path.as_os_str().as_encoded_bytes())
}

pub fn cannot_read(name: &str) -> String {
    format!("cannot read {name}")
}

/// Standard input without the standard library's buffer, whose pages a plain answer would notice.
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
