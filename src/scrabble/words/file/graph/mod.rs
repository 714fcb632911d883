//! Word graphs, in which other engines keep their lists: `.kwg` from wolges and MAGPIE, and `.dawg`
//! from Quackle.
//!
//! Both are an array of `nodes`. Words that end alike share nodes, so a small graph can spell
//! endless words, and a damaged one can loop. So `measure` checks each node before `walk` spells
//! any word.

mod measure;
mod nodes;
mod walk;

use std::{
    io::{self, BufReader, Read},
    path::Path,
};

use super::{Collector, Loaded, MAX_SIZE, ReadOptions, WordListError, note::FoundIn};
use crate::{scrabble::rules::WordArray, text};
use WordListError::DamagedGraph;
use measure::measure;
use nodes::{Graph, PIECE};
use walk::TileWalk;

/// A list of this many words uses every tile of its set, down to the last.
const WORDS_OF_A_LANGUAGE: u32 = 1000;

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
    let file = file.take(MAX_SIZE as u64 + 1);
    let (graph, tiles) = match format {
        GraphFormat::Kwg => kwg(file, words.tiles().alphabet.tiles().map(String::from).collect())?,
        GraphFormat::Dawg => dawg(file)?,
    };
    let root = graph.root().ok_or(CUT_SHORT)?;
    if root == 0 {
        return Err(WordListError::Empty);
    }
    if let Some(walk) = TileWalk::new(&graph, &tiles, &words) {
        // Every entry is a word in capitals, so there is nothing to note.
        return Ok((walk.words_from(root).sorted(), Vec::new()));
    }
    walk::spell(&graph, root, &tiles, &mut String::new(), &mut words);
    words.finish(&FoundIn::Plain, options)
}

/// A `.kwg` file is only nodes. Its tiles are those of the set, in order, and nothing in it says
/// which set that is. But sets of different sizes can be told apart.
fn kwg(mut file: impl Read, tiles: Vec<String>) -> Result<(Graph, Vec<String>), WordListError> {
    let mut graph = Graph { format: GraphFormat::Kwg, bytes: Vec::new() };
    let size = measure(&mut graph, &mut file);
    // Most of a real file is a second graph, after the words. Only its length matters, and a fault
    // in that explains any that the measure found.
    let unused = io::copy(&mut BufReader::with_capacity(PIECE, file), &mut io::sink())?;
    let length = graph.bytes.len() + unused as usize;
    check_length(length)?;
    if !length.is_multiple_of(4) {
        return Err(CUT_SHORT);
    }
    let size = size?;
    let (in_graph, in_set) = (size.tiles_needed, tiles.len());
    if in_graph > in_set || in_graph < in_set && size.words >= WORDS_OF_A_LANGUAGE {
        return Err(WordListError::OtherTiles { in_graph, in_set });
    }
    Ok((graph, tiles))
}

/// A `.dawg` file begins with its version, a hash of 16 bytes, its number of words in 3 bytes, its
/// number of tiles, and each tile with a space after it.
fn dawg(mut file: impl Read) -> Result<(Graph, Vec<String>), WordListError> {
    let mut bytes = Vec::new();
    check_length(file.read_to_end(&mut bytes)?)?;
    if bytes.first().is_some_and(|&version| version != 1) {
        return Err(DamagedGraph("it does not begin as Quackle's version 1 does"));
    }
    let (&[.., high, middle, low, tile_count], rest) =
        bytes.split_first_chunk::<21>().ok_or(CUT_SHORT)?;
    let mut pieces = rest.splitn(usize::from(tile_count) + 1, |&byte| byte == b' ');
    let tiles = pieces.by_ref().take(tile_count.into()).map(str::from_utf8);
    // Quackle puts bars round a tile of several letters.
    let tiles: Result<Vec<_>, _> =
        tiles.map(|tile| tile.map(|t| t.trim_matches('|').to_owned())).collect();
    let tiles = tiles.map_err(|_| DamagedGraph("its tiles are not text"))?;
    let nodes = pieces.next().filter(|nodes| nodes.len().is_multiple_of(7)).ok_or(CUT_SHORT)?;

    bytes.drain(..bytes.len() - nodes.len());
    let mut graph = Graph { format: GraphFormat::Dawg, bytes };
    let size = measure(&mut graph, &mut io::empty())?;
    if size.tiles_needed > tiles.len() {
        return Err(DamagedGraph("a word has a tile that the file does not name"));
    }
    if size.words != u32::from_be_bytes([0, high, middle, low]) {
        return Err(DamagedGraph("it does not have the number of words that it says"));
    }
    let longest_tile = tiles.iter().map(|tile| tile.chars().count()).max().unwrap_or(0);
    if longest_tile > LONGEST_TILE {
        return Err(DamagedGraph("its tiles are not letters"));
    }
    Ok((graph, tiles))
}

fn check_length(bytes: usize) -> io::Result<()> {
    if bytes > MAX_SIZE { Err(text::too_large(MAX_SIZE)) } else { Ok(()) }
}
