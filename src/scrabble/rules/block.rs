//! Many short racks side by side, with a row for each of the seven places.
//!
//! Each step is a loop along rows, which the compiler turns into vector instructions that serve
//! many racks at once.

use super::{
    Entry, Rack,
    rank::{NETWORK, weigh},
    tile::{BLANK_SYMBOL, symbol},
};

/// The most racks in a block.
pub const BLOCK: usize = 256;

type Rows = [[u8; BLOCK]; Rack::FULL];

pub struct Block {
    /// Each column is a rack's symbols, sorted.
    rows: Rows,
    count: usize,
}

impl Block {
    /// A rack of over seven tiles counts as an empty one.
    #[inline]
    pub fn new(racks: &[Rack]) -> Self {
        let count = racks.len().min(BLOCK);
        let mut rows =
            symbol_rows(racks.iter().map(|rack| rack.short().unwrap_or_default()), count);
        for (low, high) in NETWORK {
            let (before, from_high) = rows.split_at_mut(high);
            for (a, b) in before[low][..count].iter_mut().zip(&mut from_high[0]) {
                (*a, *b) = ((*a).min(*b), (*a).max(*b));
            }
        }
        Self { rows, count }
    }

    #[inline]
    pub fn ranks(&self) -> impl Iterator<Item = u32> {
        (0..self.count.min(BLOCK))
            .map(|column| weigh(std::array::from_fn(|place| self.rows[place][column])))
    }

    /// For each rack, a bit for each letter of its entry that a blank has to stand for.
    #[inline]
    pub fn blanked(&mut self, entries: &[Entry]) -> [u8; BLOCK] {
        let count = self.count.min(BLOCK);
        let mut blanked = [0; BLOCK];
        if !self.rows[Rack::FULL - 1][..count].contains(&BLANK_SYMBOL) {
            return blanked;
        }
        let words = symbol_rows(entries.iter().map(|&[word @ .., _points]| word), count);
        for (place, letters) in words.iter().enumerate() {
            for column in 0..count {
                // The first tile like the letter and the letter cancel each other.
                let mut letter = letters[column];
                for tiles in &mut self.rows {
                    let used = if tiles[column] == letter { letter } else { 0 };
                    tiles[column] ^= used;
                    letter ^= used;
                }
                blanked[column] |= if letter == 0 { 0 } else { 1 << place };
            }
        }
        blanked
    }
}

#[inline]
fn symbol_rows(columns: impl Iterator<Item = [u8; Rack::FULL]>, count: usize) -> Rows {
    let mut rows = [[0; BLOCK]; Rack::FULL];
    for (column, tiles) in (0..BLOCK).zip(columns) {
        for (row, tile) in rows.iter_mut().zip(tiles) {
            row[column] = tile;
        }
    }
    for row in &mut rows {
        row[..count].iter_mut().for_each(|tile| *tile = symbol(*tile));
    }
    rows
}
