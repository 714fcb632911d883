//! Tiles as numbers, what they are worth, and which of them a word uses up.
//!
//! A tile is one byte: [`FIRST`] plus its place in its set. So an English tile is its own capital,
//! and words of any language sort as bytes do.

use super::bits::each_bit;

pub const FIRST: u8 = b'A';

/// The most different tiles in a set.
pub const MAX_KINDS: usize = 62;

/// A blank on a rack, or an empty square on the board.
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

/// Puts tiles in upper case, so that none of them is a blank's letter.
pub fn to_capitals(tiles: &mut [u8]) {
    tiles.iter_mut().for_each(|tile| *tile &= !LOWER);
}

/// Makes ordinary tiles of some that were typed with no capital among them, unless
/// `lower_case_is_blank`. Among capitals, a tile in lower case is always a blank.
pub fn settle_case<'a>(typed: impl IntoIterator<Item = &'a mut u8>, lower_case_is_blank: bool) {
    let tiles = Vec::from_iter(typed.into_iter().filter(|tile| **tile != BLANK));
    if !lower_case_is_blank && tiles.iter().all(|tile| **tile & LOWER != 0) {
        tiles.into_iter().for_each(|tile| *tile &= !LOWER);
    }
}

/// What is left of `tiles` when each of `taken` has been taken from them, if it is there.
pub fn without(tiles: &[u8], taken: &[u8]) -> Vec<u8> {
    let mut to_take = [0_u32; 1 << u8::BITS];
    taken.iter().for_each(|&tile| to_take[usize::from(tile)] += 1);
    let mut left = tiles.to_vec();
    left.retain(|&tile| {
        let is_taken = to_take[usize::from(tile)] > 0;
        to_take[usize::from(tile)] -= u32::from(is_taken);
        !is_taken
    });
    left
}

/// A set of different tiles, with a bit for the [`index`] of each.
pub type Kinds = u64;

/// The set that holds only `tile`.
#[inline]
pub const fn kind(tile: u8) -> Kinds {
    1 << index(tile)
}

/// The letters of a set, in alphabetical order.
#[inline]
pub fn each_letter(letters: Kinds) -> impl Iterator<Item = u8> {
    each_bit(letters).map(|index| FIRST - 1 + index as u8)
}

/// Eight tiles as they are printed, for a set whose tiles are A to Z.
#[inline]
pub const fn as_ascii(tiles: [u8; 8]) -> [u8; 8] {
    let tiles = u64::from_ne_bytes(tiles);
    let lower_case = tiles & u64::from_ne_bytes([LOWER; 8]);
    // Moved down two bits, the mark of lower case is the one that ASCII uses.
    (tiles - lower_case + (lower_case >> 2)).to_ne_bytes()
}

/// How many different tiles English has.
pub const ENGLISH_KINDS: usize = 26;

/// What the English tiles are worth.
#[rustfmt::skip]
pub const ENGLISH: Values = {
    let mut values = [0; _];
    values.split_at_mut(1 + ENGLISH_KINDS).0.copy_from_slice(&[
    //     A  B  C  D  E  F  G  H  I  J  K  L  M  N  O  P   Q  R  S  T  U  V  W  X  Y   Z
        0, 1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10,
    ]);
    values
};

/// The points of some tiles. A tile in lower case is a blank, and scores nothing.
#[inline]
pub fn total(tiles: &[u8], values: &Values) -> u32 {
    let value = |&tile: &u8| if tile & LOWER == 0 { values[index(tile)].into() } else { 0 };
    tiles.iter().map(value).fold(0, u32::saturating_add)
}

/// The most that a word can score, or `u8::MAX` if it can score that much or more.
#[inline]
pub fn ceiling(word: &[u8], values: &Values) -> u8 {
    total(word, values).try_into().unwrap_or(u8::MAX)
}

/// What a word scores without blanks, in either case. `None` unless it is all letters A to Z.
///
/// ```
/// assert_eq!(bestplay::scrabble::points("raking"), Some(11));
/// assert_eq!(bestplay::scrabble::points("lake's"), None);
/// ```
pub fn points(word: &str) -> Option<u32> {
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    Some(total(word.to_ascii_uppercase().as_bytes(), &ENGLISH))
}

/// How many of each tile are left of a rack.
#[derive(Clone, Copy)]
pub struct TileCounts {
    counts: [u8; 64],
    /// The tiles whose count is not 0.
    held: Kinds,
}

impl TileCounts {
    #[inline]
    pub fn new(rack: &[u8]) -> Self {
        let mut new = Self { counts: [0; _], held: 0 };
        for &tile in rack {
            new.counts[index(tile)] += 1;
            new.held |= kind(tile);
        }
        new
    }

    pub const fn blanks(&self) -> usize {
        self.counts[index(BLANK)] as usize
    }

    /// The letters that are left, not counting blanks.
    pub const fn letters(&self) -> Kinds {
        self.held & !kind(BLANK)
    }

    /// The letters that can be laid next. With a blank, that is all of them.
    pub const fn playable(&self) -> Kinds {
        if self.blanks() > 0 { Kinds::MAX } else { self.held }
    }

    /// Uses up a tile for `letter`, and returns it as it is laid. A blank is used only when the
    /// letter has run out.
    #[inline]
    pub fn take(&mut self, letter: u8) -> Option<u8> {
        let is_blank = self.counts[index(letter)] == 0;
        let used = index(if is_blank { BLANK } else { letter });
        self.counts[used] = self.counts[used].checked_sub(1)?;
        self.held &= !(Kinds::from(self.counts[used] == 0) << used);
        Some(if is_blank { letter | LOWER } else { letter })
    }
}

/// A tile of the board as it was on its rack, where a blank had no letter.
pub const fn as_on_rack(tile: u8) -> u8 {
    if tile & LOWER == 0 { tile } else { BLANK }
}
