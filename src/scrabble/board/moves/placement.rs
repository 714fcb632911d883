//! Where a move lies on a single line.

use std::fmt;

use crate::scrabble::{
    rules::{BoardLine, Laid},
    tile_set::Alphabet,
};

/// Where a [`Move`](super::Move) goes. It displays as its line with the word on it.
///
/// ```
/// use bestplay::scrabble::{Lexicon, TileSet};
///
/// let lexicon = Lexicon::from_words(["age"], TileSet::english())?;
/// let best = lexicon.turn("ae")?.line("G...")?.line("...G..X")?.best().unwrap();
/// let place = best.placement().unwrap();
/// assert_eq!((place.line(), place.square()), (2, 3));
/// assert_eq!(format!("|{place:>9}|"), "|  ..AGE.X|");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    line: usize,
    square: usize,
    shown: String,
}

impl Placement {
    pub(super) fn new(laid: &Laid, line: &BoardLine, alphabet: &Alphabet) -> Self {
        let (mut squares, start) = (Vec::from_iter(line.tiles()), usize::from(laid.square));
        squares[start..][..laid.length].copy_from_slice(laid.tiles());
        let shown = alphabet.decode_apart(&squares, ".");
        Self { line: laid.line as usize + 1, square: start + 1, shown }
    }

    /// Which line the word is on, counted from 1 in the order that the lines were given.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The square of the word's first tile, counted from 1.
    pub const fn square(&self) -> usize {
        self.square
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.shown)
    }
}
