//! The places where a word can go on a board, and what each pays. None of this depends on a rack.

use super::{bins::Bins, bound::Bound, square::SlotSquare, stretches::for_each_stretch};
use crate::scrabble::{
    rules::{
        BoardLines, Laid, TileCounts, each_bit,
        layout::SIDE,
        tile::{LOWER, Values, index},
        tile_grid::{LINES, Places},
    },
    words::{Words, anagrams::AnagramKey},
};

/// A stretch of a line that one word fills.
#[derive(Clone, Copy)]
#[cfg_attr(test, derive(Debug))]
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
    /// A *group* is the slots that have the same letters in them and the same length. The same
    /// tiles make the same words for all of them, so those words are looked up once.
    #[inline]
    pub const fn is_in_group_of(&self, other: &Self) -> bool {
        self.key == other.key && self.length == other.length
    }

    /// Slots with no letter in them have the key 0. They pay most often, and come first.
    #[inline]
    fn bin(&self) -> usize {
        usize::from(self.new_tiles) * BINS_FOR_SIZE + self.key as usize % BINS_FOR_SIZE
    }
}

/// The slots that take one number of tiles are put in this many bins by their keys. That brings
/// nearly every group together, for far less than a sort would cost.
const BINS_FOR_SIZE: usize = 64;

/// Every slot of a board.
#[derive(Clone)]
pub struct Slots {
    /// By how many new tiles they take, and then by their keys.
    slots: Bins<Slot>,
    /// The slots on their way into the bins. Only its room is kept from one change to the next.
    unsorted: Vec<Slot>,
    /// The squares of all the lines, one line after another.
    squares: Vec<SlotSquare>,
    /// No slot takes more new tiles.
    pub most_tiles: usize,
}

impl Slots {
    pub fn new(lines: BoardLines<'_>, most_tiles: usize, words: &Words) -> Self {
        let squares = Vec::with_capacity((0..lines.count()).map(|line| lines.length(line)).sum());
        let mut new = Self { slots: Bins::EMPTY, unsorted: Vec::new(), squares, most_tiles };
        for line in 0..lines.count() {
            let (first_square, places) = (new.squares.len(), 0..lines.length(line));
            new.squares.extend(
                places.map(|place| {
                    SlotSquare::new(&lines.square(line, place), words, words.letters())
                }),
            );
            new.add_slots(lines, line, first_square);
        }
        new.sort();
        new
    }

    /// Brings the slots of a whole board up to date, when the `changed` squares of its `lines` are
    /// all that differ from those that the slots were made for.
    pub fn update(&mut self, lines: BoardLines<'_>, changed: &[Places; LINES], words: &Words) {
        let is_kept = |slot: &&Slot| changed[slot.line as usize] == 0;
        self.unsorted.extend(self.slots.all().iter().filter(is_kept));
        for (line, &places) in changed.iter().enumerate().filter(|&(_, &places)| places != 0) {
            for place in each_bit(places) {
                self.squares[line * SIDE + place] =
                    SlotSquare::new(&lines.square(line, place), words, words.letters());
            }
            self.add_slots(lines, line, line * SIDE);
        }
        self.sort();
    }

    /// Adds the slots of one line, whose squares begin at `first_square` among all.
    fn add_slots(&mut self, lines: BoardLines<'_>, line: usize, first_square: usize) {
        let squares = &self.squares[first_square..][..lines.length(line)];
        for_each_stretch(squares, lines.kind(line), self.most_tiles, |stretch| {
            self.unsorted.push(Slot {
                bound: stretch.bound.bound(),
                key: stretch.key,
                length: (stretch.end - stretch.start) as u8,
                new_tiles: stretch.new_tiles as u8,
                line: line as u32,
                start: stretch.start as u8,
                first_square: (first_square + stretch.start) as u32,
                word_premium: stretch.bound.word_premium,
            });
        });
    }

    fn sort(&mut self) {
        self.slots.refill(&self.unsorted, (self.most_tiles + 1) * BINS_FOR_SIZE, Slot::bin);
        self.unsorted.clear();
    }

    pub fn all(&self) -> &[Slot] {
        self.slots.all()
    }

    /// The slot at this place among [`all`](Self::all), and the later ones of its group.
    #[inline]
    pub fn group_from(&self, place: usize) -> impl Iterator<Item = &Slot> {
        let first = &self.all()[place];
        let in_bin = self.all()[place..].iter().take_while(|slot| slot.bin() == first.bin());
        in_bin.filter(|slot| slot.is_in_group_of(first))
    }

    /// The slots that take this many new tiles.
    pub fn of_size(&self, size: usize) -> &[Slot] {
        self.slots.span(size * BINS_FOR_SIZE..(size + 1) * BINS_FOR_SIZE)
    }

    #[inline]
    pub fn squares(&self, slot: &Slot) -> &[SlotSquare] {
        &self.squares[slot.first_square as usize..][..slot.length.into()]
    }

    /// Whether `word`, which is as long as `slot`, agrees with all that is in it and beside it.
    #[inline]
    pub fn fits(&self, slot: &Slot, word: &[u8]) -> bool {
        SlotSquare::fit(self.squares(slot), word)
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
