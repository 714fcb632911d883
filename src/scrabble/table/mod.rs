//! The best word of every rack of up to seven tiles, found by one lookup.

mod block;
mod fill;
mod rank;

use std::borrow::Cow;

use super::rules::{Play, Position, Rack, WordArray, tile::ENGLISH};
use block::{BLOCK, Block};
use fill::{Entry, fill};
use rank::{RACK_COUNT, rank};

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

    /// The best word of a rack. One that is too long for the table goes to `search`.
    pub fn best(&self, rack: &Rack, search: impl Fn(&Rack) -> Option<Play>) -> Option<Play> {
        let Some(tiles) = rack.short() else { return search(rack) };
        let [word @ .., _points] = &self.entries[self.cells.get(rank(tiles)) as usize];
        let word = word.split(|&letter| letter == 0).next()?;
        Position::of(rack.tiles()).lay(word, &ENGLISH).map(Play::of)
    }

    /// Like [`best`](Self::best), for many racks.
    #[inline]
    pub fn best_of_each(
        &self,
        racks: &[Rack],
        search: impl Fn(&Rack) -> Option<Play>,
        mut answer: impl FnMut(&Rack, Option<Play>),
    ) {
        let mut entries = [Entry::default(); BLOCK];
        for racks in racks.chunks(BLOCK) {
            let blanked = self.look_up(racks, &mut entries);
            for ((rack, &entry), &blanked) in racks.iter().zip(&entries).zip(&blanked) {
                let is_short = rack.short().is_some();
                answer(rack, if is_short { block::play(entry, blanked) } else { search(rack) });
            }
        }
    }

    /// Finds the entries of up to [`BLOCK`] racks, and returns where each needs blanks.
    ///
    /// Each stage is a tight loop of its own, so that the cache misses of many racks overlap.
    fn look_up(&self, racks: &[Rack], entries: &mut [Entry; BLOCK]) -> [u8; BLOCK] {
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
        let (cells, entries) = fill(&WordList::built_in().words.array);
        let embedded = BUILT_IN_CELLS.as_chunks().0.iter().map(|&cell| u16::from_le_bytes(cell));
        assert!(embedded.map(u32::from).eq(cells));
        assert!(entries.as_flattened() == BUILT_IN_ENTRIES);
    }
}
