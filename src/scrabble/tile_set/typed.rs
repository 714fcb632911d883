//! Racks, lines, runs and patterns as people type them.

use std::{error::Error, fmt};

use unicode_normalization::UnicodeNormalization;

use super::alphabet::Alphabet;
use crate::scrabble::rules::{
    BoardLine, PackedRack, Pattern, RackError,
    line::{MAX_LINE, MAX_RUN},
    packed_rack::{BLANK_KEYS, MAX_BLANKS, MAX_TILES},
    tile::{BLANK, settle_case, to_capitals},
};

/// The ways to type an empty square.
const EMPTY_KEYS: [char; 3] = ['?', '.', '_'];

/// Why some text is not a rack, or not a line, run or pattern of a board.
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
    /// The line has this many squares, which is none or over 21.
    Line(usize),
    /// The pattern is empty.
    EmptyPattern,
    /// The board was made with other tiles than the lexicon.
    OtherTiles,
    /// A whole board cannot have lines or a run too.
    WholeBoard,
    /// The rack has this many tiles, which is too many for a whole board.
    OverSevenTiles(usize),
}

impl fmt::Display for TurnError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::NotATile(c) => format!("{c:?} is not a tile of this set"),
            Self::Brackets => "brackets must hold one tile, as in [CH]".to_owned(),
            Self::Rack(error) => error.to_string(),
            Self::Run => format!("a run is 1 to {MAX_RUN} squares, with a letter among them"),
            Self::Line(found) => format!("a line is 1 to {MAX_LINE} squares, and this has {found}"),
            Self::EmptyPattern => "the pattern is empty".to_owned(),
            Self::OtherTiles => "the board and the word list have different tiles".to_owned(),
            Self::WholeBoard => "a whole board has all its lines, and takes no others".to_owned(),
            Self::OverSevenTiles(found) => {
                format!("a rack on a whole board has at most 7 tiles, and this has {found}")
            }
        })
    }
}

impl Error for TurnError {}

impl Alphabet {
    /// On a rack, each letter is a tile of its own unless brackets join it to others.
    #[inline(always)]
    pub fn rack(&self, text: &str) -> Result<PackedRack, TurnError> {
        // If the result of `any_rack` were returned directly, the compiler would keep the rack in
        // memory and not in registers, even on the quick path.
        let rack = match self.keys.rack(text.as_bytes()) {
            Some(rack) => rack,
            None => self.any_rack(text)?,
        };
        Ok(rack)
    }

    /// Reads a rack that has accents, brackets or a fault.
    fn any_rack(&self, text: &str) -> Result<PackedRack, TurnError> {
        let mut tiles =
            self.read_with_brackets(&String::from_iter(text.nfc()), |loose, tiles| {
                for c in loose.chars() {
                    if BLANK_KEYS.contains(&c) {
                        tiles.push(BLANK);
                    } else {
                        self.encode(c.encode_utf8(&mut [0; 4]), tiles)
                            .map_err(TurnError::NotATile)?;
                    }
                }
                Ok(())
            })?;
        to_capitals(&mut tiles);
        let blanks = tiles.iter().filter(|&&tile| tile == BLANK).count();
        let error = match tiles.len() {
            0 => RackError::Empty,
            count if count > MAX_TILES => RackError::TooManyTiles(count),
            _ if blanks > MAX_BLANKS => RackError::TooManyBlanks(blanks),
            _ => return Ok(PackedRack::new(&tiles)),
        };
        Err(TurnError::Rack(error))
    }

    pub fn line(&self, text: &str, lower_case_is_blank: bool) -> Result<BoardLine, TurnError> {
        // A row of a grid may have dashes for its empty squares. Beside dots, a dash is a slip.
        let text = if text.contains(EMPTY_KEYS) { text } else { &text.replace('-', ".") };
        let mut squares = self.squares(text)?;
        settle_case(&mut squares, lower_case_is_blank);
        if !(1..=MAX_LINE).contains(&squares.len()) {
            return Err(TurnError::Line(squares.len()));
        }
        Ok(BoardLine::alone(&squares))
    }

    /// In a run, brackets may stand round any letters, and change nothing.
    pub fn run(&self, text: &str, lower_case_is_blank: bool) -> Result<BoardLine, TurnError> {
        let mut squares = self.squares(&text.replace(['[', ']'], ""))?;
        settle_case(&mut squares, lower_case_is_blank);
        if squares.len() > MAX_RUN || squares.iter().all(|&square| square == BLANK) {
            return Err(TurnError::Run);
        }
        Ok(BoardLine::around(&squares))
    }

    pub fn pattern(&self, text: &str) -> Result<Pattern, TurnError> {
        if text.is_empty() {
            return Err(TurnError::EmptyPattern);
        }
        let mut pieces = Vec::new();
        for piece in text.split('*') {
            let mut tiles = self.squares(piece)?;
            to_capitals(&mut tiles);
            pieces.push(tiles);
        }
        Ok(Pattern(pieces))
    }

    /// Tiles in their case, with [`BLANK`] for each empty square.
    pub fn squares(&self, text: &str) -> Result<Vec<u8>, TurnError> {
        self.read_with_brackets(text, |loose, tiles| self.push_squares(loose, tiles))
    }

    fn push_squares(&self, text: &str, tiles: &mut Vec<u8>) -> Result<(), TurnError> {
        for (place, letters) in text.split(EMPTY_KEYS).enumerate() {
            if place > 0 {
                tiles.push(BLANK);
            }
            self.encode(letters, tiles).map_err(TurnError::NotATile)?;
        }
        Ok(())
    }

    /// Reads one tile from each pair of brackets, and leaves the text round them to `read_loose`.
    fn read_with_brackets(
        &self,
        text: &str,
        read_loose: impl Fn(&str, &mut Vec<u8>) -> Result<(), TurnError>,
    ) -> Result<Vec<u8>, TurnError> {
        let (mut tiles, mut rest) = (Vec::new(), text);
        while let Some((loose, opened)) = rest.split_once('[') {
            read_loose(loose, &mut tiles)?;
            let (inside, after) = opened.split_once(']').ok_or(TurnError::Brackets)?;
            let count_before = tiles.len();
            self.push_squares(if inside == "*" { "?" } else { inside }, &mut tiles)?;
            if tiles.len() != count_before + 1 {
                return Err(TurnError::Brackets);
            }
            rest = after;
        }
        read_loose(rest, &mut tiles)?;
        Ok(tiles)
    }
}
