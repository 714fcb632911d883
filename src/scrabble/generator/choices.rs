//! The ways to choose some of a rack's tiles.

use std::cmp::Reverse;

use super::slots::Descending;
use crate::scrabble::{
    anagrams::{Key, with_letter},
    rules::{
        PackedRack,
        tile::{BLANK, Kinds, Values, each_letter, index, kind},
    },
};

/// Some tiles of a rack.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub size: usize,
    pub values: Descending,
    /// The key of the tiles that are not blanks.
    key: Key,
    blanks: usize,
    /// The letters of which some are still on the rack. A blank may not stand for one of these.
    kept: Kinds,
}

impl Choice {
    /// Gives `found` the key of these tiles added to `base`, once for each set of `letters` that
    /// the blanks among them can stand for.
    #[inline]
    pub fn for_each_key(&self, base: Key, letters: Kinds, mut found: impl FnMut(Key)) {
        let (key, letters) = (base.wrapping_add(self.key), letters & !self.kept);
        match self.blanks {
            0 => found(key),
            1 => each_letter(letters).for_each(|letter| found(with_letter(key, letter))),
            _ => {
                for first in each_letter(letters) {
                    let (key, from_first_on) = (with_letter(key, first), !(kind(first) - 1));
                    each_letter(letters & from_first_on)
                        .for_each(|second| found(with_letter(key, second)));
                }
            }
        }
    }
}

/// A rack with its most valuable tiles first, and equal tiles together.
pub struct SortedRack {
    tiles: PackedRack,
    pub values: Descending,
}

impl SortedRack {
    pub fn new(mut rack: PackedRack, values: &Values) -> Self {
        let length = rack.len();
        rack.0[..length].sort_unstable_by_key(|&tile| (Reverse(values[index(tile)]), tile));
        let mut sorted = Self { tiles: rack, values: Descending::default() };
        for (value, &tile) in sorted.values.iter_mut().zip(rack.tiles()) {
            *value = values[index(tile)].into();
        }
        sorted
    }

    /// Each different tile, as a slice of its copies.
    fn copies(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles.tiles().chunk_by(|a, b| a == b)
    }

    /// How many keys all its choices have together, in a set of this many `kinds`.
    pub fn count_keys(&self, kinds: usize) -> usize {
        let ways = |copies: &[u8]| match copies {
            [BLANK] => 1 + kinds,
            [BLANK, BLANK] => 1 + kinds + kinds * (kinds + 1) / 2,
            _ => 1 + copies.len(),
        };
        self.copies().map(ways).product()
    }

    /// Replaces `choices` with every different choice of tiles, the smaller ones first.
    pub fn write_choices(&self, choices: &mut Vec<Choice>) {
        choices.clear();
        choices.push(Choice::default());
        let mut values = self.values.iter().copied();
        for copies in self.copies() {
            let (tile, value) = (copies[0], values.nth(copies.len() - 1).unwrap_or(0));
            // Each choice so far is made again with one more copy, until there is none left.
            let mut with_fewer = 0..choices.len();
            for _ in copies {
                let end = choices.len();
                for place in with_fewer {
                    let mut more = choices[place];
                    choices[place].kept |= kind(tile);
                    more.values[more.size] = value;
                    more.size += 1;
                    if tile == BLANK {
                        more.blanks += 1;
                    } else {
                        more.key = with_letter(more.key, tile);
                    }
                    choices.push(more);
                }
                with_fewer = end..choices.len();
            }
        }
        choices.sort_by_key(|choice| choice.size);
    }
}
