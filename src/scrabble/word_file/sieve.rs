//! Speeds up reading a list for one turn, by telling quickly which words cannot be played in it.
//!
//! Nearly every word is one of those. It then needs only to be counted, which nearly halves the
//! time to read the list.

use crate::scrabble::{
    TileSet,
    rules::{
        Position, TileCounts,
        tile::{BLANK, LOWER, kind},
    },
};

/// What is known of a character, or of all the characters of an entry, as a set of bits. Each letter
/// that neither the rack nor the board has sets the bit of its [`kind`]. The two flags below use
/// bits that belong to no letter.
type Facts = u64;

/// There is a capital.
const CAPITAL: Facts = 1;
/// There is a character that may be no tile, or only part of one.
const UNSURE: Facts = kind(BLANK);

pub struct Sieve {
    by_char: Vec<Facts>,
    /// The same for ASCII, which can be looked up without decoding. Any other byte is [`UNSURE`].
    by_byte: [Facts; 256],
    blanks: usize,
}

impl Sieve {
    pub fn new(set: &TileSet, position: Position<'_>) -> Self {
        let available = position.letters();
        let facts = |&tile: &u8| match tile {
            0 => UNSURE,
            _ if tile & LOWER == 0 => kind(tile) & !available | CAPITAL,
            _ => kind(tile) & !available,
        };
        let by_char: Vec<_> = set.alphabet.quick_tiles().iter().map(facts).collect();
        let by_byte = std::array::from_fn(|byte| if byte < 0x80 { by_char[byte] } else { UNSURE });
        Self { by_char, by_byte, blanks: TileCounts::new(position.rack.tiles()).blanks() }
    }

    /// `Some` if `entry` is surely a word and surely cannot be played, with whether it has a
    /// capital.
    #[inline(always)]
    pub fn rules_out(&self, entry: &str) -> Option<bool> {
        // A word of 4 to 16 bytes is read as four pieces of four bytes, which overlap if it is
        // short. That is faster than a loop over its bytes, whose end the processor cannot predict.
        let piece = |start: usize| &entry.as_bytes()[start.min(entry.len() - 4)..][..4];
        let mut facts = match entry.len() {
            4..=16 => [0, 4, 8, 12]
                .into_iter()
                .flat_map(piece)
                .fold(0, |facts, &byte| facts | self.by_byte[usize::from(byte)]),
            _ => UNSURE,
        };
        if facts & UNSURE != 0 {
            let of_char = |c: char| self.by_char.get(c as usize).copied().unwrap_or(UNSURE);
            facts = entry.chars().fold(0, |facts, c| facts | of_char(c));
        }
        let missing_letters = (facts & !CAPITAL).count_ones() as usize;
        if facts & UNSURE == 0 && missing_letters > self.blanks {
            Some(facts & CAPITAL != 0)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::Rack;

    #[test]
    fn a_word_of_4_to_16_ascii_letters_is_judged_without_decoding() {
        let rack: Rack = "a".parse().unwrap();
        let mut sieve = Sieve::new(&TileSet::english(), Position::of(&rack.0));
        sieve.by_char.clear();
        for length in 4..=16 {
            let mut word = "a".repeat(length);
            assert_eq!(sieve.rules_out(&word), None);
            for place in 0..length {
                word.replace_range(place..=place, "z");
                assert_eq!(sieve.rules_out(&word), Some(false), "{word}");
                word.replace_range(place..=place, "a");
            }
        }
    }
}
