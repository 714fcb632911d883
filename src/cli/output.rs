//! Standard output, where a closed pipe is quiet and any other failure is an error.

use std::{
    fmt,
    io::{self, Write},
};

use anyhow::{Context, Result};

/// The reader has gone, as `head` does. It stops a stream without a message.
#[derive(Debug)]
pub struct ClosedPipe;

impl fmt::Display for ClosedPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the output was closed")
    }
}

/// Writes at once, and fails with [`ClosedPipe`] if nobody is reading.
pub fn send(bytes: &[u8]) -> Result<()> {
    #[cfg(unix)]
    let mut stdout = RawStdout;
    #[cfg(not(unix))]
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(anyhow::anyhow!(ClosedPipe)),
        result => result.context("cannot write the output"),
    }
}

/// The standard library's own takes a closed stdout for success.
#[cfg(unix)]
struct RawStdout;

#[cfg(unix)]
impl Write for RawStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(rustix::io::write(rustix::stdio::stdout(), bytes)?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes a finished report. A closed pipe is no error, so the command keeps its exit status.
pub fn print(bytes: &[u8]) -> Result<()> {
    send(bytes).or_else(|error| if error.is::<ClosedPipe>() { Ok(()) } else { Err(error) })
}

/// Like [`print()`], for text with styles in it.
pub fn print_styled(text: &str) -> Result<()> {
    print(&styled(text))
}

/// The text, with its styles only if stdout is a terminal that wants them.
pub fn styled(text: &str) -> Vec<u8> {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => anstream::adapter::strip_bytes(text.as_bytes()).into_vec(),
        _ => text.into(),
    }
}

/// Appends `padded[..length]`. Copying a fixed size and dropping the excess needs no branch on the
/// length, without which `batch` takes a fifth longer.
#[inline]
pub fn append_start<const N: usize>(out: &mut Vec<u8>, padded: &[u8; N], length: usize) {
    let end = out.len() + length;
    out.extend_from_slice(padded);
    out.truncate(end);
}

/// The terminal's width, or the usual one if it does not say.
pub fn columns() -> usize {
    let size = crossterm::terminal::window_size().ok();
    size.map(|size| size.columns).filter(|&columns| columns > 0).unwrap_or(80).into()
}
