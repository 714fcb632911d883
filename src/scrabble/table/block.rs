//! Many short racks side by side, with a row for each of the seven places.
//!
//! Each step is a loop along rows, which the compiler turns into vector instructions that serve
//! many racks at once. Looking them up one by one, a stream takes 3.4 times as long.

use super::{
    fill::Entry,
    rank::{BLANK_SYMBOL, NETWORK, symbol, weigh},
};
use crate::scrabble::rules::{
    Play, Rack,
    tile::{ENGLISH, index},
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

/// What blanks do to a word that is held as the bytes of one number.
#[derive(Clone, Copy)]
struct Blanks {
    lower_case: u64,
    /// Each brings a blank's letter to the lowest byte, or else the top byte, which is zero.
    shifts: [u8; Rack::MAX_BLANKS],
}

/// For each set of places. Looking this up needs no branch on whether a rack has blanks.
static BLANKS: [Blanks; 1 << Rack::FULL] = {
    let mut all = [Blanks { lower_case: 0, shifts: [56; _] }; _];
    let mut places: usize = 1;
    while places < all.len() {
        let (shift, others) = (8 * places.trailing_zeros() as u8, all[places & (places - 1)]);
        all[places] = Blanks {
            lower_case: others.lower_case | 0x20 << shift,
            shifts: [shift, others.shifts[0]],
        };
        places += 1;
    }
    all
};

/// The play of an entry. `blanked` has a bit for each letter that is a blank's.
#[inline]
pub fn play(entry: Entry, blanked: u8) -> Option<Play> {
    let entry = u64::from_le_bytes(entry);
    let (word, points) = (entry & u64::MAX >> 8, (entry >> 56) as u32);
    let length = 8 - word.leading_zeros() / 8;
    let Blanks { lower_case, shifts } = BLANKS[usize::from(blanked & 127)];
    let value = |shift: &u8| u32::from(ENGLISH[index((word >> shift) as u8)]);
    let points = points - shifts.iter().map(value).sum::<u32>();
    (length > 0).then(|| Play::new(u128::from(word | lower_case).to_le_bytes(), length, points))
}
