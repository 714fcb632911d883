//! A word list in any set of tiles: where the words come from, and which they are.
//!
//! `turn` finds the words of a rack, `one_turn` does so while the list is read, and `judge` asks
//! the list about the words of a move that was played.

mod judge;
mod one_turn;
mod turn;

use std::{fmt, io::Read, path::Path};

pub use one_turn::OneTurn;
pub use turn::Turn;

use super::{
    board::Board,
    rack::{Engine, Method, NoTable},
    rules::{WordArray, tile::ENGLISH},
    tile_set::TileSet,
    words::{
        Words, built_in,
        file::{self, Collector, MAX_SIZE, Note, ReadOptions, WordListError},
    },
};
use crate::text;

/// A word list and the tiles that spell it. Ask it for a [`turn`](Self::turn) to find words. It can
/// be shared between threads.
///
/// ```
/// use bestplay::scrabble::{Lexicon, ReadOptions, TileSet};
///
/// let english = Lexicon::built_in(TileSet::english()).unwrap();
/// let best = english.turn("aeinrst")?.through("g")?.best().unwrap();
/// assert_eq!((best.word(), best.points_with_bingo()), ("ANGRIEST", 59));
///
/// let tiles = TileSet::named("french").unwrap();
/// let (french, _notes) = Lexicon::read("être\nkiwi".as_bytes(), tiles, &ReadOptions::default())?;
/// assert_eq!(french.turn("ré?e")?.best().unwrap().word(), "EtRE");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Lexicon {
    tiles: TileSet,
    engine: Engine,
}

impl Lexicon {
    fn new(sorted_words: WordArray, tiles: TileSet) -> Self {
        Self { engine: Engine::new(Words::new(sorted_words, tiles.values, tiles.len())), tiles }
    }

    /// The built-in words, if the tiles are A to Z with accents skipped, as `wwf`'s are.
    pub fn built_in(tiles: TileSet) -> Option<Self> {
        if !tiles.alphabet.is_a_to_z() {
            None
        } else if tiles.values == ENGLISH {
            Some(Self { tiles, engine: Engine::built_in() })
        } else {
            Some(Self { engine: Engine::new(built_in::worth(tiles.values)), tiles })
        }
    }

    /// A list of exactly these words, in either case and any order.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, TileSet};
    ///
    /// let spanish = Lexicon::from_words(["chal", "año"], TileSet::named("spanish").unwrap())?;
    /// assert_eq!(spanish.len(), 2);
    /// assert_eq!(Vec::from_iter(&spanish), ["AÑO", "CHAL"]);
    /// # Ok::<(), bestplay::scrabble::WordListError>(())
    /// ```
    ///
    /// # Errors
    /// If the tiles cannot spell a word, if there is none, or if there are over 256 MiB.
    pub fn from_words(
        words: impl IntoIterator<Item: AsRef<str>>,
        tiles: TileSet,
    ) -> Result<Self, WordListError> {
        let (mut array, mut spelt) = (WordArray::default(), Vec::new());
        for word in words {
            let word = word.as_ref();
            spelt.clear();
            if tiles.alphabet.encode(word, &mut spelt).is_err() || spelt.is_empty() {
                return Err(WordListError::NotAWord(text::excerpt(word)));
            }
            if array.letters.len() + spelt.len() > MAX_SIZE {
                return Err(text::too_large(MAX_SIZE).into());
            }
            array.push(&spelt);
        }
        if array.len() == 0 {
            return Err(WordListError::Empty);
        }
        Ok(Self::new(array.sorted(), tiles))
    }

    /// Reads a word per line (bare, numbered or defined), words between commas, a column or JSON,
    /// in UTF-8 or UTF-16.
    ///
    /// An entry that the tiles cannot spell is skipped whole, and so is one with a capital in a
    /// mostly lower-case list. If anything with a letter in it is left out, a note says so.
    ///
    /// # Errors
    /// If the input is not text, is over 256 MiB, is ambiguous, or has no usable word. Also if the
    /// column is missing, or if the tiles need accents and the list is not Unicode.
    pub fn read(
        reader: impl Read,
        tiles: TileSet,
        options: &ReadOptions,
    ) -> Result<(Self, Vec<Note>), WordListError> {
        let (words, notes) = file::read(reader, options, Collector::new(&tiles, None))?;
        Ok((Self::new(words, tiles), notes))
    }

    /// Reads a file, as [`read`](Self::read) does. If its name ends in `.kwg` or `.dawg`, it is
    /// read as the word graph of wolges and MAGPIE, or of Quackle.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, ReadOptions, TileSet};
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("mots.txt");
    ///
    /// std::fs::write(&path, "être\nkiwi\n")?;
    /// let tiles = TileSet::named("french").unwrap();
    /// let (french, _notes) = Lexicon::open(&path, tiles, &ReadOptions::default())?;
    /// assert!(french.contains("ETRE"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file cannot be opened or is a damaged graph, or for any reason that `read` has.
    pub fn open(
        path: impl AsRef<Path>,
        tiles: TileSet,
        options: &ReadOptions,
    ) -> Result<(Self, Vec<Note>), WordListError> {
        let (words, notes) = file::open(path.as_ref(), options, Collector::new(&tiles, None))?;
        Ok((Self::new(words, tiles), notes))
    }

    /// Like [`open`](Self::open), but drops most words that `rack` cannot play on `board`. The
    /// result answers only that turn rightly, so other crates get it as a
    /// [`OneTurn`](super::OneTurn). If `rack` is not a rack, every word is kept.
    pub(crate) fn open_sieved(
        path: &Path,
        rack: &str,
        board: &Board,
        options: &ReadOptions,
    ) -> Result<(Self, Vec<Note>), WordListError> {
        let (tiles, rack) = (board.tiles(), board.tiles().alphabet.rack(rack).ok());
        let only_for = rack.as_ref().map(|rack| board.position(rack));
        let (words, notes) = file::open(path, options, Collector::new(tiles, only_for))?;
        Ok((Self::new(words, tiles.clone()), notes))
    }

    /// Finds words by this method, and not by [`Method::Auto`].
    #[inline]
    #[must_use]
    pub fn with_method(mut self, method: Method) -> Self {
        self.engine.method = method;
        self
    }

    /// Says whether a table can be filled. If not, the search answers whatever the [`Method`].
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, NoTable};
    ///
    /// let fifty_tiles = String::from_iter(('一'..).take(50).map(|tile| format!("{tile} 1\n")));
    /// let lexicon = Lexicon::from_words(["一丁"], fifty_tiles.parse()?)?;
    /// assert_eq!(lexicon.check_table(), Err(NoTable::TooManyTiles(50)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the set or the list is too large for a table.
    pub fn check_table(&self) -> Result<(), NoTable> {
        self.engine.check_table()
    }

    /// The tiles that it was made with.
    pub const fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.engine.words.array.len()
    }

    /// Always false, since a list with no word is refused.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The words, in upper case and in the order of the tiles.
    pub fn words(&self) -> impl ExactSizeIterator<Item = String> {
        self.engine.words.array.iter().map(|word| self.tiles.alphabet.decode(word))
    }

    /// Whether `word`, in either case, is in the list.
    pub fn contains(&self, word: &str) -> bool {
        self.tiles.alphabet.capitals(word).is_some_and(|word| self.engine.words.contains(&word))
    }

    pub(super) const fn list(&self) -> &Words {
        &self.engine.words
    }
}

impl<'a> IntoIterator for &'a Lexicon {
    type Item = String;
    type IntoIter = Box<dyn ExactSizeIterator<Item = String> + Send + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.words())
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon({} words, {:?})", self.len(), self.tiles)
    }
}
