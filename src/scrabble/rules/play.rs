//! A word as it is laid down from a rack.

use std::{cmp::Reverse, fmt};

use super::{
    Entry, Rack, Tiles,
    tile::{BLANK, symbol, value},
};

const BINGO_BONUS: u32 = 50;

const HIGH_BITS: u64 = u64::from_le_bytes([0x80; 8]);

/// A word made from a rack, and its points.
///
/// ```
/// use bestplay::scrabble::Rack;
///
/// let play = "qui?".parse::<Rack>()?.best().unwrap();
/// assert_eq!((play.word(), play.points()), ("QUaI", 12));
/// # Ok::<(), bestplay::scrabble::RackError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Play {
    /// Zero after the last letter.
    letters: [u8; Rack::MAX_TILES + 1],
    length: u32,
    points: u32,
}

impl Play {
    /// The play of an upper-case word, if `rack` has the tiles for it.
    pub(crate) fn spell(word: &[u8], rack: &Rack) -> Option<Self> {
        let mut tiles = Tiles::new(rack.tiles());
        let mut play = Self { letters: [0; _], length: word.len() as u32, points: 0 };
        for (place, &letter) in word.iter().enumerate() {
            play.letters[place] = tiles.take(letter)?;
            play.points += if play.letters[place] == letter { value(letter) } else { 0 };
        }
        Some(play)
    }

    /// What [`spell`](Self::spell) gives for a table's entry, with all the letters handled at
    /// once as the bytes of one number.
    #[inline]
    pub(crate) fn of_entry(entry: Entry, rack: &Rack) -> Option<Self> {
        let entry = u64::from_le_bytes(entry);
        let (mut word, mut points) = (entry & u64::MAX >> 8, (entry >> 56) as u32);
        let length = 8 - word.leading_zeros() / 8;
        let tiles = rack.packed();
        if bytes_equal(tiles, BLANK) != 0 {
            // Each tile covers the first bare letter like it. What stays bare is a blank's.
            let mut bare = word << 1 & HIGH_BITS;
            for &tile in &tiles.to_le_bytes()[..Rack::FULL] {
                let alike = bytes_equal(word, tile) & bare;
                bare ^= alike & alike.wrapping_neg();
            }
            for blanked in [bare, bare & bare.wrapping_sub(1)] {
                // With no such letter this reaches the top byte, which is zero and worth nothing.
                points -= value((word >> ((blanked | 1 << 63).trailing_zeros() - 7)) as u8);
            }
            word |= bare >> 2;
        }
        (length > 0).then(|| Self { letters: u128::from(word).to_le_bytes(), length, points })
    }

    /// The word in upper case, but for the letters that blanks stand for.
    pub fn word(&self) -> &str {
        str::from_utf8(&self.letters[..self.length as usize]).unwrap_or_default()
    }

    /// The word's bytes padded with zeros, and their number, for writing out millions of words.
    #[doc(hidden)]
    #[inline]
    pub const fn padded_word(&self) -> (&[u8; 16], usize) {
        (&self.letters, self.length as usize)
    }

    /// The sum of the tiles' values. A blank is worth nothing.
    #[inline]
    pub const fn points(&self) -> u32 {
        self.points
    }

    /// The points, and 50 more for a word of seven tiles from a `rack` of seven.
    #[inline]
    pub fn points_with_bingo(&self, rack: &Rack) -> u32 {
        let is_bingo = [self.length as usize, rack.tiles().len()] == [Rack::FULL; 2];
        self.points + if is_bingo { BINGO_BONUS } else { 0 }
    }

    /// Sorts better plays first: most points, then longest, then alphabetically first.
    pub(crate) fn precedence(&self) -> impl Ord + use<> {
        (Reverse((self.points, self.length)), self.letters.map(symbol))
    }
}

/// The high bit of each byte of `ascii` that equals `byte`.
#[inline]
const fn bytes_equal(ascii: u64, byte: u8) -> u64 {
    (HIGH_BITS - (ascii ^ (byte as u64 * (HIGH_BITS >> 7)))) & HIGH_BITS
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Play").field("word", &self.word()).field("points", &self.points).finish()
    }
}
