//! Words in any set of tiles, played from a rack or through letters on the board.

use std::{fmt, io::Read, path::Path};

use super::{
    Note, ReadOptions, TileSet, TurnError, WordList, WordListError,
    rules::{Laid, Position},
    search::Words,
    word_file::{self, Collector, Loaded},
};

/// A word list and the tiles that spell it.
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
    /// It is an English list only if the tiles are English.
    pub(super) list: WordList,
}

impl Lexicon {
    /// The built-in words, if the tiles are A to Z with accents skipped, as `wwf`'s are.
    pub fn built_in(tiles: TileSet) -> Option<Self> {
        let list = WordList::built_in();
        let list = match tiles.alphabet.is_a_to_z() {
            false => return None,
            true if tiles.values == list.words.values => list,
            true => WordList::new(Words::new(list.words.array, tiles.values)),
        };
        Some(Self { tiles, list })
    }

    /// Reads a list by the rules of [`WordList::read`], with these tiles in place of A to Z.
    ///
    /// # Errors
    /// As for [`WordList::read_with`], or if the tiles need accents and the list is not Unicode.
    pub fn read(
        reader: impl Read,
        tiles: TileSet,
        options: &ReadOptions,
    ) -> Result<(Self, Vec<Note>), WordListError> {
        Self::read_for(reader, tiles, options, None)
    }

    /// Given a position, this may drop words that cannot be laid there. Storing and sorting those
    /// would be most of the work.
    pub(crate) fn open_for(
        path: &Path,
        tiles: TileSet,
        options: &ReadOptions,
        only_for: Option<Position<'_>>,
    ) -> Loaded<Self> {
        Self::read_for(word_file::open(path)?, tiles, options, only_for)
    }

    fn read_for(
        reader: impl Read,
        tiles: TileSet,
        options: &ReadOptions,
        only_for: Option<Position<'_>>,
    ) -> Loaded<Self> {
        let (array, notes) = word_file::read(reader, options, Collector::new(&tiles, only_for))?;
        Ok((Self { list: WordList::new(Words::new(array, tiles.values)), tiles }, notes))
    }

    /// The tiles that it was made with.
    pub const fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// The words, in upper case and in the order of the tiles.
    pub fn words(&self) -> impl ExactSizeIterator<Item = String> {
        self.list.words.array.iter().map(|word| self.tiles.alphabet.decode(word))
    }

    /// Whether `word`, in either case, is in the list.
    pub fn contains(&self, word: &str) -> bool {
        self.tiles.alphabet.word(word).is_some_and(|word| self.list.words.contains(&word))
    }

    /// A turn with this rack: 1 to 15 tiles in either case, with up to two blanks (`?`, `.`, `_`
    /// or `*`). A tile of several letters is in brackets, as `[CH]` is.
    ///
    /// # Errors
    /// If the text holds anything but tiles, or too few or too many of them.
    pub fn turn(&self, rack: &str) -> Result<Turn<'_>, TurnError> {
        Ok(Turn { lexicon: self, rack: self.tiles.alphabet.rack(rack)?, run: Vec::new() })
    }

    /// The same words as an English list, which has a table, unless the tiles are any others.
    pub(crate) fn into_english(self) -> Result<WordList, Box<Self>> {
        if self.tiles.is_english() { Ok(self.list) } else { Err(self.into()) }
    }

    /// Every word that can be laid, best first.
    pub(crate) fn all(&self, position: Position<'_>) -> Vec<Laid> {
        self.list.words.all(position)
    }

    pub(crate) fn best(
        &self,
        position: Position<'_>,
        wanted: impl Fn(&Laid) -> bool,
    ) -> Option<Laid> {
        self.list.words.best(position, wanted)
    }

    pub(crate) fn spell(&self, laid: Laid) -> Move {
        let bonus = if laid.is_bingo { self.tiles.bonus() } else { 0 };
        Move { word: self.tiles.alphabet.decode(laid.tiles()), points: laid.points, bonus }
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon({} words, {:?})", self.list.words.array.len(), self.tiles)
    }
}

/// A rack, and perhaps letters on the board, ready to be played from a [`Lexicon`].
#[derive(Clone, Debug)]
pub struct Turn<'a> {
    lexicon: &'a Lexicon,
    rack: Vec<u8>,
    run: Vec<u8>,
}

impl Turn<'_> {
    /// Words must then hold this run, such as `G`, `ING` or `G??E`, where `?` is an empty square.
    /// Its letters score, but for one in lower case among capitals, which is a blank.
    ///
    /// # Errors
    /// If the run has anything but tiles and empty squares, has no tile, or is over 15 long.
    pub fn through(self, run: &str) -> Result<Self, TurnError> {
        Ok(Self { run: self.lexicon.tiles.alphabet.run(run)?, ..self })
    }

    /// The best word: most points, then most tiles, then first in the order of the tiles.
    pub fn best(&self) -> Option<Move> {
        self.lexicon.best(self.position(), |_| true).map(|laid| self.lexicon.spell(laid))
    }

    /// Every word, best first.
    pub fn moves(&self) -> Vec<Move> {
        self.lexicon.all(self.position()).into_iter().map(|laid| self.lexicon.spell(laid)).collect()
    }

    fn position(&self) -> Position<'_> {
        Position { rack: &self.rack, run: &self.run }
    }
}

/// A word played in a [`Turn`], and its points. It displays as the word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    word: String,
    points: u32,
    bonus: u32,
}

impl Move {
    /// The word in upper case, but for the letters that blanks stand for.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// The sum of the tiles' values, those on the board included. A blank is worth nothing.
    pub const fn points(&self) -> u32 {
        self.points
    }

    /// The points, and the set's bonus if the word uses all of a rack of seven.
    pub const fn points_with_bingo(&self) -> u32 {
        self.points + self.bonus
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.word)
    }
}
