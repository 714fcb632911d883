//! The choices that settle how a list is read.

use std::{convert::Infallible, fmt, num::NonZeroUsize, str::FromStr};

/// How to read a word list. The default goes by the file alone.
///
/// ```
/// use bestplay::scrabble::{Lexicon, ReadOptions, TileSet};
///
/// let options = ReadOptions::default().column("2".parse()?).keep_capitals(true);
/// let sheet = "noun,lake\nverb,Break\nverb,rake".as_bytes();
/// let (list, notes) = Lexicon::read(sheet, TileSet::english(), &options)?;
/// assert!(list.words().eq(["BREAK", "LAKE", "RAKE"]) && notes.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    pub(super) column: Option<Column>,
    pub(super) keep_capitals: bool,
}

impl ReadOptions {
    /// Takes the words from this column, and leaves the others out without a note.
    #[must_use]
    pub fn column(self, column: Column) -> Self {
        Self { column: Some(column), ..self }
    }

    /// Keeps the entries with capitals in a mostly lower-case list, which are otherwise names.
    #[must_use]
    pub fn keep_capitals(self, keep_capitals: bool) -> Self {
        Self { keep_capitals, ..self }
    }
}

/// Where a list keeps its words. It parses from a number, `all`, or any other text as a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The column at this place, counted from 1.
    Number(NonZeroUsize),
    /// The column under this heading, or the JSON member of this name, in any case.
    Named(String),
    /// Every column.
    All,
}

impl Column {
    /// The column at this place, counted from 0.
    pub(super) const fn at(place: usize) -> Self {
        Self::Number(NonZeroUsize::MIN.saturating_add(place))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Named(name) => f.pad(name),
            Self::All => f.pad("all"),
        }
    }
}

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match text.parse() {
            Ok(number) => Self::Number(number),
            Err(_) if text.eq_ignore_ascii_case("all") => Self::All,
            Err(_) => Self::Named(text.to_owned()),
        })
    }
}
