//! The ways to choose some of a rack's tiles.

use std::cmp::Reverse;

use super::slots::Means;
use crate::scrabble::{
    anagrams::{Key, with_letter},
    rules::{
        PackedRack,
        packed_rack::MAX_TILES,
        tile::{BLANK, Kinds, Values, each_letter, index, kind},
    },
};

/// Some tiles of a rack.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    pub means: Means,
    /// The key of the tiles that are not blanks.
    key: Key,
    blanks: usize,
    /// The letters of which some are still on the rack. A blank may not stand for one of these.
    pub kept: Kinds,
    /// Which of the rack's tiles they are, with a bit for each.
    pub used: usize,
}

impl Choice {
    /// Adds a tile to a choice of `size` tiles, each of which is worth at least as much.
    #[inline]
    fn add(&mut self, tile: u8, value: i16, size: usize) {
        self.means.values[size] = value;
        self.means.letters |= letters_of(tile);
        if tile == BLANK {
            self.blanks += 1;
        } else {
            self.key = with_letter(self.key, tile);
        }
    }

    /// Gives `found` the key of these tiles added to `base`, once for each set of `letters` that
    /// the blanks among them can stand for.
    #[inline]
    pub fn for_each_key(&self, base: Key, letters: Kinds, mut found: impl FnMut(Key)) {
        let (key, letters) = (base.wrapping_add(self.key), letters);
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

/// Every different choice of a rack's tiles.
#[derive(Default)]
pub struct Choices {
    by_size: [Vec<Choice>; MAX_TILES + 1],
}

impl Choices {
    pub fn new(rack: &SortedRack) -> Self {
        let mut new = Self::default();
        new.by_size[0].push(Choice::default());
        let mut tiles_before = 0;
        for copies in rack.tiles.tiles().chunk_by(|a, b| a == b) {
            let (tile, value) = (copies[0], rack.means.values[tiles_before]);
            // The larger choices go first, so that none which has this tile is given it again.
            for size in (0..=tiles_before).rev() {
                let (smaller, larger) = new.by_size.split_at_mut(size + 1);
                for without in &mut smaller[size] {
                    let mut choice = *without;
                    without.kept |= kind(tile);
                    for (taken, choices) in larger[..copies.len()].iter_mut().enumerate() {
                        choice.add(tile, value, size + taken);
                        choice.used |= 1 << rack.places[tiles_before + taken];
                        let is_last_copy = taken + 1 == copies.len();
                        let kept = if is_last_copy { choice.kept } else { without.kept };
                        choices.push(Choice { kept, ..choice });
                    }
                }
            }
            tiles_before += copies.len();
        }
        new
    }

    pub fn of_size(&self, size: usize) -> &[Choice] {
        &self.by_size[size]
    }
}

/// A rack with its most valuable tiles first, and equal tiles together.
pub struct SortedRack {
    tiles: PackedRack,
    /// Where each tile was on the rack.
    places: Vec<usize>,
    pub means: Means,
}

impl SortedRack {
    pub fn new(mut rack: PackedRack, values: &Values) -> Self {
        let length = rack.len();
        let mut places = Vec::from_iter(0..length);
        places.sort_by_key(|&place| (Reverse(values[index(rack.0[place])]), rack.0[place]));
        rack.0[..length].sort_unstable_by_key(|&tile| (Reverse(values[index(tile)]), tile));
        let mut means = Means::default();
        for (value, &tile) in means.values.iter_mut().zip(rack.tiles()) {
            *value = values[index(tile)].into();
            means.letters |= letters_of(tile);
        }
        Self { tiles: rack, places, means }
    }
}

/// The letters that a tile can be.
const fn letters_of(tile: u8) -> Kinds {
    if tile == BLANK { Kinds::MAX } else { kind(tile) }
}
