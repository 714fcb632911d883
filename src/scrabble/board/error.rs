//! Why a whole board cannot be read, or a move cannot be played on it.

use std::{error::Error, fmt, io};

use super::fault::MoveFault;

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
    /// Adds the number of its line to the error of a move that was read from a file.
    pub(in crate::scrabble) fn on_line(self, number: usize) -> Self {
        match self {
            Self::Move(fault) => Self::Line(number, fault),
            Self::Ambiguous(_, fault) => Self::Ambiguous(Some(number), fault),
            other => other,
        }
    }
}

impl From<MoveFault> for BoardError {
    fn from(fault: MoveFault) -> Self {
        Self::Move(fault.to_string())
    }
}
