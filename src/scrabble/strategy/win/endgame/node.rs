//! A position of an endgame, and the keys by which the search knows it and its lines again.

use std::ops::Range;

use super::memo::MemoKey;
use crate::scrabble::{
    board::{LineMove, Part},
    rules::{
        layout::SIDE,
        scramble,
        tile_grid::{LINES, TileGrid, across},
    },
};

#[derive(Clone)]
pub struct Node {
    pub grid: TileGrid,
    /// What each player still holds. Player 0 had the move when the search began.
    pub held: [Part; 2],
    pub mover: usize,
    /// How many more passes in a row end the game.
    pub passes_left: u8,
    /// The keys of the tiles that the search has laid, all together.
    laid_key: MemoKey,
    /// For each line, a key that follows the tiles that decide its moves: those on it, and those
    /// of the words that touch its empty squares.
    line_keys: [MemoKey; LINES],
}

impl Node {
    pub const fn new(grid: TileGrid, held: [Part; 2], passes_left: u8) -> Self {
        Self { grid, held, mover: 0, passes_left, laid_key: 0, line_keys: [0; _] }
    }

    #[inline]
    pub const fn other(&self) -> usize {
        1 - self.mover
    }

    #[inline]
    pub fn key(&self) -> MemoKey {
        let rest = [0, 0, 0, 1, self.held[0], self.held[1], self.mover as u8, self.passes_left];
        self.laid_key ^ scramble(u64::from_le_bytes(rest))
    }

    /// Two nodes in which this is the same give `player` the same moves on the `line`.
    #[inline]
    pub const fn line_key(&self, line: usize, player: usize) -> MemoKey {
        self.line_keys[line] ^ scramble(((2 * line + player + 1) as u64) << 32)
    }

    #[inline]
    pub fn lay(&mut self, played: &LineMove) {
        let line = usize::from(played.line);
        for (place, tile) in played.new_tiles() {
            let key = tile_key(line, place, tile);
            self.grid.set(line, place, tile);
            self.laid_key ^= key;
            for (line, place) in [(line, place), across(line, place)] {
                self.change_lines_across(line, place, key);
            }
        }
    }

    /// A tile with this `key` has joined the tiles before and after it on a `line`. The line across
    /// its square now sees it in their place. The lines across the word's ends see all of the word.
    #[inline]
    fn change_lines_across(&mut self, line: usize, place: usize, key: MemoKey) {
        let word = self.grid.run_through(line, place);
        let key_of = |places: Range<usize>| {
            places.fold(0, |all, place| all ^ tile_key(line, place, self.grid.tiles(line)[place]))
        };
        let (before, after) = (key_of(word.start..place), key_of(place + 1..word.end));
        let changes =
            [(place, before ^ after), (word.start.wrapping_sub(1), after), (word.end, before)];
        for (place, others) in changes.into_iter().filter(|&(place, _)| place < SIDE) {
            self.line_keys[across(line, place).0] ^= key ^ others;
        }
    }
}

/// The same for a square whether it is named by its row or by its column.
#[inline]
fn tile_key(line: usize, place: usize, tile: u8) -> MemoKey {
    let (row, column) = if line < SIDE { (line, place) } else { across(line, place) };
    scramble(((row * SIDE + column) << 8 | usize::from(tile)) as u64)
}
