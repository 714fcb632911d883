//! Tiles as numbers, what they are worth, and which of them a word uses up.
//!
//! A tile is one byte: [`FIRST`] plus its place in its set. So an English tile is its own capital,
//! and words of any language sort as bytes do.

pub const FIRST: u8 = b'A';

/// The most different tiles in a set.
pub const MAX_KINDS: usize = 62;

/// A blank on a rack, or an empty square in a run.
pub const BLANK: u8 = b'?';

/// Added to a tile that is written in lower case, as one is when a blank stands for it.
pub const LOWER: u8 = 0x80;

/// What each tile is worth, by its [`index`].
pub type Values = [u8; 64];

/// From 1 for the first tile to 63 for a blank, in either case.
#[inline]
pub const fn index(tile: u8) -> usize {
    tile as usize & 63
}

/// The values that the table is built with.
#[rustfmt::skip]
pub static ENGLISH: Values = {
    let mut values = [0; _];
    values.split_at_mut(27).0.copy_from_slice(&[
    //     A  B  C  D  E  F  G  H  I  J  K  L  M  N  O  P   Q  R  S  T  U  V  W  X  Y   Z
        0, 1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
    ]);
    values
};

/// What some tiles add up to. One in lower case is a blank.
#[inline]
pub fn total(tiles: &[u8], values: &Values) -> u32 {
    let value = |&tile: &u8| if tile & LOWER == 0 { values[index(tile)].into() } else { 0 };
    tiles.iter().map(value).fold(0, u32::saturating_add)
}

/// What a word scores without blanks, in either case. `None` unless it is all letters A to Z.
///
/// ```
/// assert_eq!(bestplay::scrabble::points("raking"), Some(11));
/// assert_eq!(bestplay::scrabble::points("lake's"), None);
/// ```
pub fn points(word: &str) -> Option<u32> {
    let is_word = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word.then(|| total(word.to_ascii_uppercase().as_bytes(), &ENGLISH))
}

/// The tiles that are left of a rack.
#[derive(Clone, Copy)]
pub struct Tiles {
    counts: [u8; 64],
    /// A bit for each count that is not 0.
    held: u64,
}

impl Tiles {
    #[inline]
    pub fn new(tiles: impl IntoIterator<Item = u8>) -> Self {
        let mut new = Self { counts: [0; _], held: 0 };
        for tile in tiles {
            new.counts[index(tile)] += 1;
            new.held |= 1 << index(tile);
        }
        new
    }

    pub const fn count(&self, tile: u8) -> u8 {
        self.counts[index(tile)]
    }

    /// False only if `word` needs more blanks than there are.
    #[inline]
    pub fn may_spell(&self, word: &[u8]) -> bool {
        word.iter().filter(|&&letter| self.count(letter) == 0).count() <= self.count(BLANK).into()
    }

    /// The first letter from `start` on for which there is a tile.
    #[inline]
    pub fn first_playable(&self, start: u8) -> Option<u8> {
        match self.held >> index(start) {
            0 => None,
            _ if self.counts[index(BLANK)] > 0 => Some(start),
            later => Some(start + later.trailing_zeros() as u8),
        }
    }

    /// Uses up a tile for `letter`, and returns it as it is laid. A blank is used only when the
    /// letter has run out.
    #[inline]
    pub fn take(&mut self, letter: u8) -> Option<u8> {
        let is_blank = self.counts[index(letter)] == 0;
        let used = index(if is_blank { BLANK } else { letter });
        self.counts[used] = self.counts[used].checked_sub(1)?;
        self.held &= !(u64::from(self.counts[used] == 0) << used);
        Some(if is_blank { letter | LOWER } else { letter })
    }
}
