//! Works out the best word of every rack of up to seven tiles.
//!
//! A rack's best word either uses all its tiles, or is the best word of a rack with one tile
//! fewer. So each word is first put in the racks that it uses up, and one pass in rank order
//! then hands words on to larger racks.

use super::rank::{RACK_COUNT, WEIGHTS, advance, rank};
use crate::scrabble::rules::{
    Rack, WordArray,
    tile::{BLANK, ENGLISH, total},
};

/// A word of up to seven letters padded with zeros, and then its points without blanks.
pub type Entry = [u8; Rack::FULL + 1];

/// While filling, a cell holds its points above its entry's index, so the better cell is the
/// greater. Anagrams share one entry, so there are fewer entries than racks, whatever the list.
const INDEX_BITS: u32 = RACK_COUNT.ilog2() + 1;

/// For each rank, the index of its best word; and the entries, of which the first is "no word".
pub fn fill(words: &WordArray) -> (Vec<u32>, Vec<Entry>) {
    let entries = entries(words);
    let mut cells = vec![0; RACK_COUNT];
    for (index, entry) in (0..).zip(&entries).skip(1) {
        let [tiles @ .., _] = *entry;
        place_word(&mut cells, index, tiles, 0, Rack::MAX_BLANKS);
    }
    inherit(&mut cells);
    for cell in &mut cells {
        *cell &= (1 << INDEX_BITS) - 1;
    }
    (cells, entries)
}

/// The words that can win, in the order of the tie-break, with the most preferred last.
fn entries(words: &WordArray) -> Vec<Entry> {
    let mut has_anagram = vec![false; RACK_COUNT];
    let mut entries = Vec::new();
    for word in words.iter().filter(|word| word.len() <= Rack::FULL) {
        let mut entry = Entry::default();
        let [tiles @ .., points] = &mut entry;
        tiles[..word.len()].copy_from_slice(word);
        *points = total(tiles, &ENGLISH) as u8;
        // Words come in alphabetical order, so the first of some anagrams beats the rest.
        if !std::mem::replace(&mut has_anagram[rank(*tiles)], true) {
            entries.push((word.len(), entry));
        }
    }
    entries.push((0, Entry::default()));
    entries.reverse();
    entries.sort_by_key(|&(length, _)| length);
    entries.into_iter().map(|(_, entry)| entry).collect()
}

/// Offers a word to the rack `tiles`, and to those with up to `blanks` more blanks from `start` on.
fn place_word(cells: &mut [u32], index: u32, tiles: [u8; Rack::FULL], start: usize, blanks: usize) {
    let cell = &mut cells[rank(tiles)];
    *cell = (*cell).max(total(&tiles, &ENGLISH) << INDEX_BITS | index);
    if blanks > 0 {
        for place in (start..Rack::FULL).take_while(|&place| tiles[place] != 0) {
            let mut blanked = tiles;
            blanked[place] = BLANK;
            place_word(cells, index, blanked, place + 1, blanks - 1);
        }
    }
}

/// Gives each rack the best of its own word and those of the racks with one tile fewer.
fn inherit(cells: &mut [u32]) {
    let mut symbols = [0; Rack::FULL];
    for rank in 0..RACK_COUNT {
        let mut best = cells[rank];
        // The rack without tile `place` differs from the one without the tile before it in one
        // place only, so each rank follows from the last. This is written without iterators
        // because Cargo leaves the build script of a dependency unoptimised.
        let (mut smaller, mut previous, mut place) = (rank as u32, 0, 0);
        while place < Rack::FULL {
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
