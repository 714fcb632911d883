//! The answer to a turn: a word, its points, the tiles that it uses and where it goes.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{
    rules::{
        BoardLine, Laid,
        tile::{BLANK, LOWER, as_ascii},
    },
    tile_set::Alphabet,
};
use crate::text::append_start;

/// A word played in a [`Turn`](super::Turn), and its points. It displays as the word.
#[derive(Clone)]
pub struct Move {
    text: Text,
    tile_count: usize,
    points: u32,
    /// 0 unless the word earns it.
    bonus: u32,
}

#[derive(Clone)]
enum Text {
    /// A short word of the letters A to Z, all from the rack, and then zeros. Nearly every answer
    /// in a stream is one of these, and it needs no memory of its own.
    Short(ShortWord),
    Full(Box<FullText>),
}

/// Aligned, so that it is moved as one number and not in pieces.
#[derive(Clone)]
#[repr(align(8))]
struct ShortWord([u8; 8]);

#[derive(Clone)]
struct FullText {
    word: String,
    rack_tiles: String,
    placement: Option<Placement>,
}

impl FullText {
    fn new(laid: Laid, lines: &[BoardLine], alphabet: &Alphabet) -> Box<Self> {
        let mut from_rack = Vec::new();
        for (place, &tile) in laid.tiles().iter().enumerate() {
            if laid.from_board & 1 << place == 0 {
                from_rack.push(if tile & LOWER == 0 { tile } else { BLANK });
            }
        }
        let placement = match lines.get(laid.line as usize) {
            Some(line) if !line.is_run() => Some(Placement::new(&laid, line, alphabet)),
            _ => None,
        };
        let rack_tiles = alphabet.decode_apart(&from_rack, "?");
        Box::new(Self { word: alphabet.decode(laid.tiles()), rack_tiles, placement })
    }
}

impl Move {
    /// The move of `laid`, which lies on one of `lines` if there are any. `bonus` is the set's.
    #[inline(always)]
    pub(super) fn new(laid: Laid, lines: &[BoardLine], alphabet: &Alphabet, bonus: u32) -> Self {
        let text = if alphabet.is_ascii() && lines.is_empty() && laid.length <= 8 {
            Text::Short(ShortWord(as_ascii(laid.padded.as_chunks().0[0])))
        } else {
            Text::Full(FullText::new(laid, lines, alphabet))
        };
        let bonus = if laid.is_bingo { bonus } else { 0 };
        Self { text, tile_count: laid.length, points: laid.points, bonus }
    }

    /// The word in upper case, but for the letters that blanks stand for.
    pub fn word(&self) -> &str {
        match &self.text {
            Text::Short(ShortWord(letters)) => {
                str::from_utf8(&letters[..self.tile_count]).unwrap_or_default()
            }
            Text::Full(text) => &text.word,
        }
    }

    /// Appends [`word`](Self::word) as UTF-8. For millions of rows, this is the faster.
    #[inline(always)]
    pub fn write_word(&self, out: &mut Vec<u8>) {
        match &self.text {
            Text::Short(ShortWord(letters)) => append_start(out, letters, self.tile_count),
            Text::Full(text) => out.extend_from_slice(text.word.as_bytes()),
        }
    }

    /// The length of the word in tiles, those on the board included. Spanish CH is one tile.
    #[inline]
    pub const fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// The sum of the tiles' values, those on the board included. A blank is worth nothing.
    #[inline]
    pub const fn points(&self) -> u32 {
        self.points
    }

    /// The points, and the set's bonus if the word uses all of a rack of seven.
    #[inline]
    pub const fn points_with_bingo(&self) -> u32 {
        self.points + self.bonus
    }

    /// The tiles that come from the rack, in the order of the word and written as a rack is.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, TileSet};
    ///
    /// let lexicon = Lexicon::from_words(["raking"], TileSet::english())?;
    /// let best = lexicon.turn("vk?r")?.through("ING")?.best().unwrap();
    /// assert_eq!((best.word(), &*best.rack_tiles()), ("RaKING", "R?K"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rack_tiles(&self) -> String {
        match &self.text {
            Text::Short(_) => self.word().replace(char::is_lowercase, "?"),
            Text::Full(text) => text.rack_tiles.clone(),
        }
    }

    /// Where the word goes, if it lies on a [line](super::Turn::line).
    #[inline]
    pub fn placement(&self) -> Option<&Placement> {
        match &self.text {
            Text::Short(_) => None,
            Text::Full(text) => text.placement.as_ref(),
        }
    }

    /// What two moves must share to be equal.
    fn identity(&self) -> (&str, u32, u32, Option<&Placement>) {
        (self.word(), self.points, self.bonus, self.placement())
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("word", &self.word())
            .field("points", &self.points())
            .field("bonus", &self.bonus)
            .field("placement", &self.placement())
            .finish()
    }
}

/// Where a [`Move`] goes. It displays as its line with the word on it.
///
/// ```
/// use bestplay::scrabble::{Lexicon, TileSet};
///
/// let lexicon = Lexicon::from_words(["age"], TileSet::english())?;
/// let best = lexicon.turn("ae")?.line("G...")?.line("...G..X")?.best().unwrap();
/// let place = best.placement().unwrap();
/// assert_eq!((place.line(), place.square()), (2, 3));
/// assert_eq!(format!("|{place:>9}|"), "|  ..AGE.X|");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    line: usize,
    square: usize,
    shown: String,
}

impl Placement {
    fn new(laid: &Laid, line: &BoardLine, alphabet: &Alphabet) -> Self {
        let (mut squares, start) = (line.tiles().to_vec(), usize::from(laid.square));
        squares[start..][..laid.length].copy_from_slice(laid.tiles());
        let shown = alphabet.decode_apart(&squares, ".");
        Self { line: laid.line as usize + 1, square: start + 1, shown }
    }

    /// Which line the word is on, counted from 1 in the order that the lines were given.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The square of the word's first tile, counted from 1.
    pub const fn square(&self) -> usize {
        self.square
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.shown)
    }
}
