//! A move as players write it, such as `8D WINDY`, `N2 R(E)FLEX` or `N2 R.FLEX`.

use super::{at::At, error::not_a_tile};
use crate::{
    scrabble::{
        rules::tile::BLANK,
        tile_set::{Alphabet, TurnError, fields},
    },
    text::excerpt,
};

pub const EXAMPLE: &str = "8D WINDY";

/// A move that has been read, but not yet tried on a board. It has at least one square.
pub struct WrittenMove {
    pub at: At,
    pub squares: Vec<WrittenSquare>,
}

pub struct WrittenSquare {
    /// In the case in which it was written, or [`BLANK`] for a dot.
    pub tile: u8,
    /// Whether a dot or round brackets say that the tile was there before.
    pub is_down: bool,
}

impl WrittenMove {
    /// A line that holds one move, and perhaps its points.
    pub fn of_line(line: &str, alphabet: &Alphabet) -> Result<Self, String> {
        let mut fields = fields(line);
        let (Some(at), Some(word)) =
            (fields.next().filter(|at| At::is_shape_of(at)), fields.next())
        else {
            let line = excerpt(line);
            return Err(format!(
                "\"{line}\" is not a square and a word; write it like \"{EXAMPLE}\""
            ));
        };
        if let Some(extra) = fields.find(|field| !is_points(field)) {
            return Err(format!(
                "\"{}\" follows the word at {at}, where only points may; give each move a line, \
                 and put # before a remark",
                excerpt(extra)
            ));
        }
        Self::new(at, word, alphabet)
    }

    pub fn new(at: &str, word: &str, alphabet: &Alphabet) -> Result<Self, String> {
        let at = At::parse(at).ok_or_else(|| {
            format!("{} is off the board; rows are 1 to 15, and columns A to O", excerpt(at))
        })?;
        let mut written = Self { at, squares: Vec::new() };
        let mut rest = word;
        while let Some((new, opened)) = rest.split_once('(') {
            let Some((down, after)) = opened.split_once(')') else {
                return Err(format!("the word at {at} has a ( with no ); close it"));
            };
            written.add(new, false, alphabet)?;
            written.add(down, true, alphabet)?;
            rest = after;
        }
        written.add(rest, false, alphabet)?;
        if written.squares.is_empty() {
            return Err(format!("{at} has no word; write it like \"{EXAMPLE}\""));
        }
        Ok(written)
    }

    fn add(&mut self, text: &str, is_down: bool, alphabet: &Alphabet) -> Result<(), String> {
        let word = format_args!("the word at {}", self.at);
        // On a line, these two are empty squares. In a move, their writer would mean a blank.
        if let Some(mark) = text.chars().find(|c| matches!(c, '?' | '_')) {
            return Err(format!("{word} has a {mark}; write a blank as its letter, in lower case"));
        }
        let tiles = alphabet.squares(text).map_err(|error| match error {
            TurnError::NotATile(letter) => not_a_tile(letter, word),
            _ => format!("in {word}, {error}"),
        })?;
        let square = |tile| WrittenSquare { tile, is_down: is_down || tile == BLANK };
        self.squares.extend(tiles.into_iter().map(square));
        Ok(())
    }

    pub fn tiles_mut(&mut self) -> impl Iterator<Item = &mut u8> {
        self.squares.iter_mut().map(|square| &mut square.tile)
    }
}

/// Whether a field is part of a score, as in `+32 32`, `(32)` or `32 points`.
fn is_points(field: &str) -> bool {
    let field = field.trim_matches(['(', ')']);
    let is_number = field.parse::<f64>().is_ok() && field.ends_with(|c: char| c.is_ascii_digit());
    is_number || ["points", "point", "pts"].iter().any(|word| field.eq_ignore_ascii_case(word))
}
