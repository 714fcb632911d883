//! The bag during a game. Its tiles are never seen, so they are worked out from the board.

use super::grid::Grid;
use crate::scrabble::{
    rules::{packed_rack::FULL_RACK, tile::without},
    tile_set::TileSet,
};

/// A set that gives no counts is taken to have this many tiles, but only to tell which racks are
/// partly known. Few games have fewer, so a whole rack is hardly ever taken for a part.
const USUAL_TILES: usize = 100;

/// The tiles of a game that are neither on the board nor on a full rack for each player.
#[derive(Clone, Copy)]
pub struct Bag<'a> {
    tiles: &'a TileSet,
    grid: Grid,
    is_counted: bool,
    /// How many tiles the bag and the racks have together. It is an estimate if the set gives no
    /// counts.
    pub off_board_count: usize,
    /// The [`count`](Self::count), or an estimate if the set gives no counts.
    pub likely_count: usize,
}

impl<'a> Bag<'a> {
    pub fn new(tiles: &'a TileSet, grid: Grid, players: usize) -> Self {
        let in_game = tiles.bag_size();
        let off_board_count = in_game.unwrap_or(USUAL_TILES).saturating_sub(grid.tile_count());
        let likely_count = off_board_count.saturating_sub(players * FULL_RACK);
        Self { tiles, grid, is_counted: in_game.is_some(), off_board_count, likely_count }
    }

    /// How many tiles are in the bag, if the set gives its counts.
    pub fn count(self) -> Option<usize> {
        self.is_counted.then_some(self.likely_count)
    }

    /// The tiles in the bag and on the racks, if the set gives its counts.
    pub fn off_board(self) -> Option<Vec<u8>> {
        Some(without(&self.tiles.bag_tiles()?, &self.grid.tiles()))
    }

    /// The tiles on the board that are beyond all that the set has, if it gives its counts.
    pub fn surplus(self) -> Vec<u8> {
        self.tiles.bag_tiles().map(|all| without(&self.grid.tiles(), &all)).unwrap_or_default()
    }

    /// The tiles that a player who holds `rack` has not seen, if the set gives its counts.
    pub fn unseen_by(self, rack: &[u8]) -> Option<Vec<u8>> {
        Some(without(&self.off_board()?, rack))
    }

    /// The most tiles that may be exchanged, which is 0 if none may. A set that gives no counts
    /// allows any exchange.
    pub fn most_exchanged(self) -> usize {
        self.count().map_or(FULL_RACK, |count| self.tiles.play_rules().most_exchanged(count))
    }
}
