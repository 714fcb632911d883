//! Why a whole board cannot be read, or a move cannot be played on it.

use std::{error::Error, fmt, io};

use super::at::Spot;

/// Why a whole [`Board`](super::Board) cannot be read, or a move cannot be played on it.
#[derive(Debug)]
#[non_exhaustive]
pub enum BoardError {
    /// The input is not text, is over 1 MiB, or cannot be read.
    Unreadable(io::Error),
    /// The line with this number has this fault.
    Line(usize, String),
    /// The move cannot be played, for this reason.
    Move(String),
    /// A typed move, on the line with this number if it is in a file, may be meant with blanks or
    /// without. The text says how to write each.
    Ambiguous(Option<usize>, String),
    /// The board has lines or a run, so it cannot be a whole board too.
    HasLines,
    /// The board was made with other tiles than the lexicon.
    OtherTiles,
    /// A review was asked of a grid or a position, which has no turns.
    NotARecord,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => f.pad(&error.to_string()),
            Self::Line(number, fault) | Self::Ambiguous(Some(number), fault) => {
                f.pad(&format!("line {number}: {fault}"))
            }
            Self::Move(fault) | Self::Ambiguous(None, fault) => f.pad(fault),
            Self::HasLines => f.pad("a board of lines or a run cannot be a whole board too"),
            Self::OtherTiles => f.pad("the board and the word list have different tiles"),
            Self::NotARecord => f.pad(
                "it has no turns to review; give a GCG record, or moves such as \"8D WINDY\", one \
                 to a line",
            ),
        }
    }
}

impl Error for BoardError {}

impl BoardError {
    /// The same fault of a move, when the move is on the line of a file with this number.
    pub(in crate::scrabble) fn on_line(self, number: usize) -> Self {
        match self {
            Self::Move(fault) => Self::Line(number, fault),
            Self::Ambiguous(_, fault) => Self::Ambiguous(Some(number), fault),
            other => other,
        }
    }
}

/// Turns a fault into the error of the line with this number.
pub fn on_line(number: usize) -> impl Fn(String) -> BoardError {
    move |fault| BoardError::Line(number, fault)
}

/// The fault that `letter`, which is written for the square `spot`, is no tile.
pub fn not_a_tile(letter: char, spot: impl fmt::Display) -> String {
    if letter == char::REPLACEMENT_CHARACTER {
        format!("the letter for {spot} cannot be read; save the file as UTF-8")
    } else {
        format!("{letter:?}, for {spot}, is not a tile of this set; correct it, or change the set")
    }
}

pub fn third_blank(spot: Spot) -> String {
    format!(
        "{spot} has a third blank, and a set has two; write in capitals each tile that is no blank"
    )
}
