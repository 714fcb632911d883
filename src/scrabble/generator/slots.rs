//! The places where a word can go on a board, and what each pays. None of this depends on a rack.

use std::{cmp::Reverse, collections::HashMap, ops::Range};

use crate::scrabble::{
    anagrams::{Anagrams, Key, key_of, with_letter},
    rules::{
        BoardLine, Laid, TileCounts,
        line::LineSquare,
        packed_rack::MAX_TILES,
        tile::{BLANK, Kinds, LOWER, Values, each_letter, index, kind, total},
    },
    words::Words,
};

/// A number for each new tile of a word, from the greatest down, and then zeros.
pub type Descending = [i16; MAX_TILES + 1];

/// What some tiles of a rack could bring to a slot.
#[derive(Clone, Copy, Default)]
pub struct Means {
    pub values: Descending,
    /// The letters that they can be, which with a blank is every letter.
    pub letters: Kinds,
}

/// A stretch of a line that one word fills.
pub struct Slot {
    /// It pays these points for the tiles that are down, and these multiples of its new tiles.
    fixed_points: u32,
    weights: Descending,
    /// The letters that are allowed on the two of its empty squares that allow the fewest.
    narrowest: [Kinds; 2],
    line: u32,
    start: u8,
    /// Where its first square is among [`Slots::squares`].
    first_square: usize,
    /// The product of the word premiums under its new tiles.
    word_premium: u32,
}

impl Slot {
    /// The slot over `squares`, which begin at `first_square` among all and at `start` on `line`.
    fn new(squares: &[Square], values: &Values, first_square: usize, line: u32, start: u8) -> Self {
        let empty = squares.iter().filter(|square| square.tile == BLANK);
        let word_premium = empty.clone().map(|square| square.word_premium).product();
        let points_down = |square: &Square| {
            total(&[square.tile], values) * word_premium
                + square.crossing_points.unwrap_or(0) * square.word_premium
        };
        let fixed_points = squares.iter().map(points_down).sum();
        let (mut weights, mut narrowest) = (Descending::default(), [Kinds::MAX; 2]);
        for (weight, square) in weights.iter_mut().zip(empty) {
            // Seven triple-word squares in a row would make this 3 × (3⁷ + 3), which still fits.
            *weight = square.weight(word_premium) as i16;
            if square.allowed.count_ones() < narrowest[1].count_ones() {
                narrowest[1] = square.allowed;
                narrowest.sort_unstable_by_key(|letters| letters.count_ones());
            }
        }
        weights.sort_unstable_by_key(|&weight| Reverse(weight));
        Self { fixed_points, weights, narrowest, line, start, first_square, word_premium }
    }

    /// No word scores more than this with tiles of these values, before any bonus. It has the most
    /// valuable tile on the square that pays most, and so on down.
    #[inline]
    fn ceiling(&self, values: &Descending) -> u32 {
        let earnings = self.weights.iter().zip(values).map(|(&w, &v)| i32::from(w) * i32::from(v));
        self.fixed_points + earnings.sum::<i32>() as u32
    }

    /// Whether a word of these `means` might fit here and score `points`, before any bonus.
    #[inline]
    pub fn may_pay(&self, means: &Means, points: u32) -> bool {
        let can_fill = self.narrowest.iter().all(|allowed| allowed & means.letters != 0);
        can_fill && self.ceiling(&means.values) >= points
    }
}

/// The slots that have the same letters in them and as many empty squares. The same tiles make the
/// same words for all of them, so those words are looked up once.
pub struct Group {
    /// The key, and the set, of the letters that are down.
    pub key: Key,
    pub letters: Kinds,
    pub new_tiles: usize,
    pub length: usize,
    pub slots: Vec<Slot>,
}

/// A square of a line, with the letters that the word list allows on it.
struct Square {
    tile: u8,
    /// The letters that a word may have here: the one that is down, or any that makes a word with
    /// the tiles beside the square.
    allowed: Kinds,
    letter_premium: u32,
    word_premium: u32,
    /// The points of the tiles beside the square, if there are any.
    crossing_points: Option<u32>,
}

impl Square {
    fn new(square: &LineSquare, words: &Words) -> Self {
        let LineSquare { tile, premium, ref crossing, .. } = *square;
        let has_crossing = !crossing.is_empty();
        let allowed = match tile {
            BLANK if has_crossing => letters_that_complete(crossing, words),
            BLANK => Kinds::MAX,
            _ => kind(tile),
        };
        Self {
            tile,
            allowed,
            letter_premium: premium.letter.into(),
            word_premium: premium.word.into(),
            crossing_points: has_crossing.then(|| total(crossing, &words.values)),
        }
    }

    /// How many times a new tile here is counted, in the word and in the word across it.
    #[inline]
    fn weight(&self, word_premium: u32) -> u32 {
        let across = if self.crossing_points.is_some() { self.word_premium } else { 0 };
        self.letter_premium * (word_premium + across)
    }
}

/// The letters that make a word of `tiles`, in the place of its one [`BLANK`].
fn letters_that_complete(tiles: &[u8], words: &Words) -> Kinds {
    let shelf = words.shelf(tiles.len());
    let others = key_of(tiles).wrapping_sub(key_of(&[BLANK]));
    let fits = |word: &[u8]| {
        tiles.iter().zip(word).all(|(&tile, &letter)| tile == BLANK || tile & !LOWER == letter)
    };
    let completes = |&letter: &u8| {
        let key = with_letter(others, letter);
        shelf.may_have(key) && shelf.words(key).any(fits)
    };
    each_letter(words.letters()).filter(completes).fold(0, |all, letter| all | kind(letter))
}

/// Every slot of a board.
pub struct Slots {
    /// Those that are likely to pay most come first.
    pub groups: Vec<Group>,
    /// The squares of all the lines, one line after another.
    squares: Vec<Square>,
    most_tiles: usize,
    /// Those of the list that says which letters each square allows.
    anagrams: Anagrams,
}

impl Slots {
    /// The slots of `lines` that take up to `most_tiles` new tiles.
    pub fn new(lines: &[BoardLine], most_tiles: usize, words: &Words) -> Self {
        let (mut groups, mut squares) = (Vec::<Group>::new(), Vec::new());
        let mut group_numbers = HashMap::new();
        for (number, line) in (0..).zip(lines) {
            let line_start = squares.len();
            squares.extend(line.squares.iter().map(|square| Square::new(square, words)));
            line.for_each_stretch(most_tiles, |Range { start, end }| {
                let under = &squares[line_start + start..line_start + end];
                if under.iter().any(|square| square.allowed == 0) {
                    return;
                }
                let alone = Group::without_slots(under);
                let identity = (alone.key, alone.length);
                let place = *group_numbers.entry(identity).or_insert_with(|| {
                    groups.push(alone);
                    groups.len() - 1
                });
                let slot = Slot::new(under, &words.values, line_start + start, number, start as u8);
                groups[place].slots.push(slot);
            });
        }
        // Groups that take a whole rack come first, since only they can earn the bonus.
        groups.sort_by_cached_key(|group| {
            let ceilings = group.slots.iter().map(|slot| slot.ceiling(&USUAL_RACK));
            Reverse((group.new_tiles == most_tiles, ceilings.max()))
        });
        Self { groups, squares, most_tiles, anagrams: words.anagrams.clone() }
    }

    /// Whether they were made for these words, and for at least this many tiles.
    pub fn serve(&self, words: &Words, tiles: usize) -> bool {
        self.anagrams.is_copy_of(&words.anagrams) && tiles <= self.most_tiles
    }

    /// Whether `word`, which is as long as `slot`, agrees with all that is in it and beside it.
    #[inline]
    pub fn fits(&self, slot: &Slot, word: &[u8]) -> bool {
        let squares = &self.squares[slot.first_square..][..word.len()];
        squares.iter().zip(word).all(|(square, &letter)| square.allowed & kind(letter) != 0)
    }

    /// Lays a word that [fits](Self::fits), if `rack` has the tiles. It is not marked as a bingo.
    pub fn lay(
        &self,
        slot: &Slot,
        word: &[u8],
        mut rack: TileCounts,
        values: &Values,
    ) -> Option<Laid> {
        let squares = &self.squares[slot.first_square..][..word.len()];
        let earnings = |place: usize| {
            squares[place].weight(slot.word_premium) * u32::from(values[index(word[place])])
        };
        let Slot { line, start: square, fixed_points: points, .. } = *slot;
        let mut laid = Laid { length: word.len(), points, line, square, ..Laid::default() };
        for (place, (square, &letter)) in squares.iter().zip(word).enumerate() {
            if square.tile != BLANK {
                laid.padded[place] = square.tile;
                continue;
            }
            laid.padded[place] = letter;
            laid.points += earnings(place);
            if rack.take(letter)? != letter {
                // The letter has run out. The blank goes where it costs least, or else last.
                let is_new_letter =
                    |&other: &usize| squares[other].tile == BLANK && laid.padded[other] == letter;
                let places = (0..=place).rev().filter(is_new_letter);
                let cheapest = places.min_by_key(|&other| earnings(other))?;
                laid.padded[cheapest] |= LOWER;
                laid.points -= earnings(cheapest);
            }
        }
        Some(laid)
    }
}

/// The values of a rack that is neither rich nor poor. They only decide what is tried first.
const USUAL_RACK: Descending = [4, 3, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0];

impl Group {
    fn without_slots(squares: &[Square]) -> Self {
        let down = squares.iter().map(|square| square.tile).filter(|&tile| tile != BLANK);
        Self {
            key: down.clone().fold(0, with_letter),
            letters: down.clone().fold(0, |letters, tile| letters | kind(tile)),
            new_tiles: squares.len() - down.count(),
            length: squares.len(),
            slots: Vec::new(),
        }
    }
}
