//! Which sets and lists are too large to have a table, on any machine or on this one.

use std::{error::Error, fmt, hint::black_box};

use super::{
    fill::{WordEntry, index_bits},
    rank::Ranks,
};
use crate::scrabble::rules::{WordArray, packed_rack::FULL_RACK, tile::Values};

/// A set of this many different tiles has 73 million racks, whose table takes 294 MB.
const MAX_TABLE_KINDS: usize = 40;

/// Why a [`Lexicon`](crate::scrabble::Lexicon) cannot have a table, and so searches for every word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoTable {
    /// The set has this many different tiles, which is over 40.
    TooManyTiles(usize),
    /// With these tiles' values, a table has room for only this many words of up to seven tiles.
    /// That is always over two million.
    TooManyWords(usize),
    /// The system refused the memory for a table, which takes about this many bytes.
    OutOfMemory(usize),
}

impl NoTable {
    pub(super) const fn out_of_memory(ranks: Ranks) -> Self {
        Self::OutOfMemory(cell_bytes(ranks))
    }
}

const fn cell_bytes(ranks: Ranks) -> usize {
    ranks.count() * size_of::<u32>()
}

/// Asks the system for the memory that a table would take, and gives it back unused.
pub fn check_memory(words: &WordArray, kinds: usize) -> Result<(), NoTable> {
    let ranks = Ranks::new(kinds);
    // The vector of entries grows by doubling, so it may have room for twice as many as it holds.
    let entry_bytes = 2 * words.len().min(ranks.count()) * size_of::<WordEntry>();
    let mut memory = Vec::<u8>::new();
    let reserved = memory.try_reserve_exact(cell_bytes(ranks) + entry_bytes);
    // The compiler may otherwise leave out a request for memory that is never used.
    black_box(&memory);
    reserved.map_err(|_| NoTable::out_of_memory(ranks))
}

pub fn check_limits(words: &WordArray, values: &Values, kinds: usize) -> Result<(), NoTable> {
    if kinds > MAX_TABLE_KINDS {
        return Err(NoTable::TooManyTiles(kinds));
    }
    // One index means "no word". Anagrams share an index, so no more are needed than there are
    // racks.
    let room = (1 << index_bits(values)) - 1;
    let short_words = || words.iter().filter(|word| word.len() <= FULL_RACK).count();
    if Ranks::new(kinds).count() > room && short_words() > room {
        return Err(NoTable::TooManyWords(room));
    }
    Ok(())
}

impl fmt::Display for NoTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::TooManyTiles(kinds) => {
                format!(
                    "a table serves a set of at most {MAX_TABLE_KINDS} tiles, and this has {kinds}"
                )
            }
            Self::TooManyWords(room) => format!(
                "with values this high, a table holds at most {room} words of up to seven tiles"
            ),
            Self::OutOfMemory(bytes) => format!(
                "a table takes {:.0} MB, and the system refused that much memory",
                bytes as f64 / 1e6
            ),
        })
    }
}

impl Error for NoTable {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_has_room_for_as_many_words_as_the_points_leave() {
        const ROOM: usize = (1 << 21) - 1;
        let mut words = WordArray::default();
        words.push(b"EIGHTEEN");
        (0..ROOM).for_each(|_| words.push(b"SEVENTY"));
        assert_eq!(check_limits(&words, &[255; _], 40), Ok(()));
        assert_eq!(check_limits(&words, &[255; _], 41), Err(NoTable::TooManyTiles(41)));
        words.push(b"SEVENTY");
        assert_eq!(check_limits(&words, &[255; _], 40), Err(NoTable::TooManyWords(ROOM)));
        // Lower values leave a bit more, and a small set has too few racks to need it.
        assert_eq!(check_limits(&words, &[146; _], 40), Ok(()));
        assert_eq!(check_limits(&words, &[255; _], 10), Ok(()));
    }
}
