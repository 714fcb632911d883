//! A word as it is laid down from a rack.

use std::{cmp::Reverse, fmt};

use super::{
    Rack, Tiles,
    tile::{symbol, value},
};

const BINGO_BONUS: u32 = 50;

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

    /// The play of a word that is already laid: `letters` are as printed, and then zeros.
    #[inline]
    pub(crate) const fn new(letters: [u8; Rack::MAX_TILES + 1], length: u32, points: u32) -> Self {
        Self { letters, length, points }
    }

    /// The word in upper case, but for the letters that blanks stand for.
    pub fn word(&self) -> &str {
        str::from_utf8(&self.letters[..self.length as usize]).unwrap_or_default()
    }

    /// The word's bytes padded with zeros, and their number, for writing out millions of words.
    #[inline]
    pub(crate) const fn padded_word(&self) -> (&[u8; 16], usize) {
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
