//! Lists the slots of one line: the stretches that a word may fill.
//!
//! A slot is found from its first anchor. It grows leftward over squares that are no anchors, and
//! then rightward, so that nearly every step gives a new slot for the price of one square.

use super::{bound::GrowingBound, square::SlotSquare};
use crate::scrabble::{
    rules::{each_bit, line::LineKind, tile_grid::Places},
    words::anagrams::{AnagramKey, with_letter},
};

/// The squares `start..end` of a line, and what they add up to.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub start: usize,
    pub end: usize,
    pub new_tiles: usize,
    /// The key of the letters that are down.
    pub key: AnagramKey,
    pub bound: GrowingBound,
}

impl Stretch {
    /// Takes in the tiles that follow it, since a word cannot stop short of one.
    #[inline(always)]
    fn take_in_tiles(&mut self, line: &[SlotSquare]) {
        while let Some(square) = line.get(self.end).filter(|square| !square.is_empty()) {
            self.bound.add_tile(square);
            self.key = with_letter(self.key, square.tile);
            self.end += 1;
        }
    }

    /// Counts the empty `square`, at one of its ends.
    #[inline(always)]
    fn add_empty(&mut self, square: &SlotSquare, line: &[SlotSquare]) {
        self.bound.add_empty(square, &line[self.start..self.end]);
        self.new_tiles += 1;
    }

    /// Grows by the empty square that follows it, if any letter may go there.
    #[inline(always)]
    fn grow_right(&mut self, line: &[SlotSquare]) -> bool {
        let Some(square) = line.get(self.end).filter(|square| square.allowed != 0) else {
            return false;
        };
        self.end += 1;
        self.add_empty(square, line);
        self.take_in_tiles(line);
        true
    }

    /// Grows by the square before it, unless that is an anchor or touches a tile. The slots that
    /// cover such a square have an earlier first anchor.
    #[inline(always)]
    fn grow_left(&mut self, line: &[SlotSquare]) -> bool {
        let square = match &line[..self.start] {
            [.., before, _] if !before.is_empty() => return false,
            [.., square] if !square.is_anchor => square,
            _ => return false,
        };
        self.start -= 1;
        self.add_empty(square, line);
        true
    }
}

/// Gives `found` each stretch of a `line` that a word may fill with 1 to `most_tiles` new tiles.
#[inline]
pub fn for_each_stretch(
    line: &[SlotSquare],
    kind: LineKind,
    most_tiles: usize,
    mut found: impl FnMut(&Stretch),
) {
    let places_that = |have: fn(&SlotSquare) -> bool| {
        line.iter().rfold(0, |later: Places, square| later << 1 | Places::from(have(square)))
    };
    let anchors = places_that(|square| square.is_anchor);
    let after_tiles = places_that(|square| !square.is_empty()) << 1;
    let (first_anchors, least_end, least_length) = match kind {
        LineKind::Alone => (anchors & !after_tiles, 0, 1),
        // A word covers the whole of a run.
        LineKind::Run => (1 << anchors.trailing_zeros(), anchors.ilog2() as usize + 1, 1),
        LineKind::Row(_) | LineKind::Column(_) => (anchors & !after_tiles, 0, 2),
    };
    for anchor in each_bit(first_anchors) {
        let bound = GrowingBound::NONE;
        let mut shortest = Stretch { start: anchor, end: anchor, new_tiles: 0, key: 0, bound };
        shortest.take_in_tiles(line);
        let mut has_grown = shortest.end > anchor || shortest.grow_right(line);
        while has_grown && shortest.new_tiles <= most_tiles {
            let mut stretch = shortest;
            loop {
                let is_word = stretch.end >= least_end.max(stretch.start + least_length);
                if stretch.new_tiles > 0 && is_word {
                    found(&stretch);
                }
                if stretch.new_tiles == most_tiles || !stretch.grow_right(line) {
                    break;
                }
            }
            has_grown = shortest.grow_left(line);
        }
    }
}
