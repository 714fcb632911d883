//! Where a word begins on a whole board, and which way it goes.

use std::{fmt, iter};

use crate::scrabble::rules::layout::SIDE;

/// Where a word begins on a whole board, and which way it goes. It displays as players write it:
/// `8D` goes across from row 8, column D, and `D8` goes down from there.
///
/// ```
/// use bestplay::scrabble::{Board, Lexicon, TileSet};
///
/// let english = Lexicon::built_in(TileSet::english()).unwrap();
/// let at = english.score(&Board::whole(TileSet::english()), "h4 windy")?.at().unwrap();
/// assert_eq!((at.row(), at.column(), at.is_down()), (4, 'H', true));
/// assert_eq!(at.to_string(), "H4");
/// # Ok::<(), bestplay::scrabble::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct At {
    pub(in crate::scrabble) spot: Spot,
    pub(in crate::scrabble) is_down: bool,
}

/// One square, counted from 0. It displays as `H8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

impl Spot {
    pub const CENTRE: Self = Self { row: SIDE / 2, column: SIDE / 2 };
}

impl At {
    /// From 1 at the top to 15.
    pub const fn row(self) -> usize {
        self.spot.row + 1
    }

    /// From `A` on the left to `O`.
    pub const fn column(self) -> char {
        (b'A' + self.spot.column as u8) as char
    }

    /// Whether the word goes down, and not across.
    pub const fn is_down(self) -> bool {
        self.is_down
    }

    /// The `square`th square of a row, or of a column if `is_down`.
    pub(in crate::scrabble) const fn along(is_down: bool, line: usize, square: usize) -> Self {
        let (row, column) = if is_down { (square, line) } else { (line, square) };
        Self { spot: Spot { row, column }, is_down }
    }

    /// Which row or column the word is in, and its first square there.
    pub(in crate::scrabble) const fn line_and_square(self) -> (usize, usize) {
        let Spot { row, column } = self.spot;
        if self.is_down { (column, row) } else { (row, column) }
    }

    /// The square that is `steps` further on, or back, if that is on the board.
    pub(in crate::scrabble) fn step(self, steps: isize) -> Option<Self> {
        let (line, square) = self.line_and_square();
        let square = square.checked_add_signed(steps).filter(|&square| square < SIDE)?;
        Some(Self::along(self.is_down, line, square))
    }

    /// This square, and each after it up to the edge of the board.
    pub(in crate::scrabble) fn onward(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |at| at.step(1))
    }

    /// The same square, going the other way.
    pub(in crate::scrabble) const fn turned(self) -> Self {
        Self { is_down: !self.is_down, ..self }
    }

    /// Whether `text` is a number and a letter, in either order, even if that is off the board.
    pub(crate) fn is_shape_of(text: &str) -> bool {
        split(text).is_some()
    }

    pub(in crate::scrabble) fn parse(text: &str) -> Option<Self> {
        let (number, letter, is_down) = split(text)?;
        let row = number.parse::<usize>().ok()?.checked_sub(1)?;
        let column = usize::from(letter.to_ascii_uppercase() - b'A');
        (row < SIDE && column < SIDE).then_some(Self { spot: Spot { row, column }, is_down })
    }
}

/// The number, the letter, and whether the letter comes first.
fn split(text: &str) -> Option<(&str, u8, bool)> {
    let (number, letter, is_down) = match *text.as_bytes() {
        [letter, ..] if letter.is_ascii_alphabetic() => (&text[1..], letter, true),
        [.., letter] if letter.is_ascii_alphabetic() => (&text[..text.len() - 1], letter, false),
        _ => return None,
    };
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some((number, letter, is_down))
}

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (self.row(), self.column());
        f.pad(&if self.is_down { format!("{column}{row}") } else { format!("{row}{column}") })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        At { spot: *self, is_down: true }.fmt(f)
    }
}
