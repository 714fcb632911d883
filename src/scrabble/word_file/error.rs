//! Why a word list is refused.

use std::{error::Error, fmt, io};

use crate::text::{Line, excerpt};

/// Why there is no word list.
#[derive(Debug)]
#[non_exhaustive]
pub enum WordListError {
    /// The input is missing, is a folder, is not text, or is over the size limit. If it was opened
    /// by its path, the text of the error begins with that.
    Unreadable(io::Error),
    /// There is no entry at all.
    Empty,
    /// Every entry was skipped. This is the first.
    NoUsableWord(String),
    /// This was given as a word.
    NotAWord(String),
    /// The file can be read in two ways, which this describes. It names a [`Column`](super::Column)
    /// that settles the matter.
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
    /// A quoted cell that begins on this line is over 64 KiB.
    CellTooLong(usize),
}

/// Why the rows of a list can be read in two ways, with the first row that shows it.
#[derive(Clone, Copy)]
pub(super) enum Doubt<'a> {
    WordsOrColumns(Line<'a>),
    WordsOrDefinition(Line<'a>),
    /// Some column has labels, so the rows are not strings of words.
    Records(Line<'a>),
    /// The first column has labels.
    Labels(Line<'a>),
}

impl Doubt<'_> {
    /// `columns` are those that may have the words.
    pub fn refusal(self, columns: &[String]) -> WordListError {
        let (row, doubt) = match self {
            Self::WordsOrColumns(row) => {
                (row, "may be several words, or columns, of which one has the words")
            }
            Self::WordsOrDefinition(row) => {
                (row, "may be several words, or a word and its definition")
            }
            Self::Records(row) => (row, "seems to be columns, of which one has labels"),
            Self::Labels(row) => (row, "seems to begin with a label, and not with a word"),
        };
        let may_all_be_words = matches!(self, Self::WordsOrColumns(_) | Self::WordsOrDefinition(_));
        let mut columns = Vec::from_iter(columns.iter().map(String::as_str));
        columns.extend(may_all_be_words.then_some("all"));
        WordListError::ambiguous(&format!("{} {doubt}", row.cite()), &columns)
    }
}

impl WordListError {
    /// The text ends with the `columns` that would settle the matter.
    pub(super) fn ambiguous(doubt: &str, columns: &[&str]) -> Self {
        let choices = columns.iter().map(|name| match excerpt(name) {
            name if name.chars().all(char::is_alphanumeric) => format!("column {name}"),
            name => format!("column '{}'", name.replace('\'', r"'\''")),
        });
        Self::Ambiguous(format!("{doubt}; choose with {}", Vec::from_iter(choices).join(", or ")))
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
            Self::CellTooLong(line) => {
                write!(f, "a quoted cell on line {line} is too long: the limit is 64 KiB")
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
