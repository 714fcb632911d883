//! Standard output, where a closed pipe is quiet and any other failure is an error.

use std::{
    fmt,
    io::{self, Write},
};

use anyhow::{Context, Result};

/// The program that was reading the output, such as `head`, has exited. This error ends a command
/// without a message.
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

/// Stdout without `io::Stdout`, which reports a write to a closed stdout as a success.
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
    match send(bytes) {
        Err(error) if error.is::<ClosedPipe>() => Ok(()),
        result => result,
    }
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

/// The terminal's width, or 80 if it has none.
pub fn columns() -> usize {
    match crossterm::terminal::window_size() {
        Ok(size) if size.columns > 0 => size.columns.into(),
        _ => 80,
    }
}

/// The terminal's height, or 24 if it has none.
pub fn rows() -> usize {
    match crossterm::terminal::window_size() {
        Ok(size) if size.rows > 0 => size.rows.into(),
        _ => 24,
    }
}

/// How many characters a line shows, which leaves out its styles.
pub fn width(line: &str) -> usize {
    anstream::adapter::strip_str(line).map(|piece| piece.chars().count()).sum()
}
