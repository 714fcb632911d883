//! A rack of any set's tiles in 16 bytes, and the quick way to read one that is typed in ASCII.

use std::num::NonZeroU128;

use super::tile::BLANK;

/// The most tiles in a rack: the width of a board.
pub const MAX_TILES: usize = 15;

pub const MAX_BLANKS: usize = 2;

/// The tiles of a rack in a real game.
pub const FULL_RACK: usize = 7;

/// The ways to type a blank.
pub const BLANK_KEYS: [char; 4] = ['?', '.', '_', '*'];

/// Up to seven tiles, padded with zeros.
pub type ShortRack = [u8; FULL_RACK];

/// From 1 to 15 tiles, then zeros, and in the last byte the number of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub struct PackedRack(pub [u8; MAX_TILES + 1]);

impl PackedRack {
    /// The caller has checked that there are not too many tiles or blanks.
    pub fn new(tiles: &[u8]) -> Self {
        let mut bytes = [0; _];
        bytes[..tiles.len()].copy_from_slice(tiles);
        bytes[MAX_TILES] = tiles.len() as u8;
        Self(bytes)
    }

    #[inline]
    pub const fn len(&self) -> usize {
        self.0[MAX_TILES] as usize
    }

    #[inline]
    pub fn tiles(&self) -> &[u8] {
        &self.0[..self.len()]
    }

    /// The tiles, if there are at most seven.
    #[inline]
    pub fn short(&self) -> Option<ShortRack> {
        if self.len() <= FULL_RACK { self.0.first_chunk().copied() } else { None }
    }
}

/// For each byte of a typed rack, the tile that it stands for and how many blanks it counts as.
/// A byte that is no tile counts as too many blanks, so that one test finds both faults.
pub struct Keys([(u8, u8); 256]);

impl Keys {
    pub const BLANKS_ONLY: Self = {
        let mut keys = [(0, u8::MAX); _];
        let mut place = 0;
        while place < BLANK_KEYS.len() {
            keys[BLANK_KEYS[place] as usize] = (BLANK, 1);
            place += 1;
        }
        Self(keys)
    };

    pub const fn set(&mut self, key: u8, tile: u8) {
        self.0[key as usize] = (tile, 0);
    }

    /// The rack, if every byte of `text` is a tile and they are not too few or too many.
    #[inline(always)]
    pub fn rack(&self, text: &[u8]) -> Option<PackedRack> {
        // With the usual length known to it, the compiler unrolls the loop.
        let packed =
            if text.len() == FULL_RACK { self.pack(&text[..FULL_RACK]) } else { self.pack(text) };
        packed.map(|rack| PackedRack(rack.get().to_le_bytes()))
    }

    /// Puts the bytes together in registers. Copying bytes that were just stored one by one stalls
    /// the processor, and makes a stream of racks take a quarter longer.
    #[inline(always)]
    fn pack(&self, text: &[u8]) -> Option<NonZeroU128> {
        if text.len() > MAX_TILES {
            return None;
        }
        let (mut tiles, mut blanks) = (0, 0);
        for &byte in text.iter().rev() {
            let (tile, counts_as) = self.0[usize::from(byte)];
            tiles = tiles << 8 | u128::from(tile);
            blanks += usize::from(counts_as);
        }
        if blanks > MAX_BLANKS {
            return None;
        }
        NonZeroU128::new(tiles | (text.len() as u128) << (8 * MAX_TILES))
    }
}
