//! A sorted list of words as tiles, and what is worked out from it to find words sooner.
//!
//! `built_in` is the list that the build embeds, and `file` reads a user's. `anagrams` finds the
//! words of either by their letters.

pub mod anagrams;
pub mod built_in;
pub mod file;

use std::{borrow::Cow, cmp::Ordering, sync::OnceLock};

use super::rules::{
    WordArray,
    tile::{FIRST, Kinds, Values, index},
};
use anagrams::{Anagrams, Shelf};

/// The words of one list, and the values of the tiles that spell them.
#[derive(Clone)]
pub struct Words {
    pub array: WordArray,
    pub values: Values,
    /// How many different tiles the set has.
    pub kinds: usize,
    /// The most that each word can score. Passing over those that cannot win makes finding the
    /// best word of a large rack several times as fast.
    pub ceilings: OnceLock<Cow<'static, [u8]>>,
    pub anagrams: Anagrams,
}

impl Words {
    /// The words of `array` must be sorted.
    pub fn new(array: WordArray, values: Values, kinds: usize) -> Self {
        Self { array, values, kinds, ceilings: OnceLock::new(), anagrams: Anagrams::on_demand() }
    }

    pub fn contains(&self, word: &[u8]) -> bool {
        let mut range = 0..self.array.len();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            match self.array.get(middle).cmp(word) {
                Ordering::Less => range.start = middle + 1,
                Ordering::Equal => return true,
                Ordering::Greater => range.end = middle,
            }
        }
        false
    }

    /// Every letter of the set.
    pub const fn letters(&self) -> Kinds {
        ((1 << self.kinds) - 1) << index(FIRST)
    }

    pub fn ceilings(&self) -> &[u8] {
        self.ceilings.get_or_init(|| self.array.ceilings(&self.values).into())
    }

    /// The words of this length, by their letters.
    #[inline]
    pub fn shelf(&self, length: usize) -> Shelf<'_> {
        self.anagrams.shelf(&self.array, length)
    }
}
