//! Text as people save it, on the way in, and safe to show, on the way out.

mod cells;
mod decode;
mod lines;
#[cfg(test)]
mod tests;
mod visible;

use std::io;

pub use cells::{cells, is_filler, is_padding, trim_padding};
pub use decode::read_whole;
pub use lines::{Line, LineTooLong, Lines, split_lines};
pub use visible::{SHOWN_BYTES, count, excerpt, printable, quoted, quoted_start};

/// Why some input is not read at all. It travels inside an [`io::Error`].
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("this is {0}, not plain text; save it as text or CSV in UTF-8")]
    NotText(&'static str),
    #[error("it is over the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("line {0} is longer than 64 KiB and shows no sign of ending")]
    EndlessLine(u64),
}

/// The error for input of over `limit` bytes.
pub(crate) fn too_large(limit: usize) -> io::Error {
    Refusal::TooLarge(limit).into()
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(io::ErrorKind::InvalidData, refusal)
    }
}
