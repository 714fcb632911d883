//! A word as it is laid down from a rack.

use std::{cmp::Reverse, fmt};

use super::{
    Entry, Rack, Tiles,
    tile::{symbol, value},
};

const BINGO_BONUS: u32 = 50;

/// What blanks do to a word that is held as the bytes of one number.
#[derive(Clone, Copy)]
struct Blanks {
    lower_case: u64,
    /// Each brings a blank's letter to the lowest byte, or else the top byte, which is zero.
    shifts: [u8; Rack::MAX_BLANKS],
}

/// For each set of places. Looking this up needs no branch on whether a rack has blanks.
static BLANKS: [Blanks; 1 << Rack::FULL] = {
    let mut all = [Blanks { lower_case: 0, shifts: [56; _] }; _];
    let mut places: usize = 1;
    while places < all.len() {
        let (shift, others) = (8 * places.trailing_zeros() as u8, all[places & (places - 1)]);
        all[places] = Blanks {
            lower_case: others.lower_case | 0x20 << shift,
            shifts: [shift, others.shifts[0]],
        };
        places += 1;
    }
    all
};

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

    /// The play of a table's entry. `blanked` has a bit for each letter that is a blank's.
    #[inline]
    pub(crate) fn of_entry(entry: Entry, blanked: u8) -> Option<Self> {
        let entry = u64::from_le_bytes(entry);
        let (word, points) = (entry & u64::MAX >> 8, (entry >> 56) as u32);
        let length = 8 - word.leading_zeros() / 8;
        let Blanks { lower_case, shifts } = BLANKS[usize::from(blanked & 127)];
        let points = points - shifts.iter().map(|shift| value((word >> shift) as u8)).sum::<u32>();
        (length > 0).then(|| Self {
            letters: u128::from(word | lower_case).to_le_bytes(),
            length,
            points,
        })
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
