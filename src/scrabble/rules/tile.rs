//! What tiles are worth, and which of them a word uses up.

/// How a rack holds a blank. It holds letters in upper case.
pub const BLANK: u8 = b'?';

/// A tile as a small number: 1 to 26 for letters, 27 for a blank, 0 for no tile.
#[inline]
pub fn symbol(tile: u8) -> u8 {
    (tile & 31).min(BLANK_SYMBOL)
}

pub const BLANK_SYMBOL: u8 = 27;
pub const SYMBOLS: usize = 28;

/// By the low five bits of a tile, which are the same in either case.
#[rustfmt::skip]
static VALUES: [u8; 32] = [
//     A  B  C  D  E  F  G  H  I  J  K  L  M  N  O  P   Q  R  S  T  U  V  W  X  Y   Z              ?
    0, 1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10, 0, 0, 0, 0, 0,
];

#[inline]
pub fn value(tile: u8) -> u32 {
    VALUES[usize::from(tile & 31)].into()
}

/// What a word scores without blanks, in either case. `None` unless it is all letters A to Z.
///
/// ```
/// assert_eq!(bestplay::scrabble::points("raking"), Some(11));
/// assert_eq!(bestplay::scrabble::points("lake's"), None);
/// ```
pub fn points(word: &str) -> Option<u32> {
    let is_word = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_word.then(|| word.bytes().map(value).fold(0, u32::saturating_add))
}

/// The tiles that are left of a rack.
#[derive(Clone, Copy)]
pub struct Tiles([u8; SYMBOLS]);

impl Tiles {
    #[inline]
    pub fn new(tiles: &[u8]) -> Self {
        let mut counts = [0; SYMBOLS];
        for &tile in tiles {
            counts[usize::from(symbol(tile))] += 1;
        }
        Self(counts)
    }

    /// False only if `word`, in either case, needs more blanks than there are.
    #[inline]
    pub fn may_spell(&self, word: &[u8]) -> bool {
        let lacking = word.iter().filter(|&&letter| self.0[usize::from(symbol(letter))] == 0);
        lacking.count() <= self.0[usize::from(BLANK_SYMBOL)].into()
    }

    /// The first letter from `start` on for which there is a tile.
    pub fn first_playable(&self, start: u8) -> Option<u8> {
        let has = |symbol: u8| self.0[usize::from(symbol)] > 0;
        (start..=b'Z').find(|&letter| has(BLANK_SYMBOL) || has(symbol(letter)))
    }

    /// Uses up a tile for `letter`, and returns it as it is printed. A blank is used only when
    /// the letter has run out, and shows in lower case.
    #[inline]
    pub fn take(&mut self, letter: u8) -> Option<u8> {
        let own = usize::from(symbol(letter));
        let is_blank = self.0[own] == 0;
        let count = &mut self.0[if is_blank { usize::from(BLANK_SYMBOL) } else { own }];
        *count = count.checked_sub(1)?;
        Some(if is_blank { letter | 0x20 } else { letter })
    }
}
