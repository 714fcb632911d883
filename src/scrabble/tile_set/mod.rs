//! A set of tiles: its letters, their values, its bag, its bonus, its board and its rules of play.
//! No other part of the game knows any language but English.

mod alphabet;
mod bag;
mod columns;
mod error;
mod file;
mod list_name;
mod play_rules;
mod settings;
mod typed;
mod vowels;

use std::{fmt, io::Read, str::FromStr, sync::Arc};

pub use alphabet::Alphabet;
pub use error::TileSetError;
pub use file::fields;
pub use play_rules::{IdleTurn, IdleTurns, PlayRules};
pub use typed::TurnError;

use super::rules::{
    BINGO_BONUS,
    layout::{Layout, STANDARD},
    tile::{ENGLISH, Values, total},
};
use crate::text;
use alphabet::SharedAlphabet;
use bag::Distribution;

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

/// Tiles in alphabetical order, their values, the bag, the bonus, the premium squares of the board,
/// the rules of play, and how accents and capitals are read.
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
#[derive(Clone, PartialEq, Eq)]
pub struct TileSet {
    pub(super) alphabet: SharedAlphabet,
    pub(super) values: Values,
    bag: Option<Distribution>,
    bonus: u32,
    pub(super) capitals_mark_names: bool,
    /// `None` for the standard board.
    layout: Option<Arc<Layout>>,
    play_rules: PlayRules,
}

#[allow(clippy::len_without_is_empty, reason = "a set is never empty")]
impl TileSet {
    /// The tiles of [`Rack`](super::Rack).
    #[inline]
    pub const fn english() -> Self {
        Self {
            alphabet: SharedAlphabet::ENGLISH,
            values: ENGLISH,
            bag: Some(Distribution::ENGLISH),
            bonus: BINGO_BONUS,
            capitals_mark_names: true,
            layout: None,
            play_rules: PlayRules::STANDARD,
        }
    }

    /// One of the sets that are built in, by one of their [`names`](Self::names) in any case.
    pub fn named(name: &str) -> Option<Self> {
        SETS.iter().find(|set| set.0.eq_ignore_ascii_case(name))?.1.parse().ok()
    }

    /// The name of the built-in set that has these tiles, values, bonus and board. A copy that
    /// leaves out the set's rules of play still has its name, but not one with rules of its own.
    pub(super) fn name(&self) -> Option<&'static str> {
        let is_same = |set: Self| {
            set.iter().eq(self.iter())
                && (set.bonus, set.layout()) == (self.bonus, self.layout())
                && [set.play_rules, PlayRules::STANDARD].contains(&self.play_rules)
        };
        Self::names().find(|name| Self::named(name).is_some_and(is_same))
    }

    /// `english`, `wwf` (Words With Friends), and the other languages.
    pub fn names() -> impl Iterator<Item = &'static str> {
        SETS.into_iter().map(|(name, _)| name)
    }

    /// Reads a set in UTF-8 or UTF-16. Each line is a tile, its value and perhaps how many the bag
    /// has, or a setting: `bonus N`, `accents skip|drop`, `capitals names|words`, or one of the
    /// [`PlayRules`]. Fifteen rows such as `T..d...T...d..T` give it a board of its own: `d` and
    /// `t` double and triple a letter, and `D` and `T` a word. A header such as
    /// `letter,count,value` says which column of the tiles is which.
    ///
    /// # Errors
    /// If the input is not text or is over 1 MiB, or if a line is wrong.
    pub fn read(reader: impl Read) -> Result<Self, TileSetError> {
        text::read_whole(reader, MAX_SIZE).map_err(TileSetError::Unreadable)?.parse()
    }

    /// What a word scores without blanks, in either case. `None` unless the tiles can spell it.
    pub fn points(&self, word: &str) -> Option<u32> {
        self.alphabet.capitals(word).map(|tiles| total(&tiles, &self.values))
    }

    /// Like [`points`](Self::points), but a letter in lower case is a blank, as in a
    /// [`Move`](super::Move).
    ///
    /// ```
    /// let english = bestplay::scrabble::TileSet::english();
    /// assert_eq!(english.points_with_blanks("QUInZe"), Some(22));
    /// assert_eq!(english.points("QUInZe"), Some(24));
    /// ```
    pub fn points_with_blanks(&self, word: &str) -> Option<u32> {
        self.alphabet.word(word).map(|tiles| total(&tiles, &self.values))
    }

    /// A word as these tiles spell it, in upper case. `None` unless they can.
    ///
    /// ```
    /// let french = bestplay::scrabble::TileSet::named("french").unwrap();
    /// assert_eq!(french.spell("Cœur").unwrap(), "COEUR");
    /// assert_eq!(french.spell_with_blanks("êTRE").unwrap(), "eTRE");
    /// ```
    pub fn spell(&self, word: &str) -> Option<String> {
        self.alphabet.capitals(word).map(|tiles| self.alphabet.decode(&tiles))
    }

    /// Like [`spell`](Self::spell), but a letter in lower case is a blank, and stays in lower case.
    pub fn spell_with_blanks(&self, word: &str) -> Option<String> {
        self.alphabet.word(word).map(|tiles| self.alphabet.decode(&tiles))
    }

    /// How many different tiles there are, not counting the blank.
    pub fn len(&self) -> usize {
        self.alphabet.tiles().len()
    }

    /// Each tile in upper case, with its value, in alphabetical order.
    ///
    /// ```
    /// let tiles = bestplay::scrabble::TileSet::try_from("A 1\nCH 5")?;
    /// assert_eq!(tiles.len(), 2);
    /// assert_eq!(Vec::from_iter(&tiles), [("A", 1), ("CH", 5)]);
    /// # Ok::<(), bestplay::scrabble::TileSetError>(())
    /// ```
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, u32)> {
        self.alphabet.tiles().zip(self.values[1..].iter().map(|&value| value.into()))
    }

    /// The points for using all seven tiles of a rack.
    pub const fn bonus(&self) -> u32 {
        self.bonus
    }

    /// When an exchange is allowed, what ends a game, and what going out earns.
    pub const fn play_rules(&self) -> PlayRules {
        self.play_rules
    }

    pub(super) fn layout(&self) -> &Layout {
        self.layout.as_deref().unwrap_or(&STANDARD)
    }

    /// Whether the two sets are equal but for their bags, boards and rules of play.
    pub(super) fn has_tiles_of(&self, other: &Self) -> bool {
        let Self { alphabet, values, bonus, capitals_mark_names, bag: _, layout: _, play_rules: _ } =
            other;
        (&self.alphabet, &self.values, &self.bonus, &self.capitals_mark_names)
            == (alphabet, values, bonus, capitals_mark_names)
    }
}

impl<'a> IntoIterator for &'a TileSet {
    type Item = (&'a str, u32);
    type IntoIter = Box<dyn ExactSizeIterator<Item = Self::Item> + Send + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl TryFrom<&str> for TileSet {
    type Error = TileSetError;

    fn try_from(text: &str) -> Result<Self, TileSetError> {
        text.parse()
    }
}

impl FromStr for TileSet {
    type Err = TileSetError;

    fn from_str(text: &str) -> Result<Self, TileSetError> {
        let file = file::parse(text)?;
        let mut values = [0; _];
        for (value, tile) in values[1..].iter_mut().zip(&file.tiles) {
            *value = tile.1;
        }
        let spellings = file.tiles.into_iter().map(|(spelling, _)| spelling).collect();
        Ok(Self {
            alphabet: SharedAlphabet::new(spellings, file.settings.drops_accents),
            values,
            bag: Distribution::new(&file.counts),
            bonus: file.settings.bonus,
            capitals_mark_names: !file.settings.capitals_are_words,
            play_rules: file.settings.play_rules,
            layout: file.layout.try_into().ok().filter(|rows| *rows != STANDARD).map(Arc::new),
        })
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
