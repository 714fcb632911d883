//! The tiles in front of a player.

use std::{error::Error, fmt, num::NonZeroU128, str::FromStr};

use super::tile::BLANK;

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
pub struct Rack(
    /// The tiles, then zeros, and in the last byte their number.
    [u8; Self::MAX_TILES + 1],
);

/// The tile that each byte stands for, and how many blanks it counts as. A byte that is no tile
/// counts as too many, so that one test finds both faults.
static TILE_OF: [(u8, u8); 256] = {
    let mut tiles = [(0, 0); 256];
    let mut byte = 0;
    while byte < tiles.len() {
        tiles[byte] = match byte as u8 {
            letter @ (b'A'..=b'Z' | b'a'..=b'z') => (letter.to_ascii_uppercase(), 0),
            b'?' | b'.' | b'_' | b'*' => (BLANK, 1),
            _ => (0, u8::MAX),
        };
        byte += 1;
    }
    tiles
};

impl Rack {
    /// The most tiles in a rack: the width of a board.
    pub const MAX_TILES: usize = 15;
    pub(crate) const MAX_BLANKS: usize = 2;
    /// The tiles of a rack in a real game.
    pub(crate) const FULL: usize = 7;

    /// A rack from text that need not be UTF-8.
    ///
    /// # Errors
    /// If the text holds anything but tiles, or too few or too many of them.
    #[inline(always)]
    pub fn from_bytes(text: &[u8]) -> Result<Self, RackError> {
        // With the usual length known to it, the compiler unrolls the loop.
        let packed = if text.len() == Self::FULL { pack(&text[..Self::FULL]) } else { pack(text) };
        packed.map(|rack| Self(rack.get().to_le_bytes())).ok_or_else(|| RackError::of(text))
    }

    /// The tiles, in upper case and with `?` for a blank.
    pub fn as_str(&self) -> &str {
        str::from_utf8(self.tiles()).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn tiles(&self) -> &[u8] {
        &self.0[..usize::from(self.0[Self::MAX_TILES])]
    }

    /// The tiles padded with zeros, if there are at most seven.
    #[inline]
    pub(crate) fn short(&self) -> Option<[u8; Self::FULL]> {
        self.0.first_chunk().copied().filter(|_| self.0[Self::FULL] == 0)
    }
}

/// A rack's bytes, put together in registers: copying bytes that were just stored one by one
/// stalls the processor, and makes a stream of racks take a quarter longer.
#[inline(always)]
fn pack(text: &[u8]) -> Option<NonZeroU128> {
    if text.len() > Rack::MAX_TILES {
        return None;
    }
    let (mut tiles, mut blanks) = (0, 0);
    for &byte in text.iter().rev() {
        let (tile, cost) = TILE_OF[usize::from(byte)];
        tiles = tiles << 8 | u128::from(tile);
        blanks += usize::from(cost);
    }
    NonZeroU128::new(tiles | (text.len() as u128) << 120).filter(|_| blanks <= Rack::MAX_BLANKS)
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
        let is_stray = |&c: &char| !c.is_ascii() || TILE_OF[c as usize].0 == 0;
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
        match self {
            Self::Empty => write!(f, "the rack is empty: it needs 1 to 15 tiles"),
            Self::NotATile(c) => write!(f, "{c:?} is not a tile: use A to Z, and ? for a blank"),
            Self::TooManyTiles(n) => write!(f, "too many tiles: found {n}, and the most is 15"),
            Self::TooManyBlanks(n) => write!(f, "too many blanks: found {n}, and the most is 2"),
        }
    }
}

impl Error for RackError {}
