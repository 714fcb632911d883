//! The stages of looking up many racks at once: sort each rack's tiles, work out its rank, and
//! correct its word for any blanks. Looked up one by one, a stream of racks takes 3.4 times as
//! long.
//!
//! Each stage does one small thing to every rack, with no branch, so that it compiles to vector
//! instructions. That is why choices are made here with masks and not with `if`.

use super::{
    fill::WordEntry,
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
type BlockRow = [u8; BLOCK];

/// Racks side by side, with a column for each rack and a row for each of the seven places. A loop
/// along a row compiles to vector instructions, which serve many racks at once.
pub struct Block {
    /// Each column is a rack's symbols, sorted.
    rows: [BlockRow; FULL_RACK],
    /// How many columns hold a rack.
    count: usize,
    /// The symbol of a blank, which sorts last.
    blank: u8,
}

impl Block {
    /// Puts each rack in a column as symbols, and sorts all the columns together.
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

    /// Each rack's place in the table.
    #[inline]
    pub fn ranks(&self) -> impl Iterator<Item = u32> {
        (0..self.count.min(BLOCK))
            .map(|column| weigh(std::array::from_fn(|place| self.rows[place][column])))
    }

    /// Corrects the entry of each rack that has blanks. The table spells and scores each word as
    /// if no blank were in it.
    #[inline]
    pub fn mark_blanks(&self, entries: &mut [WordEntry; BLOCK], values: &Values) {
        // Which racks have a blank cannot be predicted. So every column is written down, and the
        // count moves on only past those that are wanted. The `%` spares a bounds check.
        let (mut columns, mut count) = ([0_u8; BLOCK], 0);
        for (column, &last_symbol) in self.rows[FULL_RACK - 1][..self.count].iter().enumerate() {
            let has_blank = last_symbol == self.blank;
            columns[count % BLOCK] = column as u8;
            count += usize::from(has_blank);
        }
        let columns_with_blanks = &columns[..count];

        let mut racks = RacksWithBlanks::NONE;
        for (to, &from) in (0..BLOCK).zip(columns_with_blanks) {
            let from = usize::from(from);
            for (row, sorted) in racks.tiles.iter_mut().zip(&self.rows) {
                row[to] = sorted[from];
            }
            for (row, &letter) in racks.letters.iter_mut().zip(&entries[from]) {
                row[to] = letter;
            }
        }
        racks.find_missing_letters(count);
        for (column, &in_block) in (0..BLOCK).zip(columns_with_blanks) {
            racks.mark(column, &mut entries[usize::from(in_block)], values);
        }
    }
}

/// Those racks of a block that have blanks, moved together into the first columns, with their
/// words.
struct RacksWithBlanks {
    /// Each rack's sorted symbols but the last, which is a blank. A tile that is used becomes 0.
    tiles: [BlockRow; FULL_RACK - 1],
    /// Each rack's best word, padded with zeros.
    letters: [BlockRow; FULL_RACK],
    /// For each word, a bit for each place where a blank stands.
    blank_places: BlockRow,
    /// The symbols of the letters at those places, or 0 for a blank that is not used.
    missing_letters: [BlockRow; MAX_BLANKS],
}

impl RacksWithBlanks {
    const NONE: Self = Self {
        tiles: [[0; _]; _],
        letters: [[0; _]; _],
        blank_places: [0; _],
        missing_letters: [[0; _]; _],
    };

    /// Spells the words of the first `count` racks with their tiles. A letter for which no tile is
    /// left must be a blank.
    #[inline]
    fn find_missing_letters(&mut self, count: usize) {
        // Vector instructions take 16 columns at once, so it is faster to include some empty
        // columns than to finish the last few one by one.
        let count = count.next_multiple_of(16).min(BLOCK);
        let [last_missing, earlier_missing] = &mut self.missing_letters;
        for (place, letters) in self.letters.iter().enumerate() {
            for column in 0..count {
                // If the rack has the letter, that tile and `missing` both become 0.
                let mut missing = index(letters[column]) as u8;
                for tiles in &mut self.tiles {
                    let used = if tiles[column] == missing { missing } else { 0 };
                    tiles[column] ^= used;
                    missing ^= used;
                }
                // The two latest letters that are missing are kept, one for each blank.
                let if_missing = if missing == 0 { 0 } else { u8::MAX };
                let if_present = !if_missing;
                self.blank_places[column] |= if_missing & (1 << place);
                earlier_missing[column] |= if_missing & last_missing[column];
                last_missing[column] = missing | (if_present & last_missing[column]);
            }
        }
    }

    /// Puts the blanks' letters of `entry` in lower case, and takes off their points.
    #[inline]
    fn mark(&self, column: usize, entry: &mut WordEntry, values: &Values) {
        let lower_case = LOWER_CASE[usize::from(self.blank_places[column]) % LOWER_CASE.len()];
        let value = |symbols: &BlockRow| u64::from(values[index(symbols[column])]);
        let lost_points: u64 =
            if has_exact_points(entry) { self.missing_letters.iter().map(value).sum() } else { 0 };
        // As one number, an entry has its word in the low seven bytes and its points in the
        // highest.
        let with_lower_case = u64::from_le_bytes(*entry) | lower_case;
        *entry = (with_lower_case - (lost_points << (8 * FULL_RACK))).to_le_bytes();
    }
}

/// The last byte of an entry is its word's points, except that 255 means "255 or more".
#[inline(always)]
const fn has_exact_points(entry: &WordEntry) -> bool {
    entry[FULL_RACK] < u8::MAX
}

/// What puts some places of a word in lower case. The index has a bit for each of those places,
/// and the mask has [`LOWER`] in the byte of each.
static LOWER_CASE: [u64; 1 << FULL_RACK] = {
    let mut masks = [0; 1 << FULL_RACK];
    let mut places = 1;
    while places < masks.len() {
        let first_place = if places & 1 == 1 { LOWER as u64 } else { 0 };
        let later_places = masks[places >> 1] << 8;
        masks[places] = first_place | later_places;
        places += 1;
    }
    masks
};

/// The word of an entry whose blanks have been marked, or `None` for the entry "no word".
#[inline(always)]
pub fn lay(entry: WordEntry, values: &Values) -> Option<Laid> {
    let [.., stored_points] = entry;
    let word = u64::from_le_bytes(entry) & (u64::MAX >> 8);
    let last_place = word.checked_ilog2()? as usize / 8;
    let (tiles, length) = (word.to_le_bytes(), last_place + 1);
    let points =
        if has_exact_points(&entry) { stored_points.into() } else { total(&tiles, values) };
    // Only a rack of seven makes a word of seven, as the table has no larger racks.
    let mut laid = Laid { length, points, is_bingo: length == FULL_RACK, ..Laid::default() };
    laid.padded[..tiles.len()].copy_from_slice(&tiles);
    Some(laid)
}
