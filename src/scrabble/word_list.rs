//! An English word list, for a program that needs no other tiles and no board.

use std::{fmt, io::Read, path::Path};

use super::{
    lexicon::Lexicon,
    rules::{Play, Position, Rack},
    tile_set::TileSet,
    word_file::{Note, ReadOptions, WordListError},
};

/// A sorted set of words, each of the letters A to Z. It is a [`Lexicon`] with English tiles.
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
pub struct WordList(pub(super) Lexicon);

impl WordList {
    /// Wordnik's open word-game list, which is not a tournament list. It costs nothing to make.
    #[inline]
    pub fn built_in() -> Self {
        Self(Lexicon::english())
    }

    /// Reads a file, as [`read`](Self::read) does.
    ///
    /// # Errors
    /// If the file cannot be opened, or for any reason that `read` has.
    pub fn open(path: impl AsRef<Path>) -> Result<(Self, Vec<Note>), WordListError> {
        let (lexicon, notes) = Lexicon::open(path, TileSet::english(), &ReadOptions::default())?;
        Ok((Self(lexicon), notes))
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
        Ok((Self(lexicon), notes))
    }

    /// A list of exactly these words, in either case and any order.
    ///
    /// # Errors
    /// If a word is not all letters A to Z, if there is none, or if there are over 256 MiB.
    pub fn from_words(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, WordListError> {
        Lexicon::from_words(words, TileSet::english()).map(Self)
    }

    /// How many words there are.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, WordList};
    ///
    /// let list = WordList::from_words(["lake", "Break", "LAKE"])?;
    /// assert_eq!(list.len(), 2);
    /// assert_eq!(Vec::from_iter(&list), ["BREAK", "LAKE"]);
    /// assert_eq!(Lexicon::from(list).turn("lae")?.through("K")?.moves().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there is no word. That is never true, as a list with none is refused.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The words, in upper case and alphabetical order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.engine.words.array.iter().map(|word| str::from_utf8(word).unwrap_or_default())
    }

    /// Whether `word`, in either case, is in the list.
    pub fn contains(&self, word: &str) -> bool {
        self.0.engine.words.contains(word.to_ascii_uppercase().as_bytes())
    }

    /// Every word that `rack` can make, best first: most points, then longest, then alphabetical.
    pub fn plays(&self, rack: &Rack) -> Vec<Play> {
        self.0.engine.all(Position::of(&rack.0)).into_iter().map(Play::of).collect()
    }
}

impl From<WordList> for Lexicon {
    fn from(list: WordList) -> Self {
        list.0
    }
}

impl<'a> IntoIterator for &'a WordList {
    type Item = &'a str;
    type IntoIter = Box<dyn ExactSizeIterator<Item = &'a str> + Send + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

impl PartialEq for WordList {
    fn eq(&self, other: &Self) -> bool {
        self.0.engine.words.array == other.0.engine.words.array
    }
}

impl Eq for WordList {}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} words)", self.len())
    }
}
