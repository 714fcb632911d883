//! Racks and runs as people type them.

use std::{error::Error, fmt};

use unicode_normalization::UnicodeNormalization;

use super::spelling::Alphabet;
use crate::scrabble::rules::{
    Rack, RackError,
    position::MAX_RUN,
    tile::{BLANK, FIRST, LOWER},
};

/// Why some text is not a rack, or not a run of letters on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TurnError {
    /// The set has no tile for this.
    NotATile(char),
    /// A bracket is not closed, or does not hold one tile.
    Brackets,
    /// The rack is empty, or has too many tiles or blanks.
    Rack(RackError),
    /// The run has no letter, or is longer than a board is wide.
    Run,
}

impl fmt::Display for TurnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotATile(c) => write!(f, "{c:?} is not a tile of this set"),
            Self::Brackets => write!(f, "brackets must hold one tile, as in [CH]"),
            Self::Rack(error) => error.fmt(f),
            Self::Run => write!(f, "a run is 1 to {MAX_RUN} squares, with a letter among them"),
        }
    }
}

impl Error for TurnError {}

impl Alphabet {
    /// On a rack, letters are apart unless brackets join them.
    pub fn rack(&self, text: &str) -> Result<Vec<u8>, TurnError> {
        let (mut tiles, text) = (Vec::new(), String::from_iter(text.nfc()));
        let mut rest = &text[..];
        while let Some(next) = rest.chars().next() {
            let (piece, after) = match next {
                '[' => rest[1..].split_once(']').ok_or(TurnError::Brackets)?,
                _ => rest.split_at(next.len_utf8()),
            };
            let more = if piece == "*" { vec![BLANK] } else { self.squares(piece)? };
            if next == '[' && more.len() != 1 {
                return Err(TurnError::Brackets);
            }
            tiles.extend(more.into_iter().map(|tile| tile & !LOWER));
            rest = after;
        }
        let error = match (tiles.len(), tiles.iter().filter(|&&tile| tile == BLANK).count()) {
            (0, _) => RackError::Empty,
            (count, _) if count > Rack::MAX_TILES => RackError::TooManyTiles(count),
            (_, blanks) if blanks > Rack::MAX_BLANKS => RackError::TooManyBlanks(blanks),
            _ => return Ok(tiles),
        };
        Err(TurnError::Rack(error))
    }

    /// A letter in lower case among capitals is a blank.
    pub fn run(&self, text: &str) -> Result<Vec<u8>, TurnError> {
        let mut squares = self.squares(&text.replace(['[', ']'], ""))?;
        if squares.len() > MAX_RUN || squares.iter().all(|&square| square == BLANK) {
            return Err(TurnError::Run);
        }
        if !squares.iter().any(|square| (FIRST..LOWER).contains(square)) {
            squares.iter_mut().for_each(|square| *square &= !LOWER);
        }
        Ok(squares)
    }

    /// Tiles in their case, with a blank for each `?`, `.` or `_`.
    pub fn squares(&self, text: &str) -> Result<Vec<u8>, TurnError> {
        let mut squares = Vec::new();
        for (place, letters) in text.split(['?', '.', '_']).enumerate() {
            squares.extend((place > 0).then_some(BLANK));
            self.encode(letters, &mut squares).map_err(TurnError::NotATile)?;
        }
        Ok(squares)
    }
}
