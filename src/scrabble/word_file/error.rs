//! Why a word list is refused.

use std::{error::Error, fmt, io};

use crate::text::{Line, excerpt};

/// Why there is no word list.
#[derive(Debug)]
#[non_exhaustive]
pub enum WordListError {
    /// The input is missing, is a folder, is not text, or is over the size limit.
    Unreadable(io::Error),
    /// There is no entry at all.
    Empty,
    /// Every entry was skipped. This is the first.
    NoUsableWord(String),
    /// This was given as a word.
    NotAWord(String),
    /// The file can be read in two ways, which this describes. A [`Column`](super::Column) settles it.
    Ambiguous(String),
    /// It is a Hunspell dictionary.
    Hunspell,
    /// It looks like JSON, and this is wrong with it.
    Json(String),
    /// It is HTML or XML.
    Markup,
    /// It is a program, as this line shows, with no array of words in it.
    Source(String),
    /// The column that was asked for is missing, or has no words.
    NoSuchColumn(String),
    /// This line is in an 8-bit code page, so the accents that the tiles need cannot be read.
    NotUnicode(usize),
    /// A cell on this line opens a quote that nothing closes.
    UnclosedQuote(usize),
}

impl WordListError {
    pub(super) fn several_words(row: Line<'_>, other_reading: &str) -> Self {
        Self::Ambiguous(format!("{} may be several words, or {other_reading}", row.cite()))
    }

    pub(super) fn no_such_column(name: &str) -> Self {
        Self::NoSuchColumn(excerpt(name))
    }
}

impl fmt::Display for WordListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::Empty => write!(f, "it is empty: there is no word in it, outside comments"),
            Self::NoUsableWord(first) => write!(
                f,
                "it has no usable word: a word has only letters that are tiles, \
                 and the first entry is \"{first}\""
            ),
            Self::NotAWord(word) => write!(f, "\"{word}\" is not a word that the tiles can spell"),
            Self::Ambiguous(readings) => write!(f, "it is ambiguous: {readings}"),
            Self::Hunspell => write!(
                f,
                "it is a Hunspell dictionary, which holds stems only; \
                 expand it with `unmunch LIST.dic LIST.aff > words.txt`"
            ),
            Self::Json(fault) => {
                write!(f, "it begins as JSON, but is not ({fault}); save the words as plain text")
            }
            Self::NotUnicode(line) => write!(
                f,
                "it must be saved as UTF-8, or its accented words would be lost, as on line {line}"
            ),
            Self::UnclosedQuote(line) => {
                write!(f, "a quote on line {line} is never closed; close it, or remove it")
            }
            Self::Markup => write!(f, "it is HTML or XML; save the words as plain text"),
            Self::Source(line) => {
                write!(f, "it is program source ({line}); save the words alone, one on each line")
            }
            Self::NoSuchColumn(column) => {
                write!(f, "it has no column \"{column}\" with words in it")
            }
        }
    }
}

impl Error for WordListError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        if let Self::Unreadable(error) = self { error.source() } else { None }
    }
}

impl From<io::Error> for WordListError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}
