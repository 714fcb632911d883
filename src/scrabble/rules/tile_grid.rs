//! The tiles of a whole board, seen as thirty lines: the rows from the top, and then the columns
//! from the left.

use std::{array, ops::Range};

use super::{
    bits::each_bit,
    layout::{Layout, Premium, SIDE},
    line::{BoardLine, Crossing, LineKind, LineSquare},
    tile::BLANK,
};

pub const LINES: usize = 2 * SIDE;

const CENTRE: usize = SIDE / 2;

/// Some squares of a line, with a bit for each.
pub type Places = u64;

/// Every tile is kept twice, in its row and in its column, so that the two are read alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileGrid {
    /// [`BLANK`] where a square is empty.
    lines: [[u8; SIDE]; LINES],
    /// The squares of each line that have a tile.
    filled: [u16; LINES],
}

/// The line that crosses `line` at `place`, and the place of that square on it.
#[inline]
pub const fn across(line: usize, place: usize) -> (usize, usize) {
    if line < SIDE { (SIDE + place, line) } else { (place, line - SIDE) }
}

impl TileGrid {
    pub const EMPTY: Self = Self { lines: [[BLANK; SIDE]; LINES], filled: [0; LINES] };

    pub fn of_rows(rows: &[[u8; SIDE]; SIDE]) -> Self {
        let mut grid = Self::EMPTY;
        grid.set_rows(rows);
        grid
    }

    pub const fn kind(line: usize) -> LineKind {
        if line < SIDE { LineKind::Row(line) } else { LineKind::Column(line - SIDE) }
    }

    pub fn rows(&self) -> &[[u8; SIDE]; SIDE] {
        self.lines.first_chunk().expect("the rows come first")
    }

    /// Changes the tiles to those of `rows`.
    pub fn set_rows(&mut self, rows: &[[u8; SIDE]; SIDE]) {
        for (row, tiles) in rows.iter().enumerate() {
            for column in each_bit(differences(&self.lines[row], tiles)) {
                self.set(row, column, tiles[column]);
            }
        }
    }

    /// Puts a tile on one square, or empties it for [`BLANK`].
    #[inline]
    pub fn set(&mut self, line: usize, place: usize, tile: u8) {
        for (line, place) in [(line, place), across(line, place)] {
            self.lines[line][place] = tile;
            self.filled[line] &= !(1 << place);
            self.filled[line] |= u16::from(tile != BLANK) << place;
        }
    }

    #[inline]
    pub const fn tiles(&self, line: usize) -> &[u8; SIDE] {
        &self.lines[line]
    }

    pub fn line(&self, line: usize, layout: &Layout) -> BoardLine {
        let squares = (0..SIDE).map(|place| self.square(line, place, layout));
        BoardLine { squares: squares.collect(), kind: Self::kind(line) }
    }

    #[inline]
    pub fn square(&self, line: usize, place: usize, layout: &Layout) -> LineSquare {
        let (tile, (line_across, place_across)) = (self.lines[line][place], across(line, place));
        let word = self.run_through(line_across, place_across);
        let is_crossed = tile == BLANK && word.len() > 1;
        let (start, end) = if is_crossed { (word.start as u8, word.end as u8) } else { (0, 0) };
        let is_start = (place, place_across) == (CENTRE, CENTRE) && self.is_empty();
        let mark = if line < SIDE { layout[line][place] } else { layout[place][place_across] };
        LineSquare {
            tile,
            premium: Premium::of(mark).unwrap_or(Premium::NONE),
            crossing: Crossing { line: self.lines[line_across], start, end },
            is_anchor: tile != BLANK || is_crossed || is_start,
        }
    }

    /// For each line, the squares that are not as they were on the board `before`: those whose tile
    /// has changed, and the empty ones at the ends of the words that run across those.
    pub fn changes_since(&self, before: &Self) -> [Places; LINES] {
        let mut changed = [0; LINES];
        let mut note = |(line, place): (usize, usize)| changed[line] |= 1 << place;
        for row in 0..SIDE {
            for column in each_bit(differences(&self.lines[row], &before.lines[row])) {
                for (line, place) in [(row, column), across(row, column)] {
                    note((line, place));
                    let word = self.run_through(line, place);
                    let ends = [word.start.wrapping_sub(1), word.end];
                    ends.into_iter()
                        .filter(|&end| end < SIDE)
                        .for_each(|end| note(across(line, end)));
                }
            }
        }
        if self.is_empty() != before.is_empty() {
            [CENTRE, SIDE + CENTRE].into_iter().for_each(|line| note((line, CENTRE)));
        }
        changed
    }

    fn is_empty(&self) -> bool {
        self.filled == [0; LINES]
    }

    /// The square at `place`, with the tiles that touch it along `line` without a gap.
    #[inline]
    pub fn run_through(&self, line: usize, place: usize) -> Range<usize> {
        let filled = u32::from(self.filled[line]);
        let before = (filled << (u32::BITS as usize - 1 - place) << 1).leading_ones() as usize;
        let after = (filled >> place >> 1).trailing_ones() as usize;
        place - before..place + 1 + after
    }
}

/// The squares on which two lines have different tiles.
#[inline]
fn differences(one: &[u8; SIDE], other: &[u8; SIDE]) -> Places {
    if one == other {
        return 0;
    }
    let differs: [bool; SIDE] = array::from_fn(|place| one[place] != other[place]);
    differs.into_iter().rfold(0, |later, differs| later << 1 | Places::from(differs))
}
