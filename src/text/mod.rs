//! Reading text files as people save them, and showing text safely in messages.
//!
//! `decode` turns bytes into text, and `lines` gives that a line at a time. `visible` makes any
//! bytes safe to print.

mod decode;
mod lines;
mod padded;
#[cfg(feature = "cli")]
pub mod style;
#[cfg(test)]
mod tests;
mod visible;

pub use decode::{FileError, naming_file, open, read_whole, too_large};
pub use lines::{Cursor, Incomplete, Line, LineTooLong, Lines, MAX_LINE};
pub use padded::append_start;
#[cfg(all(unix, feature = "cli"))]
pub use visible::harmless;
pub use visible::{SHOWN_BYTES, count, excerpt, list, printable, quoted, quoted_start, shown};

/// Finds a byte that is expected within a few places, as the end of a hand or a rack is. Letting
/// `memchr` choose its routine on every call makes racks take a third longer.
#[inline(always)]
pub fn find_near(byte: u8, text: &[u8]) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if let Some(finder) = memchr::arch::x86_64::sse2::memchr::One::new(byte) {
        return finder.find(text);
    }
    memchr::memchr(byte, text)
}
