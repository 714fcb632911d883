//! Why a word list is refused.

use std::{error::Error, fmt, io};

use super::Column;
use crate::text::excerpt;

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
    /// The file can be read in two ways.
    Ambiguous(Ambiguity),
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
    /// Its name ends in `.kwg` or `.dawg`, and this shows that it is no sound graph of that kind.
    DamagedGraph(&'static str),
    /// It is a `.kwg` graph, which numbers its tiles, and the numbers do not fit the tile set.
    OtherTiles {
        /// The highest number of a tile in the graph.
        in_graph: usize,
        /// How many tiles the set has.
        in_set: usize,
    },
}

/// Why a list can be read in two ways, and what would settle it.
///
/// ```
/// use bestplay::scrabble::{Lexicon, ReadOptions, TileSet, WordListError};
///
/// let file = "noun,lake\nverb,rake\nnoun,oar\nnoun,boat".as_bytes();
/// let read = |options| Lexicon::read(file, TileSet::english(), &options);
/// let Err(WordListError::Ambiguous(ambiguity)) = read(ReadOptions::default()) else { panic!() };
/// let (list, _notes) = read(ReadOptions::default().column(ambiguity.columns()[0].clone()))?;
/// assert!(list.contains("lake"));
/// # Ok::<(), WordListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    doubt: String,
    columns: Vec<Column>,
}

impl Ambiguity {
    /// What is in doubt, as a sentence that names no remedy.
    pub fn doubt(&self) -> &str {
        &self.doubt
    }

    /// The columns that may have the words, of which there is at least one. The likeliest is first.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }
}

impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = Vec::from_iter(self.columns.iter().map(|column| excerpt(column.to_string())));
        write!(f, "{}; choose with column {}", self.doubt, columns.join(", or column "))
    }
}

impl WordListError {
    pub(super) const fn ambiguous(doubt: String, columns: Vec<Column>) -> Self {
        Self::Ambiguous(Ambiguity { doubt, columns })
    }

    pub(super) fn no_such_column(column: &Column) -> Self {
        Self::NoSuchColumn(excerpt(column.to_string()))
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
            Self::DamagedGraph(fault) => {
                write!(f, "it is damaged, or is not the word graph that its name says: {fault}")
            }
            Self::OtherTiles { in_graph, in_set } => write!(
                f,
                "it was made for other tiles: it numbers them up to {in_graph}, \
                 and this set has {in_set}"
            ),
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
