//! How the `scrabble` commands write racks, moves and boards.

pub mod board_rows;
pub mod drawing;
pub mod equity;
pub mod listing;
mod points_text;
pub mod rack_rows;
pub mod winning;
pub mod wrapping;

use crate::scrabble::{Lexicon, Turn};

const INVALID_RACK: &str = "Sorry, that is an invalid rack.\n";

/// Writes the rows that answer racks.
pub trait RowWriter: Sync {
    /// What stands above the rows.
    fn header(&self) -> Vec<u8>;

    /// Appends each turn's row, with its best word. Returns whether any word has only one letter.
    fn write_best(&self, lexicon: &Lexicon, turns: &[Turn<'_>], out: &mut Vec<u8>) -> bool;

    /// The row for text that is not a rack, which keeps the output in step with the input.
    fn invalid(&self, typed: &str, cause: &str) -> Vec<u8>;
}
