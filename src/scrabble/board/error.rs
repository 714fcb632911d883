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
    /// The board has lines or a run, so it cannot be a whole board too.
    HasLines,
    /// The board was made with other tiles than the lexicon.
    OtherTiles,
    /// A review was asked of something that is no GCG record, and so has no racks.
    NotARecord,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => f.pad(&error.to_string()),
            Self::Line(number, fault) => f.pad(&format!("line {number}: {fault}")),
            Self::Move(fault) => f.pad(fault),
            Self::HasLines => f.pad("a board of lines or a run cannot be a whole board too"),
            Self::OtherTiles => f.pad("the board and the word list have different tiles"),
            Self::NotARecord => f.pad(
                "a review needs each turn's rack, which only a GCG record has; write each turn \
                 like \">ann: DINNVWY 8D WINDY +32 32\"",
            ),
        }
    }
}

impl Error for BoardError {}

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
