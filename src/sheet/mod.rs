//! Sheets: rows of cells under a header, as people type them and as spreadsheets save them.

mod cells;
mod csv;
mod filler;
mod grid;
mod head;
mod header;
mod rows;
#[cfg(feature = "cli")]
pub mod stream;
#[cfg(test)]
mod tests;

pub use cells::{Cells, SEPARATORS, is_padding, trim_padding};
pub use csv::write_row;
pub use filler::{is_filler, is_rule};
pub use grid::{Row, RowFault, SheetGrid};
pub use head::{FileKind, Head, TOP_LINES, Top};
pub use header::Header;
pub use rows::Rows;
