//! Word graphs, in which other engines keep their lists: `.kwg` from wolges and MAGPIE, and `.dawg`
//! from Quackle.
//!
//! Both are an array of nodes. A node has a tile, and points to the first of its children, which
//! lie side by side. Words that end alike share nodes, so a small graph can spell endless words, and
//! a damaged one can loop. So the graph is measured, a node at a time, before any word is spelt.

use std::{collections::HashMap, io::Read, path::Path};

use super::{Collector, Loaded, MAX_SIZE, ReadOptions, WordListError, note::FoundIn};
use crate::{
    scrabble::rules::WordArray,
    text::{self, Line},
};
use WordListError::DamagedGraph;

/// A path of more tiles than this is taken for a loop.
const LONGEST_WORD: usize = 100;

/// A list of this many words uses every tile of its set, down to the last.
const WORDS_OF_A_LANGUAGE: u64 = 1000;

/// No tile has more letters, so spelling the words out cannot take far more room than was measured.
const LONGEST_TILE: usize = 6;

const CUT_SHORT: WordListError = DamagedGraph("it is cut short");

#[derive(Clone, Copy)]
pub enum GraphFormat {
    Kwg,
    Dawg,
}

impl GraphFormat {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "kwg" => Some(Self::Kwg),
            "dawg" => Some(Self::Dawg),
            _ => None,
        }
    }
}

pub fn read(
    file: impl Read,
    format: GraphFormat,
    options: &ReadOptions,
    mut words: Collector<'_>,
) -> Loaded<WordArray> {
    if let Some(column) = &options.column {
        return Err(WordListError::no_such_column(column));
    }
    let mut bytes = Vec::new();
    if file.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes)? > MAX_SIZE {
        return Err(text::too_large(MAX_SIZE).into());
    }
    let (graph, tiles) = match format {
        GraphFormat::Kwg => kwg(&bytes, words.tiles().alphabet.tiles().collect())?,
        GraphFormat::Dawg => dawg(&bytes)?,
    };
    graph.spell(graph.root()?, &tiles, &mut String::new(), &mut words)?;
    words.finish(&FoundIn::Plain, options)
}

/// A `.kwg` file is only nodes. Its tiles are those of the set, in order, and nothing in it says
/// which set that is. But sets of different sizes can be told apart.
fn kwg<'a>(
    bytes: &'a [u8],
    tiles: Vec<&'a str>,
) -> Result<(Graph<'a>, Vec<&'a str>), WordListError> {
    let (nodes, []) = bytes.as_chunks() else { return Err(CUT_SHORT) };
    let graph = Graph::Kwg(nodes);
    let size = graph.measure()?;
    let (in_graph, in_set) = (size.tiles_needed, tiles.len());
    if in_graph > in_set || in_graph < in_set && size.words >= WORDS_OF_A_LANGUAGE {
        return Err(WordListError::OtherTiles { in_graph, in_set });
    }
    Ok((graph, tiles))
}

/// A `.dawg` file begins with its version, a hash of 16 bytes, its number of words in 3 bytes, its
/// number of tiles, and each tile with a space after it.
fn dawg(bytes: &[u8]) -> Result<(Graph<'_>, Vec<&str>), WordListError> {
    if bytes.first().is_some_and(|&version| version != 1) {
        return Err(DamagedGraph("it does not begin as Quackle's version 1 does"));
    }
    let (&[.., high, middle, low, tile_count], rest) =
        bytes.split_first_chunk::<21>().ok_or(CUT_SHORT)?;
    let mut pieces = rest.splitn(usize::from(tile_count) + 1, |&byte| byte == b' ');
    let tiles = pieces.by_ref().take(tile_count.into()).map(str::from_utf8);
    // Quackle puts bars round a tile of several letters.
    let tiles: Result<Vec<_>, _> = tiles.map(|tile| tile.map(|t| t.trim_matches('|'))).collect();
    let tiles = tiles.map_err(|_| DamagedGraph("its tiles are not text"))?;
    let (nodes, []) = pieces.next().ok_or(CUT_SHORT)?.as_chunks() else { return Err(CUT_SHORT) };

    let graph = Graph::Dawg(nodes);
    let size = graph.measure()?;
    if size.tiles_needed > tiles.len() {
        return Err(DamagedGraph("a word has a tile that the file does not name"));
    }
    if size.words != u64::from(u32::from_be_bytes([0, high, middle, low])) {
        return Err(DamagedGraph("it does not have the number of words that it says"));
    }
    let longest_tile = tiles.iter().map(|tile| tile.chars().count()).max().unwrap_or(0);
    if longest_tile > LONGEST_TILE {
        return Err(DamagedGraph("its tiles are not letters"));
    }
    Ok((graph, tiles))
}

#[derive(Clone, Copy)]
enum Graph<'a> {
    Kwg(&'a [[u8; 4]]),
    Dawg(&'a [[u8; 7]]),
}

struct GraphNode {
    /// Counted from 0.
    tile: usize,
    ends_word: bool,
    is_last_sibling: bool,
    /// 0 if it has no children.
    first_child: usize,
}

/// How much can be spelt from one group of sibling nodes, and from all the nodes below them.
#[derive(Clone, Copy, Default)]
struct Size {
    words: u64,
    /// How many paths there are, whether they are words or not, and their total length.
    paths: u64,
    letters: u64,
    longest_path: usize,
    tiles_needed: usize,
}

impl Graph<'_> {
    fn node(self, index: usize) -> Result<GraphNode, WordListError> {
        let node = match self {
            Self::Kwg(nodes) => nodes.get(index).map(|&[low, middle, high, tile]| GraphNode {
                // Tiles count from 1. A tile of 0 becomes too large for any set.
                tile: tile.wrapping_sub(1).into(),
                ends_word: high & 0x80 != 0,
                is_last_sibling: high & 0x40 != 0,
                first_child: u32::from_le_bytes([low, middle, high & 0x3f, 0]) as usize,
            }),
            Self::Dawg(nodes) => {
                nodes.get(index).map(|&[high, middle, low, tile, rank @ ..]| GraphNode {
                    tile: (tile & 0x3f).into(),
                    ends_word: rank != [0; 3],
                    is_last_sibling: tile & 0x40 != 0,
                    first_child: u32::from_be_bytes([0, high, middle, low]) as usize,
                })
            }
        };
        node.ok_or(DamagedGraph("it points past its own end"))
    }

    /// The first tiles of the words are the children of node 0.
    fn root(self) -> Result<usize, WordListError> {
        Ok(self.node(0).map_err(|_| CUT_SHORT)?.first_child)
    }

    /// Checks every node that a word can reach, and that the words are within the limit of a list.
    fn measure(self) -> Result<Size, WordListError> {
        self.measure_from(self.root()?, 0, &mut HashMap::new())
    }

    /// Measures the siblings that begin at the node `first`, which `depth` tiles lead to. Those
    /// that are `known` are not measured again.
    fn measure_from(
        self,
        first: usize,
        depth: usize,
        known: &mut HashMap<usize, Size>,
    ) -> Result<Size, WordListError> {
        let found = if first == 0 { Some(Size::default()) } else { known.get(&first).copied() };
        if depth + found.map_or(0, |size| size.longest_path) > LONGEST_WORD {
            return Err(DamagedGraph("it goes round in a loop"));
        }
        if let Some(size) = found {
            return Ok(size);
        }
        let (mut size, mut tiles_seen) = (Size::default(), 0_u64);
        for index in first.. {
            let node = self.node(index)?;
            let is_new_tile = node.tile < 64 && tiles_seen & 1 << node.tile == 0;
            if !is_new_tile || node.first_child == 0 && !node.ends_word {
                return Err(DamagedGraph("some of it spells no word"));
            }
            tiles_seen |= 1 << node.tile;
            let below = self.measure_from(node.first_child, depth + 1, known)?;
            size.words += below.words + u64::from(node.ends_word);
            size.paths += below.paths + 1;
            size.letters += below.letters + below.paths + 1;
            size.longest_path = size.longest_path.max(below.longest_path + 1);
            size.tiles_needed = size.tiles_needed.max(below.tiles_needed).max(node.tile + 1);
            if node.is_last_sibling {
                break;
            }
        }
        if size.letters > MAX_SIZE as u64 {
            return Err(text::too_large(MAX_SIZE).into());
        }
        known.insert(first, size);
        Ok(size)
    }

    /// Adds every word that goes on from `start` with the siblings at `first`.
    fn spell(
        self,
        first: usize,
        tiles: &[&str],
        start: &mut String,
        words: &mut Collector<'_>,
    ) -> Result<(), WordListError> {
        let length = start.len();
        let mut next = (first != 0).then_some(first);
        while let Some(index) = next {
            let node = self.node(index)?;
            start.push_str(tiles[node.tile]);
            if node.ends_word {
                words.add(Line { number: 0, text: start });
            }
            self.spell(node.first_child, tiles, start, words)?;
            start.truncate(length);
            next = (!node.is_last_sibling).then_some(index + 1);
        }
        Ok(())
    }
}
