//! The words that count.

use std::{borrow::Cow, fmt, io::Read, path::Path};

use super::{
    Lexicon, TileSet,
    rules::{Play, Position, Rack, WordArray, tile::ENGLISH},
    search::Words,
    table::Table,
    word_file::{self, MAX_SIZE, Note, ReadOptions, WordListError},
};
use crate::text;

static BUILT_IN_LETTERS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_letters.bin"));
static BUILT_IN_ENDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_ends.bin"));
static BUILT_IN_CEILINGS: &[u8] =
    include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_ceilings.bin"));

/// A sorted set of words, each of the letters A to Z.
///
/// ```
/// use bestplay::scrabble::WordList;
///
/// let (list, _notes) = WordList::read("lake, break, raking".as_bytes())?;
/// assert!(list.contains("Lake"));
///
/// let plays = list.plays(&"ginkrba?".parse()?);
/// let words: Vec<_> = plays.iter().map(|play| (play.word(), play.points())).collect();
/// assert_eq!(words, [("RAKING", 11), ("BReAK", 10)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct WordList {
    pub(super) words: Words,
    /// Only `built_in` names the embedded table, so a program that never calls it does not link it.
    ready_table: Option<fn() -> Table>,
}

impl WordList {
    /// Wordnik's open word-game list, which is not a tournament list. It costs nothing to make.
    pub fn built_in() -> Self {
        let ends = BUILT_IN_ENDS.as_chunks().0.into();
        let array = WordArray { letters: BUILT_IN_LETTERS.into(), ends };
        let words = Words { array, values: ENGLISH, ceilings: Cow::from(BUILT_IN_CEILINGS).into() };
        Self { words, ready_table: Some(Table::built_in) }
    }

    /// Reads a file, as [`read`](Self::read) does.
    ///
    /// # Errors
    /// If the file cannot be opened, or for any reason that `read` has.
    pub fn open(path: impl AsRef<Path>) -> Result<(Self, Vec<Note>), WordListError> {
        Self::read(word_file::open(path.as_ref())?)
    }

    /// Reads a word per line (bare, numbered or defined), words between commas, a column or JSON,
    /// in UTF-8 or UTF-16.
    ///
    /// An entry with anything but A to Z in it is skipped whole, and so is one with a capital in a
    /// mostly lower-case list. If anything with a letter in it is left out, a note says so.
    ///
    /// # Errors
    /// If the input is not text, is over 256 MiB, is ambiguous, or has no usable word.
    pub fn read(reader: impl Read) -> Result<(Self, Vec<Note>), WordListError> {
        Self::read_with(reader, &ReadOptions::default())
    }

    /// Like [`read`](Self::read), with a choice of column or of keeping capitals.
    ///
    /// # Errors
    /// As for `read`, or if the column is missing.
    pub fn read_with(
        reader: impl Read,
        options: &ReadOptions,
    ) -> Result<(Self, Vec<Note>), WordListError> {
        let (lexicon, notes) = Lexicon::read(reader, TileSet::english(), options)?;
        Ok((lexicon.list, notes))
    }

    /// A list of exactly these words, in either case and any order.
    ///
    /// # Errors
    /// If a word is not all letters A to Z, if there is none, or if there are over 256 MiB.
    pub fn from_words(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, WordListError> {
        let mut array = WordArray::default();
        for word in words {
            let word = word.as_ref();
            if super::points(word).is_none() {
                return Err(WordListError::NotAWord(text::excerpt(word)));
            }
            if array.letters.len() + word.len() > MAX_SIZE {
                return Err(text::too_large(MAX_SIZE).into());
            }
            array.push(word.to_ascii_uppercase().as_bytes());
        }
        if array.len() == 0 {
            return Err(WordListError::Empty);
        }
        Ok(Self::new(Words::new(array.sorted(), ENGLISH)))
    }

    pub(super) const fn new(words: Words) -> Self {
        Self { words, ready_table: None }
    }

    /// The words, in upper case and alphabetical order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.array.iter().map(|word| str::from_utf8(word).unwrap_or_default())
    }

    /// Whether `word`, in either case, is in the list.
    pub fn contains(&self, word: &str) -> bool {
        self.words.contains(word.to_ascii_uppercase().as_bytes())
    }

    /// Every word that `rack` can make, best first: most points, then longest, then alphabetical.
    pub fn plays(&self, rack: &Rack) -> Vec<Play> {
        self.words.all(Position::of(rack.tiles())).into_iter().map(Play::of).collect()
    }

    pub(super) fn search_best(&self, rack: &Rack) -> Option<Play> {
        self.words.best(Position::of(rack.tiles()), |_| true).map(Play::of)
    }

    pub(super) fn ready_table(&self) -> Option<Table> {
        self.ready_table.map(|table| table())
    }
}

impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.words.array == other.words.array
    }
}

impl Eq for WordList {}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} words)", self.words.array.len())
    }
}
