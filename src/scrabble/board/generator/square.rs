//! A square of a line, with the letters that the word list allows on it.

use crate::scrabble::{
    rules::{
        line::LineSquare,
        tile::{BLANK, Kinds, LOWER, each_letter, index, kind, total},
    },
    words::{
        Words,
        anagrams::{key_of, with_letter},
    },
};

#[derive(Clone)]
#[cfg_attr(test, derive(Debug))]
pub struct SlotSquare {
    /// [`BLANK`] if the square is empty.
    pub tile: u8,
    pub is_anchor: bool,
    /// The letters that a word may have here: the one that is down, or any that makes a word with
    /// the tiles beside the square.
    pub allowed: Kinds,
    /// How many letters `allowed` has.
    pub allowed_count: u32,
    /// What multiplies a word that covers the square. It is 1 under a tile that is down.
    pub word_premium: u32,
    /// The points of the tile that is down, if there is one.
    pub points_down: u32,
    /// What the tiles beside the square score when a new tile joins them.
    pub points_beside: u32,
    /// How many times a new tile counts in the word along the line, before word premiums.
    times_along: u32,
    /// How many times a new tile counts in the word across the line.
    times_across: u32,
}

impl SlotSquare {
    /// An empty square allows none but the `playable` letters.
    pub fn new(square: &LineSquare, words: &Words, playable: Kinds) -> Self {
        let LineSquare { tile, premium, ref crossing, is_anchor } = *square;
        let (letter_premium, word_premium) =
            if square.is_empty() { (premium.letter.into(), premium.word.into()) } else { (0, 1) };
        let allowed = match tile {
            BLANK if crossing.is_empty() => playable,
            BLANK => letters_that_complete(crossing, words, playable) & playable,
            _ => kind(tile),
        };
        Self {
            tile,
            is_anchor,
            allowed,
            allowed_count: allowed.count_ones(),
            word_premium,
            points_down: total(&[tile], &words.values),
            points_beside: total(crossing, &words.values) * word_premium,
            times_along: letter_premium,
            times_across: if crossing.is_empty() { 0 } else { letter_premium * word_premium },
        }
    }

    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.tile == BLANK
    }

    /// Whether `word` agrees with all that is on these `squares` and beside them.
    #[inline]
    pub fn fit(squares: &[Self], word: &[u8]) -> bool {
        // Going on past a letter that does not fit costs less than the branch that would stop
        // there.
        let squares = squares.iter().zip(word);
        squares.fold(1, |fits, (square, &letter)| fits & square.allowed >> index(letter)) != 0
    }

    /// How many times a new tile here counts in all, in a word that has this `word_premium`.
    #[inline]
    pub const fn weight(&self, word_premium: u32) -> u32 {
        self.times_along * word_premium + self.times_across
    }
}

/// The letters that make a word of `tiles`, in the place of its one [`BLANK`]. Any that is not
/// `playable` may be left out.
fn letters_that_complete(tiles: &[u8], words: &Words, playable: Kinds) -> Kinds {
    let shelf = words.shelf(tiles.len());
    let others = key_of(tiles).wrapping_sub(key_of(&[BLANK]));
    let key = |letter| with_letter(others, letter);
    // Neither loop branches on what it finds, since the processor could not predict that.
    let hopeful = each_letter(playable)
        .fold(0, |all, letter| all | Kinds::from(shelf.may_have(key(letter))) << index(letter));
    let mut letters = 0;
    for word in each_letter(hopeful).flat_map(|letter| shelf.words_near(key(letter))) {
        letters |= tiles.iter().zip(word).fold(Kinds::MAX, |fitting, (&tile, &letter)| {
            let agrees = if tile & !LOWER == letter { Kinds::MAX } else { 0 };
            fitting & if tile == BLANK { kind(letter) } else { agrees }
        });
    }
    letters
}
