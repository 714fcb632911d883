//! The places where a word can go on a board, and what each pays. None of this depends on a rack.

use super::{bins::Bins, bound::Bound, square::SlotSquare};
use crate::scrabble::{
    rules::{
        BoardLine, Laid, TileCounts,
        packed_rack::MAX_TILES,
        tile::{LOWER, Values, index},
    },
    words::{
        Words,
        anagrams::{AnagramKey, with_letter},
    },
};

/// A stretch of a line that one word fills.
#[derive(Clone, Copy)]
pub struct Slot {
    pub bound: Bound,
    /// The key of the letters that are down.
    pub key: AnagramKey,
    pub length: u8,
    pub new_tiles: u8,
    line: u32,
    start: u8,
    /// Where its first square is among [`Slots::squares`].
    first_square: u32,
    /// The product of the word premiums under its new tiles.
    pub word_premium: u32,
}

impl Slot {
    /// The slot over `squares`, which begin at `first_square` among all and at `start` on `line`.
    fn new(squares: &[SlotSquare], first_square: usize, line: u32, start: usize) -> Self {
        let down = squares.iter().filter(|square| !square.is_empty()).map(|square| square.tile);
        let word_premium = squares.iter().map(|square| square.word_premium).product();
        Self {
            bound: Bound::new(squares, word_premium),
            key: down.clone().fold(0, with_letter),
            length: squares.len() as u8,
            new_tiles: (squares.len() - down.count()) as u8,
            line,
            start: start as u8,
            first_square: first_square as u32,
            word_premium,
        }
    }

    /// A *group* is the slots that have the same letters in them and the same length. The same
    /// tiles make the same words for all of them, so those words are looked up once.
    #[inline]
    pub const fn is_in_group_of(&self, other: &Self) -> bool {
        self.key == other.key && self.length == other.length
    }
}

/// Every slot of a board.
pub struct Slots {
    /// By how many new tiles they take, and with each group together.
    slots: Bins<Slot>,
    /// The squares of all the lines, one line after another.
    squares: Vec<SlotSquare>,
}

impl Slots {
    /// The slots of `lines` that take up to `most_tiles` new tiles.
    pub fn new(lines: &[BoardLine], most_tiles: usize, words: &Words) -> Self {
        let mut squares = Vec::with_capacity(lines.iter().map(|line| line.squares.len()).sum());
        let mut slots = Vec::new();
        for (number, line) in (0..).zip(lines) {
            let line_start = squares.len();
            squares.extend(line.squares.iter().map(|square| SlotSquare::new(square, words)));
            line.for_each_stretch(most_tiles, |stretch| {
                let under = &squares[line_start..][stretch.clone()];
                if under.iter().all(|square| square.allowed != 0) {
                    slots.push(Slot::new(under, line_start + stretch.start, number, stretch.start));
                }
            });
        }
        // Slots with no letter in them have the key 0. They pay most often, and come first.
        slots.sort_unstable_by_key(|slot| slot.key);
        let slots = Bins::new(&slots, MAX_TILES + 1, |slot| slot.new_tiles.into());
        Self { slots, squares }
    }

    pub fn all(&self) -> &[Slot] {
        self.slots.all()
    }

    /// The slots that take this many new tiles.
    pub fn of_size(&self, size: usize) -> &[Slot] {
        self.slots.get(size)
    }

    #[inline]
    pub fn squares(&self, slot: &Slot) -> &[SlotSquare] {
        &self.squares[slot.first_square as usize..][..slot.length.into()]
    }

    /// Whether `word`, which is as long as `slot`, agrees with all that is in it and beside it.
    #[inline]
    pub fn fits(&self, slot: &Slot, word: &[u8]) -> bool {
        // Going on past a letter that does not fit costs less than the branch that would stop there.
        let squares = self.squares(slot).iter().zip(word);
        squares.fold(1, |fits, (square, &letter)| fits & square.allowed >> index(letter)) != 0
    }

    /// Lays a word that [fits](Self::fits), if `rack` has the tiles. It is not marked as a bingo.
    pub fn lay(
        &self,
        slot: &Slot,
        word: &[u8],
        mut rack: TileCounts,
        values: &Values,
    ) -> Option<Laid> {
        let squares = self.squares(slot);
        let earnings = |place: usize| {
            squares[place].weight(slot.word_premium) * u32::from(values[index(word[place])])
        };
        let Slot { line, start: square, bound: Bound { fixed_points: points, .. }, .. } = *slot;
        let mut laid = Laid { length: word.len(), points, line, square, ..Laid::default() };
        for (place, (square, &letter)) in squares.iter().zip(word).enumerate() {
            if !square.is_empty() {
                laid.padded[place] = square.tile;
                continue;
            }
            laid.padded[place] = letter;
            laid.points += earnings(place);
            if rack.take(letter)? != letter {
                // The letter has run out. The blank goes where it costs least, or else last.
                let is_new_letter =
                    |&other: &usize| squares[other].is_empty() && laid.padded[other] == letter;
                let places = (0..=place).rev().filter(is_new_letter);
                let cheapest = places.min_by_key(|&other| earnings(other))?;
                laid.padded[cheapest] |= LOWER;
                laid.points -= earnings(cheapest);
            }
        }
        Some(laid)
    }
}
