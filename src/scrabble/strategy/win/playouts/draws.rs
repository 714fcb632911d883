//! The orders in which the unseen tiles come, which are the same for every move that is tried.

use std::collections::VecDeque;

use crate::scrabble::rules::{packed_rack::FULL_RACK, scramble};

/// The other player's rack and the bag, for one playout.
pub struct Draw {
    tiles: VecDeque<u8>,
    seed: u64,
}

impl Draw {
    /// Several draws in a row share a shuffle, and each takes the other rack from a new part of it.
    /// So each tile is on that rack about as often as any other, and luck evens out sooner.
    pub fn new(unseen: &[u8], number: usize) -> Self {
        let per_shuffle = unseen.len().div_ceil(FULL_RACK);
        let mut draw = Self { tiles: VecDeque::new(), seed: ((number / per_shuffle) as u64) << 32 };
        draw.put_back(unseen);
        draw.tiles.rotate_left(number % per_shuffle * FULL_RACK);
        draw
    }

    pub fn len(&self) -> usize {
        self.tiles.len()
    }

    /// Fills a `rack`. The players draw from opposite ends, so what one gets does not depend on how
    /// many tiles the other took.
    pub fn refill(&mut self, rack: &mut Vec<u8>, player: usize) {
        let count = (FULL_RACK - rack.len()).min(self.tiles.len());
        let next = if player == 0 { VecDeque::pop_front } else { VecDeque::pop_back };
        rack.extend((0..count).filter_map(|_| next(&mut self.tiles)));
    }

    /// Puts each tile at a random place.
    pub fn put_back(&mut self, tiles: &[u8]) {
        for &tile in tiles {
            self.seed += 1;
            let place = scramble(self.seed) % (self.tiles.len() as u64 + 1);
            self.tiles.insert(place as usize, tile);
        }
    }
}
