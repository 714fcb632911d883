//! Finds the words of a rack with no board and no table: it lays the tiles in every order, and
//! checks by binary search that some word begins with them.
//!
//! The words that begin with the letters laid so far are one range of the sorted list. Each further
//! letter narrows the range, and an empty range ends the branch. So the words are found in
//! alphabetical order, each once.

use std::ops::Range;

use crate::scrabble::{
    rules::{
        Laid, Position, TileCounts,
        tile::{Kinds, index, kind},
    },
    words::Words,
};

/// Up to this many tiles, a search is over sooner than ceilings can be worked out.
const FEW_TILES: usize = 10;

/// With many tiles and a blank, nearly any letter can come next, so binary search rules out little.
/// A range of up to this many words is then quicker to try word by word.
const SHORT_RANGE: usize = 1024;

/// Starting a search takes as long as this many steps. With a very short list, that is most of it.
const STEPS_TO_START: usize = 4;

/// Every word that can be played, best first.
pub fn all(words: &Words, position: Position<'_>) -> Vec<Laid> {
    let mut all = Vec::new();
    search(words, position, &[], |laid| {
        all.push(laid);
        0
    });
    all.sort_by_key(|laid| position.precedence(laid));
    all
}

/// The best word, and how many steps it took to find.
pub fn best(words: &Words, position: Position<'_>) -> (Option<Laid>, usize) {
    let has_ceilings = position.rack.len() > FEW_TILES || words.ceilings.get().is_some();
    let ceilings = if has_ceilings { words.ceilings() } else { &[] };
    let mut best: Option<Laid> = None;
    let steps = search(words, position, ceilings, |laid| {
        let best = best.get_or_insert(laid);
        if position.precedence(&laid) < position.precedence(best) {
            *best = laid;
        }
        best.points.try_into().unwrap_or(u8::MAX)
    });
    (best, steps)
}

/// Gives `found` each word that can be played, and returns the number of steps taken. `found`
/// returns a number of points, and words that cannot score that many are passed over from then on.
fn search(
    words: &Words,
    position: Position<'_>,
    ceilings: &[u8],
    found: impl FnMut(Laid) -> u8,
) -> usize {
    let mut search = Search {
        words,
        position,
        ceilings,
        tries_short_ranges: !ceilings.is_empty() && position.rack.len() > FEW_TILES,
        least_ceiling: 0,
        found,
        steps: STEPS_TO_START,
    };
    search.extend(0..words.array.len(), 0, &TileCounts::new(position.rack.tiles()));
    search.steps
}

struct Search<'a, F> {
    words: &'a Words,
    position: Position<'a>,
    /// The most that each word can score, or empty if that has not been worked out.
    ceilings: &'a [u8],
    /// Whether a range of up to [`SHORT_RANGE`] words is tried word by word while a blank is left.
    tries_short_ranges: bool,
    /// A word with a lower ceiling is passed over.
    least_ceiling: u8,
    found: F,
    /// Roughly how many words have been looked at.
    steps: usize,
}

impl<F: FnMut(Laid) -> u8> Search<'_, F> {
    /// Searches `range`, whose words all begin with the same `laid` letters. Laying those has left
    /// the tiles `rack`.
    fn extend(&mut self, mut range: Range<usize>, laid: usize, rack: &TileCounts) {
        let words = &self.words.array;
        if self.tries_short_ranges && rack.blanks() > 0 && range.len() <= SHORT_RANGE {
            return self.try_in_turn(range, laid, rack);
        }
        if !range.is_empty() && words.get(range.start).len() == laid {
            self.offer(range.start);
            range.start += 1;
        }
        loop {
            let ceilings = self.ceilings.get(range.clone()).unwrap_or_default();
            range.start += ceilings.iter().take_while(|&&most| most < self.least_ceiling).count();
            if range.is_empty() {
                return;
            }
            let listed = words.get(range.start)[laid];
            let Some(letter) = first_from(listed, rack.playable()) else { return };
            self.steps += 1 + range.len().ilog2() as usize;
            if letter > listed {
                range.start = words.first_after(letter - 1, laid, range.clone());
                continue;
            }
            let with_letter = range.start..words.first_after(letter, laid, range.clone());
            range.start = with_letter.end;
            let mut rack = *rack;
            rack.take(letter);
            self.extend(with_letter, laid + 1, &rack);
        }
    }

    /// Like [`extend`](Self::extend), by looking at every word of `range`.
    fn try_in_turn(&mut self, range: Range<usize>, laid: usize, rack: &TileCounts) {
        for index in range {
            if self.ceilings[index] < self.least_ceiling {
                continue;
            }
            let rest = &self.words.array.get(index)[laid..];
            let missing = rest.iter().filter(|&&letter| rack.letters() & kind(letter) == 0).count();
            if missing <= rack.blanks() {
                self.offer(index);
            }
        }
    }

    /// Gives the word at `index` to `found`, if it fits the pattern and the rack can make it.
    fn offer(&mut self, index: usize) {
        let word = self.words.array.get(index);
        self.steps += word.len();
        if self.position.fits_pattern(word)
            && let Some(laid) = self.position.spell(word, &self.words.values)
        {
            self.least_ceiling = (self.found)(laid);
        }
    }
}

/// The first of `letters` that is not before `start` in the alphabet.
#[inline]
fn first_from(start: u8, letters: Kinds) -> Option<u8> {
    match letters >> index(start) {
        0 => None,
        later => Some(start + later.trailing_zeros() as u8),
    }
}

/// A search that wastes steps still finds the right words, so these tests count its steps.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::{
        Rack,
        rules::{WordArray, tile::ENGLISH},
    };

    fn list(sorted: &str) -> Words {
        let mut array = WordArray::default();
        sorted.split_whitespace().for_each(|word| array.push(word.as_bytes()));
        Words::new(array, ENGLISH, 26)
    }

    /// The steps to the best word, without those that every search takes to start.
    fn steps(words: &Words, rack: &str) -> usize {
        let rack: Rack = rack.parse().unwrap();
        best(words, Position::of(&rack.0)).1 - STEPS_TO_START
    }

    // With one word in the list, each letter that is laid is a step. If the word is completed,
    // each of its letters is one step more, for scoring it.

    #[test]
    fn a_word_is_given_up_when_the_rack_runs_out() {
        assert_eq!(steps(&list("COCOA"), "cocoa"), 5 + 5);
        assert_eq!(steps(&list("COCOA"), "coca"), 3);
        assert_eq!(steps(&list("TOOT"), "to?"), 3);
    }

    #[test]
    fn words_that_begin_with_a_missing_letter_are_passed_over_together() {
        let words = list(&String::from_iter(('A'..='Z').map(|second| format!("A{second} "))));
        assert_eq!(steps(&words, "b"), 1 + 26_usize.ilog2() as usize);
    }

    #[test]
    fn ceilings_are_worked_out_only_for_a_large_rack() {
        for (tiles, expected) in [(10, None), (11, Some(&[9, 2][..])), (15, Some(&[9, 2]))] {
            let words = list("AX TO");
            steps(&words, &"e".repeat(tiles));
            assert_eq!(words.ceilings.get().map(|ceilings| &ceilings[..]), expected, "{tiles}");
        }
    }

    #[test]
    fn a_large_rack_with_a_blank_scores_only_the_words_that_could_win() {
        // AT has too few points to beat AQUA, and the rack lacks two letters of AZYGY.
        let words = list("AQUA AT AZYGY");
        assert_eq!(steps(&words, "aaeeeeeqty?"), "AQUA".len());
        assert_eq!(steps(&words, "aaeeeeeeeeeqty?"), "AQUA".len());
    }

    #[test]
    fn other_racks_do_not_look_at_every_word() {
        // Trying this word in turn would take a step for each of its letters.
        let words = list("ZZZZZZZZ");
        assert_eq!(steps(&words, "aaaaaaaaaaz"), 1);
        assert_eq!(steps(&words, "aaaaaaaaz?"), 2);
    }
}
