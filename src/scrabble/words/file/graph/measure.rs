//! Checks a word graph and counts its words, without spelling any.

use std::io::Read;

use super::{
    CUT_SHORT,
    nodes::{Graph, GraphNode},
};
use crate::{
    scrabble::words::file::{MAX_SIZE, WordListError},
    text,
};
use WordListError::DamagedGraph;

/// A path of more tiles than this is taken for a loop.
const LONGEST_WORD: u32 = 100;

const LOOP: WordListError = DamagedGraph("it goes round in a loop");

/// What a whole graph has.
pub struct GraphTotals {
    pub words: u32,
    pub tiles_needed: usize,
}

/// How much can be spelt from one group of sibling nodes, and from all the nodes below them.
#[derive(Clone, Copy, Default)]
struct Size {
    words: u32,
    /// How many paths there are, whether they are words or not, and their total length.
    paths: u32,
    letters: u32,
    longest_path: u32,
}

/// What is known of the siblings that begin at a node. It is kept for every node, and fresh memory
/// takes much of the measure's time, so it is made of bytes, which need no padding.
#[derive(Clone, Copy)]
enum Known {
    Nothing,
    /// The fields of their [`Size`], in order. Nearly all groups are this small.
    Small([u8; 4]),
    /// The place of their size among the large ones.
    Large([u8; 4]),
}

/// Checks every node that a word can reach, and that the words are within the limit of a list. The
/// graph gains nodes from `file` as far as the last of those.
pub fn measure(graph: &mut Graph, file: &mut dyn Read) -> Result<GraphTotals, WordListError> {
    graph.read_up_to(0, file)?;
    let root = graph.root().ok_or(CUT_SHORT)?;
    let mut survey = Survey { graph, file, known: Vec::new(), large: Vec::new(), tiles_used: 0 };
    // Node 0 stands for no children.
    survey.remember(0, Size::default());
    let words = survey.size(root, 0)?.words;
    Ok(GraphTotals {
        words,
        tiles_needed: (u64::BITS - survey.tiles_used.leading_zeros()) as usize,
    })
}

struct Survey<'a> {
    graph: &'a mut Graph,
    file: &'a mut dyn Read,
    /// By node, so that no group of siblings is measured twice.
    known: Vec<Known>,
    large: Vec<Size>,
    /// A bit for each tile that has been met.
    tiles_used: u64,
}

impl Survey<'_> {
    #[inline(always)]
    fn node(&mut self, index: usize) -> Result<GraphNode, WordListError> {
        if let Some(node) = self.graph.node(index) {
            return Ok(node);
        }
        self.graph.read_up_to(index, self.file)?;
        self.graph.node(index).ok_or(DamagedGraph("it points past its own end"))
    }

    #[inline(always)]
    fn remember(&mut self, first: usize, size: Size) {
        if first >= self.known.len() {
            // Growing by one group at a time would be slow.
            self.known.resize(first + 1024, Known::Nothing);
        }
        // No other field is larger than the letters.
        self.known[first] = if size.letters <= u8::MAX.into() {
            Known::Small([size.words, size.paths, size.letters, size.longest_path].map(|n| n as u8))
        } else {
            self.large.push(size);
            Known::Large((self.large.len() as u32 - 1).to_ne_bytes())
        };
    }

    /// The size of the siblings that begin at the node `first`, which `depth` tiles lead to.
    #[inline(always)]
    fn size(&mut self, first: usize, depth: u32) -> Result<Size, WordListError> {
        let size = match self.known.get(first) {
            None | Some(Known::Nothing) => self.measure_siblings(first, depth)?,
            Some(Known::Small(fields)) => {
                let [words, paths, letters, longest_path] = fields.map(u32::from);
                Size { words, paths, letters, longest_path }
            }
            Some(&Known::Large(place)) => self.large[u32::from_ne_bytes(place) as usize],
        };
        if depth + size.longest_path > LONGEST_WORD { Err(LOOP) } else { Ok(size) }
    }

    fn measure_siblings(&mut self, first: usize, depth: u32) -> Result<Size, WordListError> {
        if depth > LONGEST_WORD {
            return Err(LOOP);
        }
        let (mut size, mut tiles_seen) = (Size::default(), 0_u64);
        for index in first.. {
            let node = self.node(index)?;
            let is_new_tile = node.tile < 64 && tiles_seen & 1 << node.tile == 0;
            // One test is faster than two that the processor cannot predict.
            let leads_to_word = node.first_child | usize::from(node.ends_word) != 0;
            if !is_new_tile || !leads_to_word {
                return Err(DamagedGraph("some of it spells no word"));
            }
            tiles_seen |= 1 << node.tile;
            let below = self.size(node.first_child, depth + 1)?;
            // What is below is within the limit, but the sum of many siblings may overflow.
            size.words = size.words.saturating_add(below.words + u32::from(node.ends_word));
            size.paths = size.paths.saturating_add(below.paths + 1);
            size.letters = size.letters.saturating_add(below.letters + below.paths + 1);
            size.longest_path = size.longest_path.max(below.longest_path + 1);
            if node.is_last_sibling {
                break;
            }
        }
        if size.letters as usize > MAX_SIZE {
            return Err(text::too_large(MAX_SIZE).into());
        }
        self.tiles_used |= tiles_seen;
        self.remember(first, size);
        Ok(size)
    }
}
