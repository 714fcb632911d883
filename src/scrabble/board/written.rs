//! A move as players write it, such as `8D WINDY`, `N2 R(E)FLEX` or `N2 R.FLEX`.

use super::{at::At, fault::MoveFault, moves::Move};
use crate::scrabble::{
    rules::tile::{BLANK, LOWER},
    tile_set::Alphabet,
};

/// A move that has been read, but not yet tried on a board. It has at least one square.
#[derive(Clone)]
pub struct WrittenMove {
    pub at: At,
    pub squares: Vec<WrittenSquare>,
    /// Whether the letter of its column was written in capitals.
    pub has_capital_column: bool,
}

#[derive(Clone)]
pub struct WrittenSquare {
    /// In the case in which it was written, or [`BLANK`] for a dot.
    pub tile: u8,
    /// Whether a dot or round brackets say that the tile was there before.
    pub is_down: bool,
}

impl WrittenMove {
    /// A move that was found or scored on a whole board.
    pub fn of_move(played: &Move, alphabet: &Alphabet) -> Result<Self, MoveFault> {
        let word = played.tiles_of_words(alphabet).into_iter().next();
        let word = word.filter(|word| alphabet.decode(word) == played.word());
        let Some((at, word)) = played.at().zip(word) else {
            return Err(MoveFault::NotOfThisBoard(played.to_string()));
        };
        let squares = word.into_iter().map(|tile| WrittenSquare { tile, is_down: false });
        Ok(Self { at, squares: squares.collect(), has_capital_column: true })
    }

    pub fn new(at: &str, word: &str, alphabet: &Alphabet) -> Result<Self, MoveFault> {
        let has_capital_column = at.contains(char::is_uppercase);
        let at = At::parse(at).ok_or_else(|| MoveFault::OffBoard(at.to_owned()))?;
        let mut written = Self { at, squares: Vec::new(), has_capital_column };
        let mut rest = word;
        while let Some((new, opened)) = rest.split_once('(') {
            let (down, after) = opened.split_once(')').ok_or(MoveFault::OpenBracket(at))?;
            written.add(new, false, alphabet)?;
            written.add(down, true, alphabet)?;
            rest = after;
        }
        written.add(rest, false, alphabet)?;
        if written.squares.is_empty() {
            return Err(MoveFault::NoWord(at));
        }
        Ok(written)
    }

    fn add(&mut self, text: &str, is_down: bool, alphabet: &Alphabet) -> Result<(), MoveFault> {
        let place = || format!("the word at {}", self.at);
        // On a line, `?` and `_` are empty squares. In a move, their writer would mean a blank.
        if let Some(mark) = text.chars().find(|c| matches!(c, '?' | '_')) {
            return Err(MoveFault::BlankWithoutLetter { place: place(), mark });
        }
        let tiles =
            alphabet.squares(text).map_err(|error| MoveFault::of_letters(error, place()))?;
        let square = |tile| WrittenSquare { tile, is_down: is_down || tile == BLANK };
        self.squares.extend(tiles.into_iter().map(square));
        Ok(())
    }

    /// For each letter that is spelled, whether it is a capital.
    pub fn capitals(&self) -> impl Iterator<Item = bool> {
        let letters = self.squares.iter().filter(|square| square.tile != BLANK);
        letters.map(|square| square.tile & LOWER == 0)
    }

    pub fn in_capitals(&self) -> Self {
        let mut capitals = self.clone();
        capitals.squares.iter_mut().for_each(|square| square.tile &= !LOWER);
        capitals
    }
}
