//! Sheets: rows of cells under a header, as people type them and as spreadsheets save them.
//!
//! Reading goes from the small to the large. `cells` splits one row, and `grid` joins the lines of
//! a row that has several. `head` finds the titles and the `header`, and `rows` gives the data
//! below them, without the `filler`. `stream` does all that for input that is still arriving.

mod cells;
mod csv;
mod filler;
mod grid;
mod head;
mod header;
#[cfg(feature = "cli")]
pub mod record;
mod rows;
#[cfg(feature = "cli")]
pub mod stream;
#[cfg(test)]
mod tests;

pub use cells::{Cells, SEPARATORS, is_padding, trim_padding};
pub use csv::write_row;
pub use filler::{is_filler, is_rule, is_slash_comment};
pub use grid::{Row, RowFault, SheetGrid};
pub use head::{FileKind, Head, TOP_LINES, Top};
pub use header::{Header, column_named};
pub use rows::Rows;
