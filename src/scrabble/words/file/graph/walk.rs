//! Reads the words of a graph that has been measured: as tiles where that is sure to give the same
//! words, and otherwise as text.

use super::nodes::Graph;
use crate::{
    scrabble::{
        rules::{
            WordArray,
            tile::{Kinds, LOWER},
        },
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
    sieve: Option<&'a Sieve>,
    /// The tiles that lead to the siblings that are being read.
    start: Vec<u8>,
    words: WordArray,
}

#[derive(Clone, Copy)]
struct SetTile {
    tile: u8,
    /// The tile's kind if the rack lacks it, and otherwise nothing.
    missing: Kinds,
}

impl<'a> TileWalk<'a> {
    /// `None` unless each of `tiles` is a capital that is one tile of the set wherever it stands.
    pub fn new(graph: &'a Graph, tiles: &[String], words: &'a Collector<'_>) -> Option<Self> {
        let (quick_tiles, sieve) = (words.tiles().alphabet.quick_tiles(), words.sieve());
        let in_set = |text: &String| {
            let letter: char = text.parse().ok()?;
            let tile = *quick_tiles.get(letter as usize)?;
            let is_capital = tile != 0 && tile & LOWER == 0;
            let missing = || sieve.map_or(0, |sieve| sieve.missing(letter));
            is_capital.then(|| SetTile { tile, missing: missing() })
        };
        let tiles = tiles.iter().map(in_set).collect::<Option<_>>()?;
        Some(Self { graph, tiles, sieve, start: Vec::new(), words: WordArray::default() })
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
                self.words.push(&self.start);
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
}
