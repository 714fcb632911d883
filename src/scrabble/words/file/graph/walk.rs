//! Reads the words of a graph that has been measured: as tiles where that is sure to give the same
//! words, and otherwise as text.

use super::nodes::Graph;
use crate::{
    scrabble::{
        rules::{
            WordArray,
            tile::{FIRST, Kinds, kind},
        },
        tile_set::Alphabet,
        words::file::{Collector, sieve::Sieve},
    },
    text::Line,
};

/// Adds, as text, every word that goes on from `start` with the siblings at `first`.
pub fn spell(
    graph: &Graph,
    first: usize,
    tiles: &[String],
    start: &mut String,
    words: &mut Collector<'_>,
) {
    let length = start.len();
    for node in graph.siblings(first) {
        start.push_str(&tiles[node.tile]);
        if node.ends_word {
            words.add(Line { number: 0, text: start });
        }
        spell(graph, node.first_child, tiles, start, words);
        start.truncate(length);
    }
}

/// A walk that copies tiles, and leaves out each branch that the sieve rules out.
pub struct TileWalk<'a> {
    graph: &'a Graph,
    /// What each tile of the graph is in the set.
    tiles: Vec<SetTile>,
    alphabet: &'a Alphabet,
    /// The tiles that may join their neighbours, as a Spanish C and H do. A word with two side by
    /// side is read from its text, so the sieve cannot tell beforehand which of them it needs.
    joining: Kinds,
    sieve: Option<&'a Sieve>,
    /// The tiles that lead to the siblings that are being read.
    start: Vec<u8>,
    words: WordArray,
}

#[derive(Clone, Copy)]
struct SetTile {
    tile: u8,
    /// The tile's kind if it joins no other and the rack lacks it, and otherwise nothing.
    missing: Kinds,
}

impl<'a> TileWalk<'a> {
    /// `None` unless `tiles` are the set's own capitals, and any row of them is sure to be a word.
    pub fn new(graph: &'a Graph, tiles: &[String], words: &'a Collector<'_>) -> Option<Self> {
        let (alphabet, sieve) = (&*words.tiles().alphabet, words.sieve());
        let find = |text: &str| Some(FIRST + alphabet.tiles().position(|tile| tile == text)? as u8);
        let mut joining = 0;
        for long_tile in alphabet.tiles().filter(|tile| tile.chars().count() > 1) {
            joining |= kind(find(long_tile)?);
            for letter in long_tile.chars() {
                joining |= kind(find(&letter.to_string())?);
            }
        }
        // Normalizing a word leaves these letters as they are.
        let is_plain = |c: char| c.is_uppercase() && (c as usize) < alphabet.quick_tiles().len();
        let in_set = |text: &String| {
            let tile = find(text).filter(|_| text.chars().all(is_plain))?;
            if joining & kind(tile) != 0 {
                return Some(SetTile { tile, missing: 0 });
            }
            let letter: char = text.parse().ok()?;
            let is_quick = alphabet.quick_tiles()[letter as usize] == tile;
            is_quick.then(|| SetTile { tile, missing: sieve.map_or(0, |s| s.missing(letter)) })
        };
        let tiles = tiles.iter().map(in_set).collect::<Option<_>>()?;
        let (start, words) = (Vec::new(), WordArray::default());
        Some(Self { graph, tiles, alphabet, joining, sieve, start, words })
    }

    pub fn words_from(mut self, root: usize) -> WordArray {
        self.add_words(root, 0, self.within_reach(0));
        self.words
    }

    fn within_reach(&self, missing: Kinds) -> Kinds {
        self.sieve.map_or(Kinds::MAX, |sieve| sieve.within_reach(missing))
    }

    /// Adds the words that go on with the siblings at `first`. The rack lacks the `missing` letters
    /// of their start, and their next tile must be on the rack or `within_reach`.
    fn add_words(&mut self, first: usize, missing: Kinds, within_reach: Kinds) {
        for node in self.graph.siblings(first) {
            let next = self.tiles[node.tile];
            if next.missing & !within_reach != 0 {
                continue;
            }
            self.start.push(next.tile);
            if node.ends_word {
                self.add_word();
            }
            if node.first_child != 0 {
                let now_missing = missing | next.missing;
                let reach = if now_missing == missing {
                    within_reach
                } else {
                    self.within_reach(now_missing)
                };
                self.add_words(node.first_child, now_missing, reach);
            }
            self.start.pop();
        }
    }

    #[inline(always)]
    fn add_word(&mut self) {
        let joins = |tile: u8| self.joining & kind(tile) != 0;
        if self.joining != 0 && self.start.windows(2).any(|pair| joins(pair[0]) && joins(pair[1])) {
            let word = self.alphabet.word(&self.alphabet.decode(&self.start));
            self.words.push(&word.expect("each letter of a joining tile is a tile"));
        } else {
            self.words.push(&self.start);
        }
    }
}
