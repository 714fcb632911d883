//! How many of each tile a game begins with.

use std::iter;

use super::TileSet;
use crate::scrabble::rules::{
    packed_rack::MAX_BLANKS,
    tile::{BLANK, FIRST, MAX_KINDS},
};

/// The count of each letter, in the order of its set. Every bag has two blanks as well.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Distribution([u8; MAX_KINDS]);

impl Distribution {
    #[rustfmt::skip]
    pub const ENGLISH: Self = Self::new(&[
    //  A  B  C  D   E  F  G  H  I  J  K  L  M  N  O  P  Q  R  S  T  U  V  W  X  Y  Z
        9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1,
    ]).unwrap();

    /// There is no bag without counts.
    pub const fn new(counts: &[u8]) -> Option<Self> {
        let mut padded = [0; _];
        padded.split_at_mut(counts.len()).0.copy_from_slice(counts);
        if counts.is_empty() { None } else { Some(Self(padded)) }
    }
}

impl TileSet {
    /// Each tile and how many of it a game has, in alphabetical order, and then `?` for the
    /// blanks. `None` for a set whose file gives no counts.
    ///
    /// ```
    /// use bestplay::scrabble::TileSet;
    ///
    /// assert_eq!(TileSet::english().bag().unwrap()[..2], [("A", 9), ("B", 2)]);
    /// assert_eq!(TileSet::try_from("A 1 9")?.bag().unwrap(), [("A", 9), ("?", 2)]);
    /// assert_eq!(TileSet::try_from("A 1")?.bag(), None);
    /// # Ok::<(), bestplay::scrabble::TileSetError>(())
    /// ```
    pub fn bag(&self) -> Option<Vec<(&str, usize)>> {
        Some(self.count_each(&self.bag_tiles()?))
    }

    /// How many tiles a game begins with.
    pub(in crate::scrabble) fn bag_size(&self) -> Option<usize> {
        let letters: u16 = self.bag?.0.into_iter().map(u16::from).sum();
        Some(usize::from(letters) + MAX_BLANKS)
    }

    /// Every tile that a game begins with, in alphabetical order, and then the blanks.
    pub(in crate::scrabble) fn bag_tiles(&self) -> Option<Vec<u8>> {
        let counts = (FIRST..).zip(self.bag?.0);
        let letters = counts.flat_map(|(tile, count)| iter::repeat_n(tile, count.into()));
        Some(letters.chain([BLANK; MAX_BLANKS]).collect())
    }

    /// How many of each letter of the set are among `tiles`, and then how many blanks.
    pub(in crate::scrabble) fn count_each(&self, tiles: &[u8]) -> Vec<(&str, usize)> {
        let kinds = (FIRST..).zip(self.alphabet.tiles()).chain([(BLANK, "?")]);
        let count = |kind| tiles.iter().filter(|&&tile| tile == kind).count();
        kinds.map(|(kind, letters)| (letters, count(kind))).collect()
    }
}
