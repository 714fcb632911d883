//! Why a file is no tile set.

use std::{error::Error, fmt, io};

use crate::{
    scrabble::rules::{layout::SIDE, packed_rack::MAX_BLANKS, tile::MAX_KINDS},
    text::excerpt,
};

pub const GOOD_TILE: &str = "A 1";
pub const GOOD_TILE_WITH_COUNT: &str = "A 1 9";

/// Why there is no [`TileSet`](super::TileSet).
#[derive(Debug)]
#[non_exhaustive]
pub enum TileSetError {
    /// The input is not text, is over the size limit, or cannot be read.
    Unreadable(io::Error),
    /// It names no tile.
    Empty,
    /// The line with this number has this fault.
    Line(usize, String),
}

impl fmt::Display for TileSetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Unreadable(error) => error.to_string(),
            Self::Empty => format!("it has no tiles: give each a line, such as \"{GOOD_TILE}\""),
            Self::Line(number, fault) => format!("line {number}: {fault}"),
        })
    }
}

impl Error for TileSetError {}

/// What is wrong with one line of a tile set's file.
#[derive(Debug, thiserror::Error)]
pub enum TileFileFault {
    #[error("\"{}\" is not {wanted}; a good line is \"{good_line}\"", excerpt(.found))]
    Unwanted { found: String, wanted: String, good_line: String },
    #[error("a board has {SIDE} rows, and this has {0}")]
    RowCount(usize),
    #[error("a set has at most {MAX_KINDS} tiles")]
    TooManyTiles,
    #[error("{} is given twice; give it one line, such as \"{}\"", excerpt(.key), excerpt(.line))]
    Repeated { key: String, line: String },
    #[error(
        "only one of {} and the tile before it has a count for the bag; give every tile one, as in \
         \"{GOOD_TILE_WITH_COUNT}\", or none",
        excerpt(.0)
    )]
    CountForSome(String),
    #[error("\"{}\" is beyond the last column of the header", excerpt(.0))]
    Unheaded(String),
    #[error(
        "the column \"{}\" has numbers; call it \"count\" if they are how many the bag has, or else \
         remove it",
        excerpt(.0)
    )]
    UnknownColumn(String),
    #[error(
        "a header stands above the tiles, and names the columns \"letter\" and \"value\"; put # \
         before a title, and write a tile like \"{GOOD_TILE}\""
    )]
    NotAHeader,
    #[error("every set has {MAX_BLANKS} blanks, which are worth 0")]
    OtherBlanks,
    #[error("the file must be saved as UTF-8")]
    NotUtf8,
    #[error("give both cases of {}, in as many letters each, as in \"İ/i 1\"", excerpt(.0))]
    UnequalCases(String),
}

/// The fault that `found` is not what was `wanted`, with a line that would do.
pub fn is_not(found: &str, wanted: &str, good_line: &str) -> TileFileFault {
    TileFileFault::Unwanted {
        found: found.into(),
        wanted: wanted.into(),
        good_line: good_line.into(),
    }
}
