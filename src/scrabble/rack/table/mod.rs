//! The best word of every rack of up to seven tiles, worked out once and found by one lookup.

mod block;
mod fill;
mod limits;
mod rank;

use std::borrow::Cow;

pub use block::BLOCK;
pub use limits::{NoTable, check_limits, check_memory};
pub use rank::Ranks;

use crate::scrabble::rules::{
    Laid, PackedRack, WordArray,
    packed_rack::ShortRack,
    tile::{ENGLISH_KINDS, Values},
};
use block::Block;
use fill::{WordEntry, fill};

const ENGLISH_RANKS: Ranks = Ranks::new(ENGLISH_KINDS);

static BUILT_IN_CELLS: &[u8; 2 * ENGLISH_RANKS.count()] =
    include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_cells.bin"));
static BUILT_IN_ENTRIES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_entries.bin"));

#[derive(Clone)]
pub struct RackTable {
    ranks: Ranks,
    cells: EntryIndexes,
    entries: Cow<'static, [WordEntry]>,
}

/// For each rank, the index of an entry.
#[derive(Clone)]
enum EntryIndexes {
    /// Two bytes each, little-endian. That is enough for the built-in list, and halves the binary.
    Narrow(&'static [[u8; 2]]),
    Wide(Vec<u32>),
}

impl EntryIndexes {
    #[inline]
    fn get(&self, rank: usize) -> u32 {
        match self {
            Self::Narrow(cells) => u16::from_le_bytes(cells[rank]).into(),
            Self::Wide(cells) => cells[rank],
        }
    }
}

impl RackTable {
    /// The English table that `build.rs` filled, used where it lies in the binary.
    #[inline]
    pub fn built_in() -> Self {
        let cells = EntryIndexes::Narrow(BUILT_IN_CELLS.as_chunks().0);
        Self { ranks: ENGLISH_RANKS, cells, entries: BUILT_IN_ENTRIES.as_chunks().0.into() }
    }

    /// Fills a table for sorted words and a set of `kinds` different tiles.
    pub fn new(words: &WordArray, values: &Values, kinds: usize) -> Result<Self, NoTable> {
        check_limits(words, values, kinds)?;
        let ranks = Ranks::new(kinds);
        let (cells, entries) =
            fill(words, values, ranks).map_err(|_| NoTable::out_of_memory(ranks))?;
        Ok(Self { ranks, cells: EntryIndexes::Wide(cells), entries: entries.into() })
    }

    /// The best word of a rack, or no letters if it makes none.
    #[inline]
    pub fn best_word(&self, rack: ShortRack) -> &[u8] {
        let [word @ .., _ceiling] = &self.entries[self.cells.get(self.ranks.of(rack)) as usize];
        &word[..word.iter().take_while(|&&tile| tile != 0).count()]
    }

    /// Finds the best words of up to [`BLOCK`] racks. What it finds for a rack of over seven tiles
    /// means nothing.
    ///
    /// Each stage is a tight loop of its own, so that the cache misses of many racks overlap.
    #[inline]
    pub fn look_up<'a>(
        &self,
        racks: impl ExactSizeIterator<Item = &'a PackedRack>,
        values: &Values,
        BestWords(entries): &mut BestWords,
    ) {
        let indices = &mut [0; BLOCK][..racks.len()];
        let block = Block::new(racks, self.ranks);
        indices.iter_mut().zip(block.ranks()).for_each(|(index, rank)| *index = rank);
        indices.iter_mut().for_each(|index| *index = self.cells.get(*index as usize));
        for (entry, &index) in entries.iter_mut().zip(&*indices) {
            *entry = self.entries[index as usize];
        }
        block.mark_blanks(entries, values);
    }
}

/// The best words of a block of racks.
pub struct BestWords([WordEntry; BLOCK]);

impl BestWords {
    pub const NONE: Self = Self([[0; _]; _]);

    /// The best word of the rack at `place` in the block.
    #[inline(always)]
    pub fn laid(&self, place: usize, values: &Values) -> Option<Laid> {
        block::lay(self.0[place], values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::{rules::tile::ENGLISH, words::built_in};

    #[test]
    fn the_built_in_table_is_the_pinned_one() {
        let checksum = crc32fast::hash(&[BUILT_IN_CELLS, BUILT_IN_ENTRIES].concat());
        assert_eq!(
            checksum, 4_057_335_161,
            "the table has changed; if that is meant, pin the new checksum"
        );
    }

    #[test]
    fn the_build_and_the_library_fill_the_same_table() {
        let (cells, entries) = fill(&built_in::words(), &ENGLISH, ENGLISH_RANKS).unwrap();
        let embedded = BUILT_IN_CELLS.as_chunks().0.iter().map(|&cell| u16::from_le_bytes(cell));
        assert!(embedded.map(u32::from).eq(cells));
        assert!(entries.as_flattened() == BUILT_IN_ENTRIES);
    }
}
