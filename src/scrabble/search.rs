//! The original method: permute the tiles, and look each candidate up by binary search.
//!
//! The words that begin with the tiles laid so far are one range of the sorted array. Each
//! further tile narrows the range, and an empty range prunes the branch.

use std::{borrow::Cow, ops::Range, sync::OnceLock};

use super::rules::{
    Laid, Position, Tiles, WordArray,
    tile::{BLANK, Values},
};

/// Up to this many tiles, a search is over sooner than ceilings can be worked out.
const FEW_TILES: usize = 10;

/// With many tiles and a blank, nearly every branch is taken, so this many words are quicker
/// to try in turn.
const SHORT_RANGE: usize = 1024;

/// Sorted words, and what their tiles are worth.
#[derive(Clone)]
pub struct Words {
    pub array: WordArray,
    pub values: Values,
    /// The most that each word can score. Passing over those that cannot win makes the search for
    /// the best word of a large rack several times as fast.
    pub ceilings: OnceLock<Cow<'static, [u8]>>,
}

impl Words {
    pub const fn new(array: WordArray, values: Values) -> Self {
        Self { array, values, ceilings: OnceLock::new() }
    }

    pub fn contains(&self, word: &[u8]) -> bool {
        let index = partition_point(0..self.array.len(), |index| self.array.get(index) < word);
        index < self.array.len() && self.array.get(index) == word
    }

    /// Every word that can be laid, best first.
    pub fn all(&self, position: Position<'_>) -> Vec<Laid> {
        let mut all = Vec::new();
        self.search(position, &[], |laid| {
            all.push(laid);
            0
        });
        all.sort_by_key(Laid::precedence);
        all
    }

    /// The best of the words that are `wanted`.
    pub fn best(&self, position: Position<'_>, wanted: impl Fn(&Laid) -> bool) -> Option<Laid> {
        if position.tiles().count() > FEW_TILES {
            self.ceilings.get_or_init(|| self.array.ceilings(&self.values).into());
        }
        let mut best: Option<Laid> = None;
        self.search(position, self.ceilings.get().map_or(&[], |ceilings| ceilings), |laid| {
            if best.is_none_or(|best| laid.precedence() < best.precedence()) && wanted(&laid) {
                best = Some(laid);
            }
            best.map_or(0, |best| best.points.min(255) as u8)
        });
        best
    }

    /// `found` is given words in alphabetical order, and returns the least ceiling still of use.
    fn search(&self, position: Position<'_>, ceilings: &[u8], found: impl FnMut(Laid) -> u8) {
        let is_large = !ceilings.is_empty() && position.tiles().count() > FEW_TILES;
        let mut search = Search { words: self, position, ceilings, is_large, floor: 0, found };
        search.extend(0..self.array.len(), 0, Tiles::new(position.tiles()));
    }
}

struct Search<'a, F> {
    words: &'a Words,
    position: Position<'a>,
    /// Empty if they are not known.
    ceilings: &'a [u8],
    /// There are ceilings, and over [`FEW_TILES`].
    is_large: bool,
    floor: u8,
    found: F,
}

impl<F: FnMut(Laid) -> u8> Search<'_, F> {
    /// All the words in `range` share their first `laid` letters, and `left` is what those leave.
    fn extend(&mut self, mut range: Range<usize>, laid: usize, left: Tiles) {
        let words = &self.words.array;
        if range.len() <= SHORT_RANGE && left.count(BLANK) > 0 && self.is_large {
            for index in range {
                if self.ceilings[index] >= self.floor && left.may_spell(&words.get(index)[laid..]) {
                    self.offer(index);
                }
            }
            return;
        }
        if !range.is_empty() && words.get(range.start).len() == laid {
            self.offer(range.start);
            range.start += 1;
        }
        loop {
            let ceilings = self.ceilings.get(range.clone()).unwrap_or_default();
            range.start += ceilings.iter().take_while(|&&ceiling| ceiling < self.floor).count();
            if range.is_empty() {
                return;
            }
            let next_in_list = words.get(range.start)[laid];
            let Some(letter) = left.first_playable(next_in_list) else { return };
            let end_of = |letter| partition_point(range.clone(), |i| words.get(i)[laid] <= letter);
            if letter > next_in_list {
                range.start = end_of(letter - 1);
                continue;
            }
            let (end, mut left) = (end_of(letter), left);
            left.take(letter);
            self.extend(range.start..end, laid + 1, left);
            range.start = end;
        }
    }

    fn offer(&mut self, index: usize) {
        if let Some(word) = self.position.lay(self.words.array.get(index), &self.words.values) {
            self.floor = (self.found)(word);
        }
    }
}

/// The first index in `range` that is not `before` the point sought.
fn partition_point(mut range: Range<usize>, before: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if before(middle) {
            range.start = middle + 1;
        } else {
            range.end = middle;
        }
    }
    range.start
}
