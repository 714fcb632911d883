//! Reading text files as people save them, and showing text safely in messages and CSV.

mod cells;
mod csv;
mod decode;
mod filler;
mod grid;
mod head;
mod header;
mod lines;
mod padded;
mod rows;
#[cfg(feature = "cli")]
pub mod style;
#[cfg(test)]
mod tests;
mod visible;

pub use cells::{Cells, SEPARATORS, is_padding, trim_padding};
pub use csv::write_row;
pub use decode::{FileError, naming_file, open, read_whole, too_large};
pub use filler::{is_filler, is_rule};
pub use grid::{Fault, Grid, Row};
pub use head::{Head, TOP_LINES, Table, Top};
pub use header::Header;
pub use lines::{Cursor, Incomplete, Line, Lines, MAX_LINE};
pub use padded::append_start;
pub use rows::Rows;
pub use visible::{SHOWN_BYTES, count, excerpt, list, printable, quoted, quoted_start};

/// Finds a byte that is expected within a few places, as the end of a hand or a rack is. Letting
/// `memchr` choose its routine on every call makes racks take a third longer.
#[inline(always)]
fn find_near(byte: u8, text: &[u8]) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if let Some(finder) = memchr::arch::x86_64::sse2::memchr::One::new(byte) {
        return finder.find(text);
    }
    memchr::memchr(byte, text)
}
