//! The lines on which a word may lie, whether they were given one by one or make up a whole board.

use std::borrow::Cow;

use super::{
    layout::{Layout, SIDE},
    line::{BoardLine, LineKind, LineSquare},
    tile_grid::{LINES, TileGrid},
};

/// Each line is known by its number, counted from 0.
#[derive(Clone, Copy)]
pub enum BoardLines<'a> {
    Given(&'a [BoardLine]),
    /// The squares of a whole board are worked out only when they are asked for.
    Whole(&'a TileGrid, &'a Layout),
}

impl<'a> BoardLines<'a> {
    pub const NONE: Self = Self::Given(&[]);

    #[inline]
    pub const fn count(self) -> usize {
        match self {
            Self::Given(lines) => lines.len(),
            Self::Whole(..) => LINES,
        }
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.count() == 0
    }

    #[inline]
    pub const fn is_whole(self) -> bool {
        matches!(self, Self::Whole(..))
    }

    pub const fn kind(self, line: usize) -> LineKind {
        match self {
            Self::Given(lines) => lines[line].kind,
            Self::Whole(..) => TileGrid::kind(line),
        }
    }

    /// How many squares a line has.
    pub const fn length(self, line: usize) -> usize {
        match self {
            Self::Given(lines) => lines[line].squares.len(),
            Self::Whole(..) => SIDE,
        }
    }

    #[inline]
    pub fn square(self, line: usize, place: usize) -> LineSquare {
        match self {
            Self::Given(lines) => lines[line].squares[place],
            Self::Whole(grid, layout) => grid.square(line, place, layout),
        }
    }

    pub fn get(self, line: usize) -> Option<Cow<'a, BoardLine>> {
        match self {
            Self::Given(lines) => lines.get(line).map(Cow::Borrowed),
            Self::Whole(grid, layout) => {
                (line < LINES).then(|| Cow::Owned(grid.line(line, layout)))
            }
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Cow<'a, BoardLine>> {
        (0..).map_while(move |line| self.get(line))
    }

    /// Sorts the places of one word that score the same, the preferred one first. The word begins
    /// on the square `start` of the `line`.
    pub const fn precedence(self, line: usize, start: usize) -> (u8, usize, usize) {
        match self.kind(line) {
            LineKind::Alone | LineKind::Row(_) => (0, line, start),
            LineKind::Column(column) => (1, start, column),
            // The later the word begins, the earlier in it the run is.
            LineKind::Run => (1, line, self.length(line) - start),
        }
    }
}
