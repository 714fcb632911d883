//! The stages of looking up many racks at once. Looked up one by one, a stream of racks takes 3.4
//! times as long.

use super::{
    fill::Entry,
    rank::{NETWORK, Ranks, weigh},
};
use crate::scrabble::rules::{
    Laid, PackedRack,
    packed_rack::{FULL_RACK, MAX_BLANKS},
    tile::{FIRST, LOWER, Values, index, total},
};

/// The most racks in a block.
pub const BLOCK: usize = 256;

/// Racks side by side, with a column for each rack and a row for each of the seven places. A loop
/// along a row compiles to vector instructions, which serve many racks at once.
pub struct Block {
    /// Each column is a rack's symbols, sorted.
    rows: [[u8; BLOCK]; FULL_RACK],
    count: usize,
    blank: u8,
}

impl Block {
    #[inline]
    pub fn new<'a>(racks: impl ExactSizeIterator<Item = &'a PackedRack>, ranks: Ranks) -> Self {
        let count = racks.len().min(BLOCK);
        let mut rows = [[0; BLOCK]; FULL_RACK];
        for (column, rack) in (0..BLOCK).zip(racks) {
            for (row, &tile) in rows.iter_mut().zip(&rack.0) {
                row[column] = tile;
            }
        }
        for row in &mut rows {
            row[..count].iter_mut().for_each(|tile| *tile = ranks.symbol(*tile));
        }
        for (low, high) in NETWORK {
            let (before, from_high) = rows.split_at_mut(high);
            for (a, b) in before[low][..count].iter_mut().zip(&mut from_high[0]) {
                (*a, *b) = ((*a).min(*b), (*a).max(*b));
            }
        }
        Self { rows, count, blank: ranks.blank }
    }

    #[inline]
    pub fn ranks(&self) -> impl Iterator<Item = u32> {
        (0..self.count.min(BLOCK))
            .map(|column| weigh(std::array::from_fn(|place| self.rows[place][column])))
    }

    /// In the entry of each rack that has blanks, puts the letters that they stand for in lower case
    /// and takes off their points.
    #[inline]
    pub fn mark_blanks(&self, entries: &mut [Entry; BLOCK], values: &Values) {
        // Which racks have a blank cannot be predicted. So every column is written down, and the
        // count moves on only past those that are wanted.
        let (mut columns, mut found) = ([0_u8; BLOCK], 0);
        for (column, &highest) in self.rows[FULL_RACK - 1][..self.count].iter().enumerate() {
            columns[found % BLOCK] = column as u8;
            found += usize::from(highest == self.blank);
        }
        for column in columns[..found].iter().map(|&column| usize::from(column)) {
            let others = std::array::from_fn(|place| self.rows[place][column] + (FIRST - 1));
            entries[column] = with_blanks(entries[column], others, values);
        }
    }
}

/// `entry` as it is laid from a rack of `tiles` and one blank. The entry is handled as one number,
/// so that each tile is compared with all its letters at once.
#[inline(always)]
fn with_blanks(entry: Entry, tiles: [u8; FULL_RACK - 1], values: &Values) -> Entry {
    const EACH_LETTER: u64 = u64::from_le_bytes([1, 1, 1, 1, 1, 1, 1, 0]);
    const TOP_BITS: u64 = EACH_LETTER * LOWER as u64;
    let [.., ceiling] = entry;
    let entry = u64::from_le_bytes(entry);
    // Each tile sets the top bit of the first letter that it matches, which then matches no other.
    let mut claimed = entry;
    for tile in tiles {
        // A match gives a zero byte, and only in such a byte does subtracting 1 set the top bit.
        let differences = claimed ^ (EACH_LETTER * u64::from(tile));
        let matches = differences.wrapping_sub(EACH_LETTER) & !differences & TOP_BITS;
        claimed |= matches & matches.wrapping_neg();
    }
    // Every letter has the bit below the top one, and the zeros after the word do not.
    let lower_case = entry << 1 & TOP_BITS & !claimed;
    let (mut unpriced, mut lost) = (lower_case, 0);
    for _ in 0..MAX_BLANKS {
        let letter = (entry << 7).unbounded_shr(unpriced.trailing_zeros());
        lost += u64::from(values[index(letter as u8)]);
        unpriced &= unpriced.wrapping_sub(1);
    }
    // The highest ceiling is not a true number of points, so it stays as it is.
    let lost = if ceiling == u8::MAX { 0 } else { lost << (8 * FULL_RACK) };
    ((entry | lower_case) - lost).to_le_bytes()
}

/// The word of an entry whose blanks have been marked.
#[inline(always)]
pub fn lay(entry: Entry, values: &Values) -> Option<Laid> {
    let [.., ceiling] = entry;
    let word = u64::from_le_bytes(entry) & u64::MAX >> 8;
    let length = word.checked_ilog2()? as usize / 8 + 1;
    let tiles = word.to_le_bytes();
    let points = if ceiling < u8::MAX { ceiling.into() } else { total(&tiles, values) };
    // Only a rack of seven makes a word of seven, as the table has no larger racks.
    let mut laid = Laid { length, points, is_bingo: length == FULL_RACK, ..Laid::default() };
    laid.padded[..tiles.len()].copy_from_slice(&tiles);
    Some(laid)
}
