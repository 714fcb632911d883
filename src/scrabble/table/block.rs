//! Looks up many racks at once, by setting them side by side with a row for each of the seven places.
//!
//! Each step is a loop along rows, which the compiler turns into vector instructions that serve
//! many racks at once. Looking them up one by one, a stream takes 3.4 times as long.

use super::{
    fill::Entry,
    rank::{NETWORK, Ranks, weigh},
};
use crate::scrabble::rules::{
    Laid,
    packed_rack::{FULL_RACK, MAX_BLANKS, ShortRack},
    tile::{LOWER, Values, index, total},
};

/// The most racks in a block.
pub const BLOCK: usize = 256;

type Rows = [[u8; BLOCK]; FULL_RACK];

pub struct Block {
    /// Each column is a rack's symbols, sorted.
    rows: Rows,
    count: usize,
    ranks: Ranks,
}

impl Block {
    #[inline]
    pub fn new(racks: impl ExactSizeIterator<Item = ShortRack>, ranks: Ranks) -> Self {
        let count = racks.len().min(BLOCK);
        let mut rows = symbol_rows(racks, count, ranks);
        for (low, high) in NETWORK {
            let (before, from_high) = rows.split_at_mut(high);
            for (a, b) in before[low][..count].iter_mut().zip(&mut from_high[0]) {
                (*a, *b) = ((*a).min(*b), (*a).max(*b));
            }
        }
        Self { rows, count, ranks }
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
        if !self.rows[FULL_RACK - 1][..count].contains(&self.ranks.blank) {
            return blanked;
        }
        let words =
            symbol_rows(entries.iter().map(|&[word @ .., _ceiling]| word), count, self.ranks);
        for (place, letters) in words.iter().enumerate() {
            for column in 0..count {
                // If the rack has the letter, that tile and `letter` both become 0.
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
fn symbol_rows(columns: impl Iterator<Item = ShortRack>, count: usize, ranks: Ranks) -> Rows {
    let mut rows = [[0; BLOCK]; FULL_RACK];
    for (column, tiles) in (0..BLOCK).zip(columns) {
        for (row, tile) in rows.iter_mut().zip(tiles) {
            row[column] = tile;
        }
    }
    for row in &mut rows {
        row[..count].iter_mut().for_each(|tile| *tile = ranks.symbol(*tile));
    }
    rows
}

/// How blanks change a word whose tiles are the bytes of one number.
#[derive(Clone, Copy)]
struct Blanks {
    /// [`LOWER`] in the byte of each letter that a blank stands for.
    lower_case: u64,
    /// For each blank, the shift that brings its letter to the lowest byte. With fewer than two
    /// blanks, a spare shift brings down the top byte, which is 0 and so is worth nothing.
    shifts: [u8; MAX_BLANKS],
}

/// The [`Blanks`] for each set of places, so that no branch depends on whether a rack has blanks.
static BLANKS: [Blanks; 1 << FULL_RACK] = {
    let mut all = [Blanks { lower_case: 0, shifts: [56; _] }; _];
    let mut places: usize = 1;
    while places < all.len() {
        let (shift, others) = (8 * places.trailing_zeros() as u8, all[places & (places - 1)]);
        all[places] = Blanks {
            lower_case: others.lower_case | (LOWER as u64) << shift,
            shifts: [shift, others.shifts[0]],
        };
        places += 1;
    }
    all
};

/// An entry's word as it is laid. `blanked` has a bit for each letter that a blank stands for.
#[inline(always)]
pub fn lay(entry: Entry, blanked: u8, values: &Values) -> Option<Laid> {
    let [.., ceiling] = entry;
    let word = u64::from_le_bytes(entry) & u64::MAX >> 8;
    if word == 0 {
        return None;
    }
    let Blanks { lower_case, shifts } = BLANKS[usize::from(blanked & 127)];
    let tiles = (word | lower_case).to_le_bytes();
    let points = if ceiling < u8::MAX {
        let value = |shift: &u8| u32::from(values[index((word >> shift) as u8)]);
        u32::from(ceiling) - shifts.iter().map(value).sum::<u32>()
    } else {
        total(&tiles, values)
    };
    let length = tiles.len() - word.leading_zeros() as usize / 8;
    // Only a rack of seven makes a word of seven, as the table has no larger racks.
    let mut laid = Laid { length, points, is_bingo: length == FULL_RACK, ..Laid::default() };
    laid.padded[..tiles.len()].copy_from_slice(&tiles);
    Some(laid)
}
