//! The stages of looking up many racks at once. Looked up one by one, a stream of racks takes 3.4
//! times as long.

use super::{
    fill::Entry,
    rank::{NETWORK, Ranks, weigh},
};
use crate::scrabble::rules::{
    Laid, PackedRack,
    packed_rack::{FULL_RACK, MAX_BLANKS},
    tile::{LOWER, Values, index, total},
};

/// The most racks in a block.
pub const BLOCK: usize = 256;

/// A byte for each rack of a block.
type Row = [u8; BLOCK];

/// Racks side by side, with a column for each rack and a row for each of the seven places. A loop
/// along a row compiles to vector instructions, which serve many racks at once.
pub struct Block {
    /// Each column is a rack's symbols, sorted.
    rows: [Row; FULL_RACK],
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

    /// Corrects the entry of each rack that has blanks, as an entry is a word laid without any.
    #[inline]
    pub fn mark_blanks(&self, entries: &mut [Entry; BLOCK], values: &Values) {
        // Which racks have a blank cannot be predicted. So every column is written down, and the
        // count moves on only past those that are wanted.
        let (mut columns, mut found) = ([0_u8; BLOCK], 0);
        for (column, &highest) in self.rows[FULL_RACK - 1][..self.count].iter().enumerate() {
            columns[found % BLOCK] = column as u8;
            found += usize::from(highest == self.blank);
        }
        let columns = &columns[..found];
        let mut blanks = Blanks::NONE;
        for (place, &column) in (0..BLOCK).zip(columns) {
            let column = usize::from(column);
            for (row, sorted) in blanks.tiles.iter_mut().zip(&self.rows) {
                row[place] = sorted[column];
            }
            for (row, &letter) in blanks.letters.iter_mut().zip(&entries[column]) {
                row[place] = letter;
            }
        }
        blanks.find(found);
        for (place, &column) in (0..BLOCK).zip(columns) {
            blanks.mark(place, &mut entries[usize::from(column)], values);
        }
    }
}

/// The racks of a block that have blanks, side by side with their words.
struct Blanks {
    /// Each rack's sorted symbols but the last, which is a blank.
    tiles: [Row; FULL_RACK - 1],
    letters: [Row; FULL_RACK],
    /// For each word, a bit for each letter that a blank stands for.
    places: Row,
    /// The symbols of those letters, or 0 for a blank that is not used.
    stand_for: [Row; MAX_BLANKS],
}

impl Blanks {
    const NONE: Self =
        Self { tiles: [[0; _]; _], letters: [[0; _]; _], places: [0; _], stand_for: [[0; _]; _] };

    /// Finds the letters that the first `count` racks run out of.
    #[inline]
    fn find(&mut self, count: usize) {
        // Vector instructions take 16 columns at once, so it is faster to include some empty
        // columns than to finish the last few one by one.
        let count = count.next_multiple_of(16).min(BLOCK);
        let [latest, earlier] = &mut self.stand_for;
        for (place, letters) in self.letters.iter().enumerate() {
            for column in 0..count {
                // If the rack has the letter, that tile and `lacking` both become 0.
                let mut lacking = index(letters[column]) as u8;
                for tiles in &mut self.tiles {
                    let used = if tiles[column] == lacking { lacking } else { 0 };
                    tiles[column] ^= used;
                    lacking ^= used;
                }
                let is_blank = if lacking == 0 { 0 } else { u8::MAX };
                self.places[column] |= is_blank & 1 << place;
                earlier[column] |= is_blank & latest[column];
                latest[column] = lacking | !is_blank & latest[column];
            }
        }
    }

    /// Puts the blanks' letters of `entry` in lower case, and takes off their points.
    #[inline]
    fn mark(&self, column: usize, entry: &mut Entry, values: &Values) {
        let lower_case = LOWER_CASE[usize::from(self.places[column]) % LOWER_CASE.len()];
        let value = |symbols: &Row| u64::from(values[index(symbols[column])]);
        // A ceiling of 255 means "255 or more", so it is left for `lay` to work out the points.
        let is_exact = entry[FULL_RACK] < u8::MAX;
        let lost: u64 = if is_exact { self.stand_for.iter().map(value).sum() } else { 0 };
        *entry =
            ((u64::from_le_bytes(*entry) | lower_case) - (lost << (8 * FULL_RACK))).to_le_bytes();
    }
}

/// For each set of places in a word, [`LOWER`] in the byte of each.
static LOWER_CASE: [u64; 1 << FULL_RACK] = {
    let mut masks = [0; 1 << FULL_RACK];
    let mut places = 1;
    while places < masks.len() {
        masks[places] = (masks[places >> 1] << 8) | ((places as u64 & 1) * LOWER as u64);
        places += 1;
    }
    masks
};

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
