//! Works out the best word of every rack of up to seven tiles.
//!
//! A rack's best word either uses all its tiles, or is the best word of a rack with one tile
//! fewer. So each word is first put in the racks that it uses up, and one pass in rank order
//! then hands words on to larger racks.

use std::{cmp::Reverse, collections::TryReserveError};

use super::rank::{Ranks, WEIGHTS, advance};
use crate::scrabble::rules::{
    WordArray,
    packed_rack::{FULL_RACK, MAX_BLANKS, ShortRack},
    tile::{BLANK, Values, ceiling, total},
};

/// A word of up to seven tiles padded with zeros, and then its [`ceiling`].
pub type WordEntry = [u8; FULL_RACK + 1];

/// While the table is filled, a cell holds its word's points above the index of the word's entry,
/// so that the better of two cells is the greater. The index has the bits that the points leave.
pub fn index_bits(values: &Values) -> u32 {
    let highest_value = values.iter().fold(1, |highest, &value| highest.max(u32::from(value)));
    (highest_value * FULL_RACK as u32).leading_zeros()
}

/// For each rank, the index of its best word; and the entries, of which the first is "no word".
/// The number of entries must fit in [`index_bits`]. It fails if any of its memory is refused.
pub fn fill(
    words: &WordArray,
    values: &Values,
    ranks: Ranks,
) -> Result<(Vec<u32>, Vec<WordEntry>), TryReserveError> {
    let entries = entries(words, values, ranks)?;
    let index_bits = index_bits(values);
    let mut cells = try_repeat(0, ranks.count())?;
    for (index, &[word @ .., _ceiling]) in (0..).zip(&entries).skip(1) {
        for_each_rack_used_up(word, 0, MAX_BLANKS, &mut |rack| {
            let cell = &mut cells[ranks.of(rack)];
            *cell = (*cell).max(total(&rack, values) << index_bits | index);
        });
    }
    inherit(&mut cells);
    let index_mask = (1 << index_bits) - 1;
    for cell in &mut cells {
        *cell &= index_mask;
    }
    Ok((cells, entries))
}

/// Like `vec![value; count]`, which aborts the program if the memory is refused.
fn try_repeat<T: Clone>(value: T, count: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(count)?;
    items.resize(count, value);
    Ok(items)
}

/// "No word", and then the words that can be a rack's best. Of two words with equal points, the one
/// that wins comes later: the longer, or else the first alphabetically.
fn entries(
    words: &WordArray,
    values: &Values,
    ranks: Ranks,
) -> Result<Vec<WordEntry>, TryReserveError> {
    let mut has_anagram = try_repeat(false, ranks.count())?;
    let mut entries = vec![WordEntry::default()];
    for word in words.iter().filter(|word| word.len() <= FULL_RACK) {
        let mut entry = WordEntry::default();
        let [tiles @ .., points] = &mut entry;
        tiles[..word.len()].copy_from_slice(word);
        *points = ceiling(word, values);
        // Words come in alphabetical order, so the first of some anagrams beats the rest.
        if !std::mem::replace(&mut has_anagram[ranks.of(*tiles)], true) {
            entries.try_reserve(1)?;
            entries.push(entry);
        }
    }
    // A stable sort would ask for more memory.
    entries.sort_unstable_by_key(|&entry| {
        let tiles = u64::from_be_bytes(entry) >> 8;
        let empty_places = tiles.trailing_zeros() / 8;
        Reverse((empty_places, tiles))
    });
    Ok(entries)
}

/// Visits the rack `tiles`, and each rack that has blanks in place of up to `blanks` of its tiles
/// from `start` on.
fn for_each_rack_used_up(
    tiles: ShortRack,
    start: usize,
    blanks: usize,
    visit: &mut impl FnMut(ShortRack),
) {
    visit(tiles);
    if blanks > 0 {
        for place in (start..FULL_RACK).take_while(|&place| tiles[place] != 0) {
            let mut blanked = tiles;
            blanked[place] = BLANK;
            for_each_rack_used_up(blanked, place + 1, blanks - 1, visit);
        }
    }
}

/// Gives each rack the best of its own word and those of the racks with one tile fewer.
fn inherit(cells: &mut [u32]) {
    let mut symbols = [0; FULL_RACK];
    for rank in 0..cells.len() {
        let mut best = cells[rank];
        // Taking out a tile moves each lower symbol up one place. So the rack without the tile at
        // `place` differs from the rack without the tile before it only at `place`, and its rank
        // follows by one subtraction. This is written without iterators because Cargo leaves the
        // build script of a dependency unoptimised.
        let (mut smaller, mut previous, mut place) = (rank as u32, 0, 0);
        while place < FULL_RACK {
            let symbol = symbols[place] as usize;
            smaller -= WEIGHTS[place][symbol] - WEIGHTS[place][previous];
            let inherited = cells[smaller as usize];
            best = if inherited > best { inherited } else { best };
            (previous, place) = (symbol, place + 1);
        }
        cells[rank] = best;
        advance(&mut symbols);
    }
}
