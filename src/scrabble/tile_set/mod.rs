//! A set of tiles. It is data, and the only part of the game that knows any language.

mod file;
mod spelling;
mod typed;

use std::{fmt, io::Read, str::FromStr};

pub use file::TileSetError;
pub use typed::TurnError;

use super::rules::{
    BINGO_BONUS,
    tile::{ENGLISH, Values, total},
};
use crate::text;
use spelling::Alphabet;

const MAX_SIZE: usize = 1 << 20;

const SETS: [(&str, &str); 7] = [
    ("english", include_str!("sets/english.txt")),
    ("wwf", include_str!("sets/wwf.txt")),
    ("french", include_str!("sets/french.txt")),
    ("dutch", include_str!("sets/dutch.txt")),
    ("german", include_str!("sets/german.txt")),
    ("spanish", include_str!("sets/spanish.txt")),
    ("polish", include_str!("sets/polish.txt")),
];

/// Tiles in alphabetical order, their values, the bonus, and how accents and capitals are read.
///
/// ```
/// use bestplay::scrabble::TileSet;
///
/// assert_eq!(TileSet::named("french").unwrap().points("kiwi"), Some(22));
///
/// let own: TileSet = "bonus 20\naccents drop\nA 1\nCH 5\nT 2".parse()?;
/// assert_eq!((own.points("châta"), own.points("cat"), own.bonus()), (Some(9), None, 20));
/// # Ok::<(), bestplay::scrabble::TileSetError>(())
/// ```
#[derive(Clone)]
pub struct TileSet {
    pub(crate) alphabet: Alphabet,
    pub(crate) values: Values,
    bonus: u32,
    pub(super) capitals_mark_names: bool,
}

impl TileSet {
    /// The tiles of [`Rack`](super::Rack) and [`WordList`](super::WordList).
    pub fn english() -> Self {
        Self::named("english").expect("a test reads every set")
    }

    /// One of the sets that are built in, by one of their [`names`](Self::names) in any case.
    pub fn named(name: &str) -> Option<Self> {
        SETS.iter().find(|set| set.0.eq_ignore_ascii_case(name))?.1.parse().ok()
    }

    /// `english`, `wwf` (Words With Friends), and the other languages.
    pub fn names() -> impl Iterator<Item = &'static str> {
        SETS.into_iter().map(|(name, _)| name)
    }

    /// Reads a set in UTF-8 or UTF-16. Each line is a tile and its value, or one of `bonus N`,
    /// `accents skip|drop` and `capitals names|words`.
    ///
    /// # Errors
    /// If the input is not text or is over 1 MiB, or if a line is wrong.
    pub fn read(reader: impl Read) -> Result<Self, TileSetError> {
        file::parse(&text::read_whole(reader, MAX_SIZE).map_err(TileSetError::Unreadable)?)
    }

    /// What a word scores without blanks, in either case. `None` unless the tiles can spell it.
    pub fn points(&self, word: &str) -> Option<u32> {
        self.alphabet.word(word).map(|tiles| total(&tiles, &self.values))
    }

    /// The points for using all seven tiles of a rack.
    pub const fn bonus(&self) -> u32 {
        self.bonus
    }

    /// Whether the table of English racks has this set's answers.
    pub(crate) fn is_english(&self) -> bool {
        self.alphabet.is_a_to_z() && self.values == ENGLISH && self.bonus == BINGO_BONUS
    }
}

impl FromStr for TileSet {
    type Err = TileSetError;

    fn from_str(text: &str) -> Result<Self, TileSetError> {
        file::parse(text)
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.alphabet.tiles().zip(&self.values[1..])).finish()
    }
}
