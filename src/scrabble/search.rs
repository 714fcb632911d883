//! Finds words without a table: it lays the tiles in every order, and checks by binary search that
//! some word begins with them.
//!
//! The words that begin with the letters laid so far are one range of the sorted list. Each further
//! letter narrows the range, and an empty range ends the branch. On a line of the board, the search
//! also keeps the set of squares where the next letter could go, one for each square on which the
//! word could have begun. So a line is searched once, and not once for each square.

use std::{
    borrow::Cow,
    cmp::{Ordering, Reverse},
    ops::Range,
    sync::OnceLock,
};

use super::rules::{
    BoardLine, Laid, Position, TileCounts, WordArray,
    line::Squares,
    tile::{Kinds, Values, index, kind},
};

/// Up to this many tiles, a search is over sooner than ceilings can be worked out.
const FEW_TILES: usize = 10;

/// With many tiles and a blank, nearly any letter can come next, so binary search rules out little.
/// A range of up to this many words is then quicker to try word by word.
const SHORT_RANGE: usize = 1024;

/// Starting a search takes as long as this many steps. With a very short list, that is most of it.
const STEPS_TO_START: usize = 4;

/// Sorted words, and what their tiles are worth.
#[derive(Clone)]
pub struct Words {
    pub array: WordArray,
    pub values: Values,
    /// The most that each word can score. Passing over those that cannot win makes the search for
    /// the best word of a large rack several times as fast.
    pub ceilings: OnceLock<Cow<'static, [u8]>>,
}

/// A word that can be played, and its index in the list.
#[derive(Clone, Copy)]
struct Candidate {
    laid: Laid,
    index: usize,
}

impl Candidate {
    /// Sorts the better first: most points, most tiles, first alphabetically, on the earlier line.
    fn precedence(&self, position: &Position<'_>) -> impl Ord + use<> {
        (Reverse((position.worth(&self.laid), self.laid.length)), self.index, self.laid.line)
    }
}

impl Words {
    pub fn contains(&self, word: &[u8]) -> bool {
        let mut range = 0..self.array.len();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            match self.array.get(middle).cmp(word) {
                Ordering::Less => range.start = middle + 1,
                Ordering::Equal => return true,
                Ordering::Greater => range.end = middle,
            }
        }
        false
    }

    /// Every word that can be played, best first, and each at its best place.
    pub fn all(&self, position: Position<'_>) -> Vec<Laid> {
        let mut all = Vec::new();
        self.search(position, &[], |candidate| {
            all.push(candidate);
            0
        });
        all.sort_by_key(|candidate| (candidate.index, candidate.precedence(&position)));
        all.dedup_by_key(|candidate| candidate.index);
        all.sort_by_key(|candidate| candidate.precedence(&position));
        all.into_iter().map(|candidate| candidate.laid).collect()
    }

    /// The best word, and how many steps it took to find.
    pub fn best(&self, position: Position<'_>) -> (Option<Laid>, usize) {
        if position.rack.len() > FEW_TILES {
            self.ceilings.get_or_init(|| self.array.ceilings(&self.values).into());
        }
        let ceilings = self.ceilings.get().map_or(&[][..], |ceilings| ceilings);
        let mut best: Option<Candidate> = None;
        let steps = self.search(position, ceilings, |candidate| {
            let best = best.get_or_insert(candidate);
            if candidate.precedence(&position) < best.precedence(&position) {
                *best = candidate;
            }
            // A word with fewer points than the best may still win by the bonus.
            let points_needed = position.worth(&best.laid).saturating_sub(position.bonus);
            points_needed.try_into().unwrap_or(u8::MAX)
        });
        (best.map(|best| best.laid), steps)
    }

    /// Gives `found` each word that can be played, perhaps more than once, and returns the number
    /// of steps taken. `found` returns a number of points, and words that cannot score that many
    /// are passed over from then on.
    fn search(
        &self,
        position: Position<'_>,
        ceilings: &[u8],
        found: impl FnMut(Candidate) -> u8,
    ) -> usize {
        let lines = position.lines_to_try();
        let mut search = Search {
            words: self,
            position,
            line: (0, &lines[0]),
            ceilings,
            tries_short_ranges: !ceilings.is_empty() && position.rack.len() > FEW_TILES,
            least_ceiling: 0,
            found,
            steps: STEPS_TO_START,
        };
        let rack = TileCounts::new(position.rack.tiles());
        for (number, line) in lines.iter().enumerate() {
            search.line = (number, line);
            search.extend(0..self.array.len(), 0, &rack, line.starts());
        }
        search.steps
    }
}

struct Search<'a, F> {
    words: &'a Words,
    position: Position<'a>,
    /// The line that is being searched, with its number.
    line: (usize, &'a BoardLine),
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

impl<F: FnMut(Candidate) -> u8> Search<'_, F> {
    /// Searches `range`, whose words all begin with the same `laid` letters. Laying those has left
    /// the tiles `rack`, and the next letter would go on one of the squares `next`.
    fn extend(&mut self, mut range: Range<usize>, laid: usize, rack: &TileCounts, next: Squares) {
        let (words, (_, line)) = (&self.words.array, self.line);
        if self.tries_short_ranges && rack.blanks() > 0 && range.len() <= SHORT_RANGE {
            return self.try_in_turn(range, laid, rack);
        }
        if !range.is_empty() && words.get(range.start).len() == laid {
            if next & line.stops() != 0 {
                self.offer(range.start);
            }
            range.start += 1;
        }
        let next_empty = next & line.empty_squares();
        let from_rack = if next_empty == 0 { 0 } else { rack.playable() };
        let from_board = line.letters_on(next);
        loop {
            let ceilings = self.ceilings.get(range.clone()).unwrap_or_default();
            range.start += ceilings.iter().take_while(|&&most| most < self.least_ceiling).count();
            if range.is_empty() {
                return;
            }
            let listed = words.get(range.start)[laid];
            let Some(letter) = first_from(listed, from_rack | from_board) else { return };
            self.steps += 1 + range.len().ilog2() as usize;
            if letter > listed {
                range.start = words.first_after(letter - 1, laid, range.clone());
                continue;
            }
            let with_letter = range.start..words.first_after(letter, laid, range.clone());
            range.start = with_letter.end;
            if from_board & kind(letter) != 0 {
                self.extend(
                    with_letter.clone(),
                    laid + 1,
                    rack,
                    (next & line.holding(letter)) << 1,
                );
            }
            if from_rack & kind(letter) != 0 {
                let mut rack = *rack;
                rack.take(letter);
                self.extend(with_letter, laid + 1, &rack, next_empty << 1);
            }
        }
    }

    /// Like [`extend`](Self::extend), by looking at every word of `range`.
    fn try_in_turn(&mut self, range: Range<usize>, laid: usize, rack: &TileCounts) {
        let available = rack.letters() | self.line.1.letters();
        for index in range {
            if self.ceilings[index] < self.least_ceiling {
                continue;
            }
            let rest = &self.words.array.get(index)[laid..];
            let missing = rest.iter().filter(|&&letter| available & kind(letter) == 0).count();
            if missing <= rack.blanks() {
                self.offer(index);
            }
        }
    }

    /// Gives the word at `index` to `found`, if it fits the pattern and can be laid on the line.
    fn offer(&mut self, index: usize) {
        let word = self.words.array.get(index);
        self.steps += word.len();
        if self.position.fits_pattern(word)
            && let Some(laid) = self.position.lay(word, self.line.0, &self.words.values)
        {
            self.least_ceiling = (self.found)(Candidate { laid, index });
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
    use crate::scrabble::{Rack, rules::tile::ENGLISH};

    fn list(sorted: &str) -> Words {
        let mut array = WordArray::default();
        sorted.split_whitespace().for_each(|word| array.push(word.as_bytes()));
        Words { array, values: ENGLISH, ceilings: OnceLock::new() }
    }

    /// The steps to the best word, without those that every search takes to start.
    fn steps(words: &Words, rack: &str, lines: &[BoardLine]) -> usize {
        let rack: Rack = rack.parse().unwrap();
        words.best(Position { lines, ..Position::of(&rack.0) }).1 - STEPS_TO_START
    }

    // With one word in the list, each letter that is laid is a step. If the word is completed,
    // each of its letters is one step more, for scoring it.

    #[test]
    fn a_word_is_given_up_when_the_rack_runs_out() {
        assert_eq!(steps(&list("COCOA"), "cocoa", &[]), 5 + 5);
        assert_eq!(steps(&list("COCOA"), "coca", &[]), 3);
        assert_eq!(steps(&list("TOOT"), "to?", &[]), 3);
    }

    #[test]
    fn a_word_is_given_up_when_the_line_has_no_place_for_it() {
        let on = |rack, line: &[u8]| steps(&list("COT"), rack, &[BoardLine::new(line)]);
        assert_eq!(on("co", b"??T"), 3 + 3);
        assert_eq!(on("co", b"??TS"), 3, "it would touch the S");
        assert_eq!(on("cot", b"?A"), 1, "the O would cover the A");
        assert_eq!(on("ot", b"??C"), 1, "the O would be off the board");
    }

    #[test]
    fn words_that_begin_with_a_missing_letter_are_passed_over_together() {
        let words = list(&String::from_iter(('A'..='Z').map(|second| format!("A{second} "))));
        assert_eq!(steps(&words, "b", &[]), 1 + 26_usize.ilog2() as usize);
    }

    #[test]
    fn ceilings_are_worked_out_only_for_a_large_rack() {
        for (tiles, expected) in [(10, None), (11, Some(&[9, 2][..])), (15, Some(&[9, 2]))] {
            let words = list("AX TO");
            steps(&words, &"e".repeat(tiles), &[]);
            assert_eq!(words.ceilings.get().map(|ceilings| &ceilings[..]), expected, "{tiles}");
        }
    }

    #[test]
    fn a_large_rack_with_a_blank_scores_only_the_words_that_could_win() {
        // AT has too few points to beat AQUA, and the rack lacks two letters of AZYGY.
        let words = list("AQUA AT AZYGY");
        assert_eq!(steps(&words, "aaeeeeeqty?", &[]), "AQUA".len());
        assert_eq!(steps(&words, "aaeeeeeeeeeqty?", &[]), "AQUA".len());
    }

    #[test]
    fn other_racks_do_not_look_at_every_word() {
        // Trying this word in turn would take a step for each of its letters.
        let words = list("ZZZZZZZZ");
        assert_eq!(steps(&words, "aaaaaaaaaaz", &[]), 1);
        assert_eq!(steps(&words, "aaaaaaaaz?", &[]), 2);
    }
}
