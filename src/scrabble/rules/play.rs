//! An English word that a rack makes, and its points.

use std::fmt;

use super::{Laid, Rack, packed_rack::FULL_RACK, tile};

pub const BINGO_BONUS: u32 = 50;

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
    /// The word as it is printed, and then zeros.
    letters: [u8; Rack::MAX_TILES + 1],
    length: u32,
    points: u32,
}

impl Play {
    /// The play of English tiles that all came from a rack.
    #[inline]
    pub(crate) fn of(laid: Laid) -> Self {
        let mut letters = [0; _];
        for (letters, &tiles) in letters.as_chunks_mut().0.iter_mut().zip(laid.padded.as_chunks().0)
        {
            *letters = tile::as_ascii(tiles);
        }
        Self { letters, length: laid.length as u32, points: laid.points }
    }

    /// The word in upper case, but for the letters that blanks stand for.
    pub fn word(&self) -> &str {
        str::from_utf8(&self.letters[..self.length as usize]).unwrap_or_default()
    }

    /// The sum of the tiles' values. A blank is worth nothing.
    #[inline]
    pub const fn points(&self) -> u32 {
        self.points
    }

    /// The points, and 50 more for a word of seven tiles from a `rack` of seven.
    #[inline]
    pub fn points_with_bingo(&self, rack: &Rack) -> u32 {
        let is_bingo = self.length as usize == FULL_RACK && rack.len() == FULL_RACK;
        self.points + if is_bingo { BINGO_BONUS } else { 0 }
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
