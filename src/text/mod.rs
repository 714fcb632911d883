//! Text as people save it, on the way in, and safe to show, on the way out.

mod cells;
mod decode;
mod lines;
#[cfg(test)]
mod tests;
mod visible;

pub use cells::{Cells, SEPARATORS, is_filler, is_padding, trim_padding, write_row};
pub use decode::{open, read_whole, too_large};
pub use lines::{Line, Lines, MAX_LINE, split_lines};
pub use visible::{SHOWN_BYTES, count, excerpt, printable, quoted, quoted_start};
