//! The nodes of a word graph. A node has a tile, and points to the first of its children, which lie
//! side by side.

use std::io::{self, Read};

use super::GraphFormat;

/// Nodes are read this many bytes at a time.
pub const PIECE: usize = 64 << 10;

pub struct Graph {
    pub format: GraphFormat,
    /// The nodes that have been read.
    pub bytes: Vec<u8>,
}

pub struct GraphNode {
    /// Counted from 0.
    pub tile: usize,
    pub ends_word: bool,
    pub is_last_sibling: bool,
    /// 0 if it has no children.
    pub first_child: usize,
}

impl Graph {
    #[inline(always)]
    pub fn node(&self, index: usize) -> Option<GraphNode> {
        Some(match self.format {
            GraphFormat::Kwg => {
                let [low, middle, high, tile] = *self.bytes.as_chunks().0.get(index)?;
                GraphNode {
                    // Tiles count from 1. A tile of 0 becomes too large for any set.
                    tile: tile.wrapping_sub(1).into(),
                    ends_word: high & 0x80 != 0,
                    is_last_sibling: high & 0x40 != 0,
                    first_child: u32::from_le_bytes([low, middle, high & 0x3f, 0]) as usize,
                }
            }
            GraphFormat::Dawg => {
                let [high, middle, low, tile, rank @ ..] =
                    *self.bytes.as_chunks::<7>().0.get(index)?;
                GraphNode {
                    tile: (tile & 0x3f).into(),
                    ends_word: rank != [0; 3],
                    is_last_sibling: tile & 0x40 != 0,
                    first_child: u32::from_be_bytes([0, high, middle, low]) as usize,
                }
            }
        })
    }

    /// Reads on in the file until the node at `index` is there, or the file ends.
    #[cold]
    pub fn read_up_to(&mut self, index: usize, file: &mut dyn Read) -> io::Result<()> {
        while self.node(index).is_none()
            && file.take(PIECE as u64).read_to_end(&mut self.bytes)? > 0
        {}
        Ok(())
    }

    /// The first tiles of the words are the children of node 0.
    pub fn root(&self) -> Option<usize> {
        Some(self.node(0)?.first_child)
    }

    /// The siblings that begin at the node `first`, in a graph that has been measured.
    #[inline(always)]
    pub fn siblings(&self, first: usize) -> impl Iterator<Item = GraphNode> {
        let mut next = (first != 0).then_some(first);
        std::iter::from_fn(move || {
            let index = next?;
            let node = self.node(index)?;
            next = (!node.is_last_sibling).then_some(index + 1);
            Some(node)
        })
    }
}
