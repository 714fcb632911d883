//! The most that some tiles can be worth in a slot, which is known before any word is looked up.
//!
//! At best, the most valuable tile lies on the square that pays most, and so on down. Few slots have
//! over three squares that pay more than the rest, so all after the third are counted at the rate of
//! the fourth. That leaves a sum of four products, however long the word is.

use std::{array, mem};

use super::square::SlotSquare;
use crate::scrabble::rules::{
    tile::{BLANK, Kinds, kind},
    worth::{POINT, Tenths},
};

type Terms = [i16; 4];

/// What some tiles of a rack could bring to a slot.
#[derive(Clone, Copy, Default)]
pub struct Means {
    /// The values of the three most valuable tiles, and then the sum of all.
    values: Terms,
    tiles: Kinds,
    /// What playing them is worth besides the points of the words: any bonus, and their leave.
    pub gain: Tenths,
}

impl Means {
    /// Adds a tile to `size` others, each of which is worth at least as much.
    #[inline]
    pub fn add(&mut self, tile: u8, value: u8, size: usize) {
        const COUNTS_IN: [Terms; 4] = [[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 1], [0, 0, 0, 1]];
        let counts_in = COUNTS_IN[size.min(3)];
        self.values = array::from_fn(|term| self.values[term] + counts_in[term] * i16::from(value));
        self.tiles |= kind(tile);
    }

    /// The better of each term of two means, so that a bound for the result holds for both.
    #[inline]
    pub fn best_of(self, other: Self) -> Self {
        Self {
            values: array::from_fn(|term| self.values[term].max(other.values[term])),
            tiles: self.tiles | other.tiles,
            gain: self.gain.max(other.gain),
        }
    }
}

/// What a slot asks of new tiles, and the most that it pays for them.
#[derive(Clone, Copy)]
pub struct Bound {
    /// The points of the tiles that are down, in the word and in those across it.
    pub fixed_points: u32,
    /// How much more than the fourth the three best squares pay, and then what the fourth does.
    weights: Terms,
    /// The tiles that may go on the two empty squares that allow the fewest.
    narrowest: [Kinds; 2],
}

impl Bound {
    /// The bound of a word over `squares`, whose word premiums multiply to `word_premium`.
    pub fn new(squares: &[SlotSquare], word_premium: u32) -> Self {
        let (mut fixed_points, mut greatest) = (0, Terms::default());
        let mut narrowest = [(u32::MAX, Kinds::MAX); 2];
        for square in squares {
            fixed_points += square.points_down * word_premium + square.points_beside;
            // Seven triple-word squares in a row would make this 3 × (3⁷ + 3), which still fits.
            let mut weight = square.weight(word_premium) as i16;
            for kept in &mut greatest {
                (*kept, weight) = (weight.max(*kept), weight.min(*kept));
            }
            if square.is_empty() && square.allowed_count < narrowest[1].0 {
                let [first, second] = &mut narrowest;
                *second = (square.allowed_count, square.allowed | kind(BLANK));
                if second.0 < first.0 {
                    mem::swap(first, second);
                }
            }
        }
        let [first, second, third, fourth] = greatest;
        let weights = [first - fourth, second - fourth, third - fourth, fourth];
        Self { fixed_points, weights, narrowest: narrowest.map(|(_, tiles)| tiles) }
    }

    /// Whether a word of these `means` might fit and be worth `to_match`. It has no branch, since
    /// the processor could seldom predict one.
    #[inline]
    pub fn may_pay(&self, means: &Means, to_match: Tenths) -> bool {
        let terms = self.weights.iter().zip(means.values);
        let earnings: i32 =
            terms.map(|(&weight, value)| i32::from(weight) * i32::from(value)).sum();
        let ceiling = (self.fixed_points.cast_signed() + earnings) * POINT + means.gain;
        let [fills_first, fills_second] = self.narrowest.map(|tiles| tiles & means.tiles != 0);
        fills_first & fills_second & (ceiling >= to_match)
    }

    /// The letters that a blank may have to be, if it is the only one among `means`. It must fill
    /// any narrow square that no other tile can.
    #[inline]
    pub fn letters_for_blank(&self, means: &Means) -> Kinds {
        let left_to_blank =
            self.narrowest.iter().filter(|&tiles| tiles & means.tiles == kind(BLANK));
        left_to_blank.fold(Kinds::MAX, |letters, tiles| letters & tiles)
    }
}
