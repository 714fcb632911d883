//! The ways to choose some of a rack's tiles.

use std::cmp::Reverse;

use super::bound::Means;
use crate::scrabble::{
    rules::{
        Position, TileCounts,
        packed_rack::MAX_TILES,
        tile::{BLANK, Kinds, each_letter, index, kind},
        worth::{ByLeave, POINT},
    },
    words::{
        Words,
        anagrams::{AnagramKey, with_letter},
    },
};

/// Some tiles of a rack.
#[derive(Clone, Copy, Default)]
pub struct TileChoice {
    pub means: Means,
    /// The key of the tiles that are not blanks.
    pub key: AnagramKey,
    /// The letters that a blank among them may stand for.
    pub blank_letters: Kinds,
    /// The tiles that stay on the rack, with a bit for each.
    pub kept: u16,
    pub size: u8,
    pub blanks: u8,
}

/// A tile, and its place on the rack. The most valuable sort first, and equal tiles together.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Held {
    value: Reverse<u8>,
    tile: u8,
    place: u8,
}

/// The rack's tiles in order, and then padding.
fn sorted(rack: &[u8], words: &Words) -> [Held; MAX_TILES] {
    let mut sorted = [Held::default(); _];
    for ((held, &tile), place) in sorted.iter_mut().zip(rack).zip(0..) {
        *held = Held { value: Reverse(words.values[index(tile)]), tile, place };
    }
    sorted[..rack.len()].sort_unstable();
    sorted
}

impl TileChoice {
    /// Every different choice of the rack's tiles, from none of them to all. Of equal tiles, a
    /// choice takes the first.
    pub fn all(position: Position<'_>, words: &Words, leaves: Option<&ByLeave>) -> Vec<Self> {
        let rack = position.rack.tiles();
        let mut none = Self::none(rack, words);
        if leaves.is_none() {
            // For points alone, a blank stands only for a letter that has run out.
            rack.iter().for_each(|&tile| none.blank_letters &= !kind(tile));
        }
        let mut choices = Vec::with_capacity(1 << rack.len());
        choices.push(none);
        for copies in sorted(rack, words)[..rack.len()].chunk_by(|a, b| a.tile == b.tile) {
            // Each copy is added to the choices that have all the copies before it.
            let mut newest = 0;
            for &held in copies {
                let end = choices.len();
                choices.extend_from_within(newest..);
                choices[end..].iter_mut().for_each(|choice| choice.add(held));
                newest = end;
            }
            let run_out = kind(copies[0].tile) & words.letters();
            choices[newest..].iter_mut().for_each(|choice| choice.blank_letters |= run_out);
        }
        if let Some(leaves) = leaves {
            choices.iter_mut().for_each(|choice| choice.means.gain = leaves[choice.kept as usize]);
        }
        if let Some(whole_rack) = choices.last_mut().filter(|_| position.is_bingo(rack.len())) {
            whole_rack.means.gain += position.bonus.cast_signed() * POINT;
        }
        choices
    }

    /// All the tiles of a `rack` that is too large to earn a bonus.
    pub fn whole(rack: &[u8], words: &Words) -> Self {
        let mut whole = Self::none(rack, words);
        sorted(rack, words)[..rack.len()].iter().for_each(|&held| whole.add(held));
        whole
    }

    fn none(rack: &[u8], words: &Words) -> Self {
        Self { kept: (1 << rack.len()) - 1, blank_letters: words.letters(), ..Self::default() }
    }

    /// Adds a tile, which must be worth no more than any that the choice has.
    #[inline]
    fn add(&mut self, Held { value: Reverse(value), tile, place }: Held) {
        self.means.add(tile, value, self.size.into());
        self.kept ^= 1 << place;
        self.size += 1;
        if tile == BLANK {
            self.blanks += 1;
        } else {
            self.key = with_letter(self.key, tile);
        }
    }

    /// Gives `found` the key of these tiles added to `base`, once for each set of `letters` that
    /// the blanks among them can stand for.
    #[inline]
    pub fn for_each_key(
        &self,
        base: AnagramKey,
        letters: Kinds,
        mut found: impl FnMut(AnagramKey),
    ) {
        let (key, letters) = (base.wrapping_add(self.key), letters & self.blank_letters);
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

    /// The tiles of `rack` that the choice takes.
    #[inline]
    pub fn tiles(&self, rack: &[u8]) -> TileCounts {
        let (mut tiles, mut count) = ([0; MAX_TILES], 0);
        for (place, &tile) in rack.iter().enumerate() {
            tiles[count] = tile;
            count += usize::from(self.kept >> place & 1 == 0);
        }
        TileCounts::new(&tiles[..count])
    }
}
