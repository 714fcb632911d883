//! A row or column of the board, and the squares of it on which a word may lie.

use std::{iter, ops::Range};

use super::{
    packed_rack::MAX_TILES,
    tile::{self, BLANK, Kinds, LOWER},
};

/// The most squares in a line: the width of the largest board.
pub const MAX_LINE: usize = 21;

/// The most squares in a run: the width of the usual board.
pub const MAX_RUN: usize = 15;

/// A set of a line's squares, with bit 0 for the first.
pub type Squares = u64;

#[derive(Clone, Debug)]
pub struct Line {
    /// The tile on each square, or [`BLANK`] if it is empty. A run, with room for a whole rack on
    /// each side, is the longest line.
    tiles: [u8; MAX_RUN + 2 * MAX_TILES],
    length: usize,
    /// The squares that hold a letter.
    filled: Squares,
    /// The squares on which a word may begin.
    starts: Squares,
    /// The squares that every word must cover. Only a run has any.
    required: Squares,
}

impl Line {
    /// Where a word is laid when there is no board: it has room for any rack.
    pub const OPEN: Self =
        Self { tiles: [BLANK; _], length: MAX_TILES, filled: 0, starts: 1, required: 0 };

    /// A line as it stands, of up to [`MAX_LINE`] squares.
    pub fn new(tiles: &[u8]) -> Self {
        let mut line = Self { length: tiles.len(), ..Self::OPEN };
        line.tiles[..tiles.len()].copy_from_slice(tiles);
        for (square, &tile) in tiles.iter().enumerate() {
            line.filled |= Squares::from(tile != BLANK) << square;
        }
        // A word must reach a letter, and cannot begin just after one. On a line with no letter,
        // the first square does as well as any.
        if let Some(last_letter) = line.filled.checked_ilog2() {
            line.starts = span(0..last_letter as usize + 1) & !(line.filled << 1);
        }
        line
    }

    /// A run of up to [`MAX_RUN`] squares that a word must cover, with room at both ends.
    pub fn around(run: &[u8]) -> Self {
        let room = [BLANK; MAX_TILES];
        Self {
            starts: span(0..room.len() + 1),
            required: span(room.len()..room.len() + run.len()),
            ..Self::new(&[&room, run, &room].concat())
        }
    }

    pub const fn is_run(&self) -> bool {
        self.required != 0
    }

    #[inline]
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.length]
    }

    pub const fn starts(&self) -> Squares {
        self.starts
    }

    pub const fn empty_squares(&self) -> Squares {
        span(0..self.length) & !self.filled
    }

    /// The letters that lie anywhere on the line.
    pub fn letters(&self) -> Kinds {
        self.letters_on(self.filled)
    }

    #[inline]
    pub fn letters_on(&self, squares: Squares) -> Kinds {
        each(squares & self.filled).fold(0, |kinds, square| kinds | tile::kind(self.tiles[square]))
    }

    /// Those of `squares` that hold `letter`.
    pub fn holding(&self, letter: u8, squares: Squares) -> Squares {
        each(squares & self.filled)
            .filter(|&square| self.tiles[square] & !LOWER == letter)
            .fold(0, |holding, square| holding | 1 << square)
    }

    /// The squares from which `word` fits the line, whichever tiles the rack has.
    #[inline]
    pub fn starts_of(&self, word: &[u8]) -> impl Iterator<Item = usize> {
        each(self.starts).filter(|&start| self.fits(word, start))
    }

    #[inline]
    fn fits(&self, word: &[u8], start: usize) -> bool {
        let end = start + word.len();
        if end > self.length {
            return false;
        }
        let covered = span(start..end);
        let touches_next_letter = self.filled & 1 << end != 0;
        let misses_every_letter = self.filled != 0 && covered & self.filled == 0;
        if touches_next_letter || misses_every_letter || self.required & !covered != 0 {
            return false;
        }
        each(covered & self.filled)
            .all(|square| self.tiles[square] & !LOWER == word[square - start])
    }
}

#[inline]
const fn span(squares: Range<usize>) -> Squares {
    (1 << squares.end) - (1 << squares.start)
}

/// The squares of a set, from first to last.
#[inline]
fn each(mut squares: Squares) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let first = squares.trailing_zeros() as usize;
        squares &= squares.checked_sub(1)?;
        Some(first)
    })
}
