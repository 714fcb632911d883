//! The English tiles in front of a player, and what can be wrong with a rack.

use std::{
    error::Error,
    fmt,
    str::{Chars, FromStr},
};

use super::packed_rack::{BLANK_KEYS, Keys, MAX_TILES, PackedRack};

/// From 1 to 15 tiles, of which at most two are blanks. No other value can be built.
///
/// Letters may be in either case, and a blank is `?`, `.`, `_` or `*`. A rack keeps its tiles
/// in the order given, and two racks are equal only in the same order.
///
/// ```
/// use bestplay::scrabble::{Rack, RackError};
///
/// assert_eq!("quiz_".parse::<Rack>()?.as_str(), "QUIZ?");
/// assert_eq!("ab???".parse::<Rack>(), Err(RackError::TooManyBlanks(3)));
/// # Ok::<(), RackError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rack(pub(crate) PackedRack);

static ENGLISH_KEYS: Keys = {
    let mut keys = Keys::BLANKS_ONLY;
    let mut letter = b'A';
    while letter <= b'Z' {
        keys.set(letter, letter);
        keys.set(letter.to_ascii_lowercase(), letter);
        letter += 1;
    }
    keys
};

#[allow(clippy::len_without_is_empty, reason = "a rack is never empty")]
impl Rack {
    /// The most tiles in a rack: the width of a board.
    pub const MAX_TILES: usize = MAX_TILES;

    /// A rack from text that need not be UTF-8.
    ///
    /// # Errors
    /// If the text holds anything but tiles, or too few or too many of them.
    #[inline(always)]
    pub fn from_bytes(text: &[u8]) -> Result<Self, RackError> {
        ENGLISH_KEYS.rack(text).map(Self).ok_or_else(|| RackError::of(text))
    }

    /// The tiles, in upper case and with `?` for a blank.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.0.tiles()).unwrap_or_default()
    }

    /// How many tiles there are, blanks included.
    ///
    /// ```
    /// use bestplay::scrabble::Rack;
    ///
    /// let rack = Rack::try_from("qi_")?;
    /// assert_eq!(rack.len(), 3);
    /// assert!(rack.into_iter().eq(['Q', 'I', '?']));
    /// # Ok::<(), bestplay::scrabble::RackError>(())
    /// ```
    #[inline]
    pub const fn len(&self) -> usize {
        self.0.len()
    }
}

impl<'a> IntoIterator for &'a Rack {
    type Item = char;
    type IntoIter = Chars<'a>;

    fn into_iter(self) -> Chars<'a> {
        self.as_str().chars()
    }
}

impl TryFrom<&str> for Rack {
    type Error = RackError;

    fn try_from(text: &str) -> Result<Self, RackError> {
        text.parse()
    }
}

impl TryFrom<&[u8]> for Rack {
    type Error = RackError;

    fn try_from(text: &[u8]) -> Result<Self, RackError> {
        Self::from_bytes(text)
    }
}

impl FromStr for Rack {
    type Err = RackError;

    fn from_str(text: &str) -> Result<Self, RackError> {
        Self::from_bytes(text.as_bytes())
    }
}

impl fmt::Display for Rack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Rack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rack").field(&self.as_str()).finish()
    }
}

/// Why some text is not a [`Rack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RackError {
    /// There are no tiles.
    Empty,
    /// This is neither a letter from A to Z nor a blank.
    NotATile(char),
    /// There are this many tiles.
    TooManyTiles(usize),
    /// There are this many blanks.
    TooManyBlanks(usize),
}

impl RackError {
    #[cold]
    fn of(text: &[u8]) -> Self {
        let is_stray = |c: &char| !c.is_ascii_alphabetic() && !BLANK_KEYS.contains(c);
        match String::from_utf8_lossy(text).chars().find(is_stray) {
            Some(stray) => Self::NotATile(stray),
            None if text.is_empty() => Self::Empty,
            None if text.len() > Rack::MAX_TILES => Self::TooManyTiles(text.len()),
            None => Self::TooManyBlanks(text.iter().filter(|b| !b.is_ascii_alphabetic()).count()),
        }
    }
}

impl fmt::Display for RackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Empty => "the rack is empty: it needs 1 to 15 tiles".to_owned(),
            Self::NotATile(c) => format!("{c:?} is not a tile: use A to Z, and ? for a blank"),
            Self::TooManyTiles(n) => format!("too many tiles: found {n}, and the most is 15"),
            Self::TooManyBlanks(n) => format!("too many blanks: found {n}, and the most is 2"),
        })
    }
}

impl Error for RackError {}
