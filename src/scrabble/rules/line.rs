//! A row or column of the board, and the squares of it on which a word may lie.

use std::{iter, ops::Range};

use super::{
    packed_rack::MAX_TILES,
    tile::{BLANK, Kinds, index, kind},
};

/// The most squares in a line: the width of the largest board.
pub const MAX_LINE: usize = 21;

/// The most squares in a run: the width of the usual board.
pub const MAX_RUN: usize = 15;

/// A set of a line's squares, with bit 0 for the first.
pub type Squares = u64;

#[derive(Clone, Debug)]
pub struct BoardLine {
    /// The tile on each square, or [`BLANK`] if it is empty. A run, with room for a whole rack on
    /// each side, is the longest line.
    tiles: [u8; MAX_RUN + 2 * MAX_TILES],
    length: usize,
    /// The squares that hold any letter.
    filled: Squares,
    /// For the [`index`] of each letter, the squares that hold it.
    holding: [Squares; 64],
    /// The squares on which a word may begin.
    starts: Squares,
    /// The squares that may come just after a word. The edge of the board counts as one.
    stops: Squares,
    is_run: bool,
}

impl BoardLine {
    /// Where a word is laid when there is no board: it has room for any rack.
    pub const OPEN: Self = Self {
        tiles: [BLANK; _],
        length: MAX_TILES,
        filled: 0,
        holding: [0; _],
        starts: 1,
        stops: span(1..MAX_TILES + 1),
        is_run: false,
    };

    /// A line as it stands, of up to [`MAX_LINE`] squares.
    pub fn new(tiles: &[u8]) -> Self {
        let mut line = Self { length: tiles.len(), stops: span(1..tiles.len() + 1), ..Self::OPEN };
        line.tiles[..tiles.len()].copy_from_slice(tiles);
        for (square, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != BLANK) {
            line.filled |= 1 << square;
            line.holding[index(tile)] |= 1 << square;
        }
        // A word must reach a letter, and can have none just before or after it. On a line with no
        // letter, the first square does as well as any.
        if line.filled != 0 {
            let (first, last) = (line.filled.trailing_zeros(), line.filled.ilog2());
            line.starts = span(0..last as usize + 1) & !(line.filled << 1);
            line.stops &= !span(0..first as usize) & !line.filled;
        }
        line
    }

    /// A run of up to [`MAX_RUN`] squares that a word must cover, with room at both ends.
    pub fn around(run: &[u8]) -> Self {
        let room = [BLANK; MAX_TILES];
        let line = Self::new(&[&room, run, &room].concat());
        let stops = span(room.len() + run.len()..line.length + 1);
        Self { starts: span(0..room.len() + 1), stops, is_run: true, ..line }
    }

    pub const fn is_run(&self) -> bool {
        self.is_run
    }

    #[inline]
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.length]
    }

    pub const fn starts(&self) -> Squares {
        self.starts
    }

    pub const fn stops(&self) -> Squares {
        self.stops
    }

    pub const fn empty_squares(&self) -> Squares {
        span(0..self.length) & !self.filled
    }

    /// The squares that hold `letter`.
    pub const fn holding(&self, letter: u8) -> Squares {
        self.holding[index(letter)]
    }

    /// The letters that lie anywhere on the line.
    pub fn letters(&self) -> Kinds {
        self.letters_on(self.filled)
    }

    #[inline]
    pub fn letters_on(&self, squares: Squares) -> Kinds {
        each(squares & self.filled).fold(0, |kinds, square| kinds | kind(self.tiles[square]))
    }

    /// The squares from which `word` fits the line, whichever tiles the rack has.
    #[inline]
    pub fn starts_of(&self, word: &[u8]) -> impl Iterator<Item = usize> {
        if word.len() > self.length {
            return each(0);
        }
        let mut starts = self.starts & self.stops >> word.len();
        if self.filled != 0 {
            let mut covering_a_letter = 0;
            for (place, &letter) in word.iter().enumerate() {
                starts &= (!self.filled | self.holding(letter)) >> place;
                covering_a_letter |= self.filled >> place;
            }
            starts &= covering_a_letter;
        }
        each(starts)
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
