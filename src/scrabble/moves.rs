//! The answer to a turn: a word, its points, the tiles that it uses and where it goes.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use super::{
    rules::{
        Laid, Line,
        tile::{BLANK, LOWER},
    },
    tile_set::{SharedAlphabet, TileSet},
};

/// A word played in a [`Turn`](super::Turn), and its points. It displays as the word.
#[derive(Clone)]
pub struct Move {
    laid: Laid,
    /// The word as it is printed, in UTF-8.
    word: Vec<u8>,
    placement: Option<Placement>,
    alphabet: SharedAlphabet,
    /// The set's bonus, whether or not this move earns it.
    bonus: u32,
}

impl Move {
    /// A move with no word yet, for [`set`](Self::set) to fill.
    pub(super) fn unplayed(tiles: &TileSet) -> Self {
        Self {
            laid: Laid::default(),
            word: Vec::new(),
            placement: None,
            alphabet: tiles.alphabet.clone(),
            bonus: tiles.bonus(),
        }
    }

    /// Makes this the move of `laid`, which lies on one of `lines` if there are any.
    #[inline(always)]
    pub(super) fn set(&mut self, laid: Laid, lines: &[Line]) {
        self.word.clear();
        self.alphabet.write_word(&laid, &mut self.word);
        self.laid = laid;
        if !lines.is_empty() || self.placement.is_some() {
            self.placement = self.placement_on(lines);
        }
    }

    fn placement_on(&self, lines: &[Line]) -> Option<Placement> {
        let (line, square) = (self.laid.line as usize, usize::from(self.laid.square));
        if lines.get(line)?.is_run() {
            return None;
        }
        let mut tiles = lines[line].tiles().to_vec();
        tiles[square..][..self.laid.length].copy_from_slice(self.laid.tiles());
        let shown = self.alphabet.decode_apart(&tiles, ".");
        Some(Placement { line: line + 1, square: square + 1, shown })
    }

    /// The word in upper case, but for the letters that blanks stand for.
    pub fn word(&self) -> &str {
        str::from_utf8(&self.word).unwrap_or_default()
    }

    /// Appends [`word`](Self::word) as UTF-8. For millions of rows, this is the faster.
    #[inline(always)]
    pub fn write_word(&self, out: &mut Vec<u8>) {
        self.alphabet.write_word(&self.laid, out);
    }

    /// The length of the word in tiles, those on the board included. Spanish CH is one tile.
    #[inline]
    pub const fn tile_count(&self) -> usize {
        self.laid.length
    }

    /// The sum of the tiles' values, those on the board included. A blank is worth nothing.
    #[inline]
    pub const fn points(&self) -> u32 {
        self.laid.points
    }

    /// The points, and the set's bonus if the word uses all of a rack of seven.
    #[inline]
    pub const fn points_with_bingo(&self) -> u32 {
        self.laid.points + if self.laid.is_bingo { self.bonus } else { 0 }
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
        let mut used = Vec::new();
        for (place, &tile) in self.laid.tiles().iter().enumerate() {
            if self.laid.from_board & 1 << place == 0 {
                used.push(if tile & LOWER == 0 { tile } else { BLANK });
            }
        }
        self.alphabet.decode_apart(&used, "?")
    }

    /// Where the word goes, if it lies on a [line](super::Turn::line).
    #[inline]
    pub const fn placement(&self) -> Option<&Placement> {
        self.placement.as_ref()
    }

    /// What two moves must share to be equal.
    fn identity(&self) -> impl Eq + Hash {
        (self.word(), self.points(), self.points_with_bingo(), self.placement())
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
            .field("bonus", &(self.points_with_bingo() - self.points()))
            .field("placement", &self.placement)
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
