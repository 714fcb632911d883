//! Every word that fits somewhere on one board, found by the tiles that it takes from a rack.
//!
//! With this, one lookup tells the most that a choice of tiles scores on the whole board.

use super::{bins::Bins, choices::TileChoice, fitting::for_each_fit, slots::Slots};
use crate::scrabble::{
    rules::{
        Pattern,
        tile::{each_letter, index},
        worth::{POINT, Tenths},
    },
    words::{
        Words,
        anagrams::{AnagramKey, key_of, with_letter},
    },
};

/// The most that some words score before any bonus, in one byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ceiling(u8);

impl Ceiling {
    const NO_WORD: Self = Self(0);
    /// More than a byte can count.
    const UNKNOWN: Self = Self(u8::MAX);

    #[inline]
    fn of(points: u32) -> Self {
        (points + 1).try_into().map_or(Self::UNKNOWN, Self)
    }

    /// The most that the words are worth with this `gain`.
    #[inline]
    const fn worth(self, gain: Tenths) -> Tenths {
        match self {
            Self::NO_WORD => Tenths::MIN,
            Self::UNKNOWN => Tenths::MAX,
            Self(above_points) => (above_points as Tenths - 1) * POINT + gain,
        }
    }
}

/// A ceiling for each key. Keys are not stored, and those that share a cell get the highest of
/// their ceilings.
struct Ceilings(Vec<Ceiling>);

impl Ceilings {
    fn new(least_cells: usize) -> Self {
        Self(vec![Ceiling::NO_WORD; least_cells.next_power_of_two()])
    }

    #[inline]
    fn get(&self, key: AnagramKey) -> Ceiling {
        self.0[key as usize & (self.0.len() - 1)]
    }

    #[inline]
    fn raise(&mut self, key: AnagramKey, ceiling: Ceiling) {
        let cell = key as usize & (self.0.len() - 1);
        self.0[cell] = self.0[cell].max(ceiling);
    }
}

/// A word that fits in some slots of one group.
#[derive(Clone, Copy)]
pub struct Fit {
    /// The first of those slots, by its place among [`Slots::all`].
    pub slot: u32,
    /// The word's place on the shelf of its length.
    pub word: u32,
    /// The low half of the key of the letters that it lays.
    key: u32,
    /// Its points in the best of those slots, if it has no blank.
    ceiling: Ceiling,
}

pub struct BoardTable {
    /// By the key of the letters that are laid.
    with_no_blank: Ceilings,
    /// For words that lay one blank, by the key of the other tiles that they lay.
    with_one_blank: Ceilings,
    fits: Bins<Fit>,
    /// One less than the number of bins, which is a power of two.
    last_bin: usize,
}

impl BoardTable {
    pub fn new(slots: &Slots, words: &Words, pattern: Option<&Pattern>) -> Self {
        // In the middle of a game, these sizes leave most cells empty.
        let mut with_no_blank = Ceilings::new(2 * words.array.len());
        let mut with_one_blank = Ceilings::new(4 * words.array.len());
        let (mut fits, weights) = (Vec::new(), weights_of_empty_squares(slots));
        for_each_fit(slots, words, |word, place, group| {
            if pattern.is_some_and(|pattern| !pattern.matches(word)) {
                return;
            }
            let key = key_of(word).wrapping_sub(slots.all()[group[0]].key);
            let mut ceiling = Ceiling::NO_WORD;
            for &slot in group {
                let earnings = weights[slot].iter().map(|&(square, weight)| {
                    (word[square], weight * u32::from(words.values[index(word[square])]))
                });
                let earned: u32 = earnings.clone().map(|(_, points)| points).sum();
                let points = slots.all()[slot].bound.fixed_points + earned;
                ceiling = ceiling.max(Ceiling::of(points));
                for (letter, lost) in earnings {
                    let others = key.wrapping_sub(key_of(&[letter]));
                    with_one_blank.raise(others, Ceiling::of(points - lost));
                }
            }
            with_no_blank.raise(key, ceiling);
            fits.push(Fit { slot: group[0] as u32, word: place as u32, key: key as u32, ceiling });
        });
        let last_bin = (fits.len() / 4).next_power_of_two() - 1;
        let fits = Bins::new(&fits, last_bin + 1, |fit| fit.key as usize & last_bin);
        Self { with_no_blank, with_one_blank, fits, last_bin }
    }

    /// The most that a move of `choice` can be worth, which is usually what its best move is worth.
    /// It is [`Tenths::MIN`] only if the choice makes no move.
    #[inline]
    pub fn most_for(&self, choice: &TileChoice) -> Tenths {
        let ceiling = match choice.blanks {
            0 => self.with_no_blank.get(choice.key),
            1 => self.with_one_blank.get(choice.key),
            _ => each_letter(choice.blank_letters)
                .map(|letter| self.with_one_blank.get(with_letter(choice.key, letter)))
                .fold(Ceiling::NO_WORD, Ceiling::max),
        };
        ceiling.worth(choice.means.gain)
    }

    /// The fits that lay the letters of `key` and may score this many `tenths`, and rarely others.
    #[inline]
    pub fn fits(&self, key: AnagramKey, tenths: Tenths) -> impl Iterator<Item = &Fit> {
        let least = Ceiling::of(tenths.max(0).cast_unsigned().div_ceil(POINT.cast_unsigned()));
        let has_any = self.with_no_blank.get(key) >= least;
        let bin = if has_any { self.fits.get(key as usize & self.last_bin) } else { &[] };
        bin.iter().filter(move |fit| (fit.key == key as u32) & (fit.ceiling >= least))
    }
}

/// About how long filling a table takes, in the [steps](super::search::MoveSearch::steps) that a
/// search with no table counts. By measurement, each word of the list costs three, and each fit
/// ten.
pub fn steps_to_fill(slots: &Slots, words: &Words) -> usize {
    // This guess takes all letters to be equally common.
    let fits = slots.all().iter().map(|slot| {
        let squares = slots.squares(slot).iter();
        let shares = squares.map(|square| f64::from(square.allowed_count) / words.kinds as f64);
        shares.product::<f64>() * words.shelf(slot.length.into()).all_words().len() as f64
    });
    3 * words.array.len() + (10.0 * fits.sum::<f64>()) as usize
}

/// For each slot, the place of each empty square in it, and how many times a tile there counts.
fn weights_of_empty_squares(slots: &Slots) -> Vec<Vec<(usize, u32)>> {
    let of_slot = slots.all().iter().map(|slot| {
        let empty = slots.squares(slot).iter().enumerate().filter(|(_, square)| square.is_empty());
        empty.map(|(place, square)| (place, square.weight(slot.word_premium))).collect()
    });
    of_slot.collect()
}
