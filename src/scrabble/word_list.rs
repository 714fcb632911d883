//! The words that count.

use std::{borrow::Cow, fmt};

use super::{
    rules::{Play, Rack, WordArray},
    search,
};

static BUILT_IN_LETTERS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_letters.bin"));
static BUILT_IN_ENDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_ends.bin"));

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
#[derive(Clone, PartialEq, Eq)]
pub struct WordList(WordArray);

impl WordList {
    /// Wordnik's open word-game list, which is not a tournament list. It costs nothing to make.
    pub fn built_in() -> Self {
        Self(WordArray {
            letters: BUILT_IN_LETTERS.into(),
            ends: BUILT_IN_ENDS.as_chunks().0.into(),
        })
    }

    pub(super) fn new(words: WordArray) -> Self {
        Self(words.sorted())
    }

    /// The words, in upper case and alphabetical order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.iter().map(|word| str::from_utf8(word).unwrap_or_default())
    }

    /// Whether `word`, in either case, is in the list.
    pub fn contains(&self, word: &str) -> bool {
        let word = word.as_bytes().to_ascii_uppercase();
        let index = search::partition_point(0..self.0.len(), |index| *self.0.get(index) < *word);
        index < self.0.len() && self.0.get(index) == word
    }

    /// Every word that `rack` can make, best first: most points, then longest, then alphabetical.
    pub fn plays(&self, rack: &Rack) -> Vec<Play> {
        let mut plays = Vec::new();
        search::each_play(&self.0, rack, |play| plays.push(play));
        plays.sort_by_cached_key(Play::precedence);
        plays
    }

    pub(super) fn search_best(&self, rack: &Rack) -> Option<Play> {
        let mut best = None;
        search::each_play(&self.0, rack, |play| {
            best = best.into_iter().chain([play]).min_by_key(Play::precedence);
        });
        best
    }

    pub(super) const fn words(&self) -> &WordArray {
        &self.0
    }

    pub(super) const fn is_built_in(&self) -> bool {
        matches!(self.0.letters, Cow::Borrowed(_))
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({} words)", self.0.len())
    }
}
