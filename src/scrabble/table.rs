//! The best word of every rack of up to seven tiles, found by one lookup.

use std::borrow::Cow;

use super::rules::{BLOCK, Block, Entry, RACK_COUNT, Rack, WordArray, fill, rank};

static BUILT_IN_CELLS: &[u8; 2 * RACK_COUNT] =
    include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_cells.bin"));
static BUILT_IN_ENTRIES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_entries.bin"));

pub struct Table {
    cells: Cells,
    entries: Cow<'static, [Entry]>,
}

/// For each rank, the index of an entry.
enum Cells {
    /// Little-endian. The built-in list has few enough entries for this, which halves the binary.
    Narrow(&'static [[u8; 2]]),
    Wide(Vec<u32>),
}

impl Cells {
    #[inline]
    fn get(&self, rank: usize) -> u32 {
        match self {
            Self::Narrow(cells) => u16::from_le_bytes(cells[rank]).into(),
            Self::Wide(cells) => cells[rank],
        }
    }
}

impl Table {
    /// The table that `build.rs` filled, used where it lies.
    pub fn built_in() -> Self {
        let cells = Cells::Narrow(BUILT_IN_CELLS.as_chunks().0);
        Self { cells, entries: BUILT_IN_ENTRIES.as_chunks().0.into() }
    }

    pub fn new(words: &WordArray) -> Self {
        let (cells, entries) = fill(words);
        Self { cells: Cells::Wide(cells), entries: entries.into() }
    }

    /// The best word of one rack, from its tiles padded with zeros.
    pub fn word(&self, tiles: [u8; Rack::FULL]) -> Option<&[u8]> {
        let [word @ .., _points] = &self.entries[self.cells.get(rank(tiles)) as usize];
        word.split(|&letter| letter == 0).next().filter(|word| !word.is_empty())
    }

    /// Finds the entries of up to [`BLOCK`] racks, and returns where each needs blanks. The entry
    /// of a rack too long for the table is empty.
    ///
    /// Each stage is a tight loop of its own, so that the cache misses of many racks overlap.
    pub fn look_up(&self, racks: &[Rack], entries: &mut [Entry; BLOCK]) -> [u8; BLOCK] {
        let mut block = Block::new(racks);
        let indices = &mut [0; BLOCK][..racks.len()];
        indices.iter_mut().zip(block.ranks()).for_each(|(index, rank)| *index = rank);
        indices.iter_mut().for_each(|index| *index = self.cells.get(*index as usize));
        for (entry, &index) in entries.iter_mut().zip(&*indices) {
            *entry = self.entries[index as usize];
        }
        block.blanked(&entries[..racks.len()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::WordList;

    #[test]
    fn the_built_in_table_is_the_pinned_one() {
        let checksum = crc32fast::hash(&[BUILT_IN_CELLS, BUILT_IN_ENTRIES].concat());
        assert_eq!(
            checksum, 895_895_272,
            "the table has changed; if that is meant, pin the new checksum"
        );
    }

    #[test]
    fn the_build_and_the_library_fill_the_same_table() {
        let (cells, entries) = fill(WordList::built_in().words());
        let embedded = BUILT_IN_CELLS.as_chunks().0.iter().map(|&cell| u16::from_le_bytes(cell));
        assert!(embedded.map(u32::from).eq(cells));
        assert!(entries.as_flattened() == BUILT_IN_ENTRIES);
    }
}
