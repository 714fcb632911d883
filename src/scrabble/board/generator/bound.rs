//! The most that some tiles can be worth in a slot, which is known before any word is looked up.
//!
//! At best, the most valuable tile lies on the square that pays most, and so on down. Few slots
//! have over three squares that pay more than the rest, so all after the third are counted at the
//! rate of the fourth. That leaves a sum of four products, however long the word is.

use std::{array, hint::select_unpredictable};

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
#[cfg_attr(test, derive(Debug))]
pub struct Bound {
    /// The points of the tiles that are down, in the word and in those across it.
    pub fixed_points: u32,
    /// How much more than the fourth the three best squares pay, and then what the fourth does.
    weights: Terms,
    /// The tiles that may go on the two empty squares that allow the fewest.
    narrowest: [Kinds; 2],
}

/// A [`Bound`] that is being worked out, for a stretch that grows by a square at a time.
#[derive(Clone, Copy)]
pub struct GrowingBound {
    /// The product of the word premiums so far.
    pub word_premium: u32,
    points_down: u32,
    points_beside: u32,
    /// The four greatest weights, in order.
    greatest: Terms,
    /// How many letters the two narrowest empty squares allow, and which.
    narrowest: [(u32, Kinds); 2],
}

impl GrowingBound {
    pub const NONE: Self = Self {
        word_premium: 1,
        points_down: 0,
        points_beside: 0,
        greatest: [0; _],
        narrowest: [(u32::MAX, Kinds::MAX); _],
    };

    #[inline]
    pub const fn add_tile(&mut self, square: &SlotSquare) {
        self.points_down += square.points_down;
    }

    /// Adds an empty `square`, which is now one of the squares of the `stretch`.
    #[inline]
    pub fn add_empty(&mut self, square: &SlotSquare, stretch: &[SlotSquare]) {
        self.points_beside += square.points_beside;
        if square.word_premium == 1 {
            self.add_weight(square);
        } else {
            // Every square now pays more, and not all of them by the same share.
            self.word_premium *= square.word_premium;
            self.greatest = [0; _];
            stretch.iter().for_each(|square| self.add_weight(square));
        }
        let (new, [first, second]) = ((square.allowed_count, square.allowed), self.narrowest);
        let (first, other) = select_unpredictable(new.0 < first.0, (new, first), (first, new));
        self.narrowest = [first, select_unpredictable(other.0 < second.0, other, second)];
    }

    #[inline]
    fn add_weight(&mut self, square: &SlotSquare) {
        // Seven triple-word squares in a row would make this 3 × (3⁷ + 3), which still fits.
        let weight = square.weight(self.word_premium) as i16;
        let [first, second, third, _] = self.greatest;
        let above = [weight, first, second, third];
        self.greatest = array::from_fn(|term| self.greatest[term].max(above[term].min(weight)));
    }

    #[inline]
    pub fn bound(&self) -> Bound {
        let [first, second, third, fourth] = self.greatest;
        Bound {
            fixed_points: self.points_down * self.word_premium + self.points_beside,
            weights: [first - fourth, second - fourth, third - fourth, fourth],
            narrowest: self.narrowest.map(|(_, letters)| letters | kind(BLANK)),
        }
    }
}

impl Bound {
    /// Whether a word of these `means` might fit and be worth `to_match`. It has no branch, since
    /// the processor could seldom predict one.
    #[inline]
    pub fn may_pay(&self, means: &Means, to_match: Tenths) -> bool {
        let terms = self.weights.iter().zip(means.values);
        let earnings: i32 =
            terms.map(|(&weight, value)| i32::from(weight) * i32::from(value)).sum();
        let ceiling = (self.fixed_points.cast_signed() + earnings) * POINT + means.gain;
        self.may_fit(means) & (ceiling >= to_match)
    }

    /// Whether these `means` have a tile for each of the narrowest squares.
    #[inline]
    pub fn may_fit(&self, means: &Means) -> bool {
        let [fills_first, fills_second] = self.narrowest.map(|tiles| tiles & means.tiles != 0);
        fills_first & fills_second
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
