//! Tells in one pass which entries are words that cannot be played, as nearly all are when only one
//! rack matters. Those need no more than counting, which nearly halves the time to read a list.

use crate::scrabble::{
    TileSet,
    rules::{
        Position, Tiles,
        tile::{BLANK, LOWER, index},
    },
};

/// Beside these, a character has the bit of its tile's index if that tile is lacking.
const CAPITAL: u64 = 1;
const UNSURE: u64 = 1 << index(BLANK);

pub struct Sieve {
    by_char: Vec<u64>,
    by_byte: [u64; 256],
    blanks: u32,
}

impl Sieve {
    pub fn new(set: &TileSet, position: Position<'_>) -> Self {
        let tiles = Tiles::new(position.tiles());
        let bits = |&tile: &u8| match tile {
            0 => UNSURE,
            _ => u64::from(tiles.count(tile) == 0) << index(tile) | u64::from(tile & LOWER == 0),
        };
        let by_char: Vec<_> = set.alphabet.quick_tiles().iter().map(bits).collect();
        let by_byte = std::array::from_fn(|byte| if byte < 0x80 { by_char[byte] } else { UNSURE });
        Self { by_char, by_byte, blanks: tiles.count(BLANK).into() }
    }

    /// If `entry` is surely a word that lacks tiles, whether it has a capital.
    #[inline(always)]
    pub fn rules_out(&self, entry: &str) -> Option<bool> {
        // Four pieces that overlap as need be cover most words, with no branch on their length.
        let piece = |start: usize| &entry.as_bytes()[start.min(entry.len() - 4)..][..4];
        let mut bits = match entry.len() {
            4..=16 => [0, 4, 8, 12]
                .into_iter()
                .flat_map(piece)
                .fold(0, |bits, &byte| bits | self.by_byte[usize::from(byte)]),
            _ => UNSURE,
        };
        if bits & UNSURE != 0 {
            let of_char = |c: char| self.by_char.get(c as usize).copied().unwrap_or(UNSURE);
            bits = entry.chars().fold(0, |bits, c| bits | of_char(c));
        }
        let is_ruled_out = bits & UNSURE == 0 && (bits & !CAPITAL).count_ones() > self.blanks;
        is_ruled_out.then_some(bits & CAPITAL != 0)
    }
}
