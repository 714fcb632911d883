//! The move generator: finds the words that a rack can play on lines, whether those were given
//! one by one or are the rows and columns of a whole board.
//!
//! It first lists the board's slots, the stretches that a word could fill. The letters in a slot
//! and a choice of tiles from the rack are all the letters of a word, so one lookup among the
//! anagrams finds every word that they make. A slot or a choice that cannot be worth as much as the
//! best move so far is passed over. After a move, only the lines that it changed get new slots. A
//! whole board that is given many racks gets its own table. For an endgame, `every_move` lists all
//! the moves of one line.
//!
//! `docs/generator.md` explains the method.

mod bins;
mod board_table;
mod bound;
mod cache;
mod choices;
mod every_move;
mod fitting;
mod search;
mod slots;
mod square;
mod stretches;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

pub use cache::BoardCache;
pub use every_move::{EveryMove, LineMove, PARTS, Part};

use crate::scrabble::{
    rules::{
        Laid, Position,
        tile::BLANK,
        worth::{ByLeave, Tenths},
    },
    words::Words,
};
use board_table::BoardTable;
use cache::Prepared;
use choices::TileChoice;
use search::MoveSearch;

/// By measurement, what each choice of a rack still costs once the board has a table.
const STEPS_FOR_CHOICE_IN_TABLE: usize = 4;

/// Each tile doubles the ways to choose from a rack, and a blank costs about as much as three
/// tiles. Past thirteen tiles by that count, it is quicker to try every word of the list.
fn has_few_choices(rack: &[u8]) -> bool {
    rack.len() + 2 * rack.iter().filter(|&&tile| tile == BLANK).count() <= 13
}

/// A word where it lies, and what the generator ranks it by.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub laid: Laid,
    /// Its points and any bonus that counts, with the worth of its leave if there are leaves.
    worth: Tenths,
    /// The word in capitals.
    word: &'a [u8],
    /// If there are leaves, the tiles that stay on the rack, with a bit for each.
    pub kept: usize,
}

/// Finds the moves of one position.
pub struct Generator<'a> {
    words: &'a Words,
    position: Position<'a>,
    board: Arc<Prepared>,
    leaves: Option<&'a ByLeave>,
}

impl<'a> Generator<'a> {
    pub fn new(position: Position<'a>, words: &'a Words, cache: &BoardCache) -> Self {
        Self { words, position, board: cache.prepare(position, words), leaves: None }
    }

    /// Ranks moves by their points and the worth of their leave. A blank may then stand for a
    /// letter that the move keeps.
    pub fn with_leaves(self, leaves: &'a ByLeave) -> Self {
        Self { leaves: Some(leaves), ..self }
    }

    pub fn best(&self) -> Option<Found<'a>> {
        self.best_from(Tenths::MIN)
    }

    /// The best move, if it is worth at least `to_match`.
    pub fn best_from(&self, to_match: Tenths) -> Option<Found<'a>> {
        let (best, steps) = self.best_with(self.board.table.get(), to_match);
        // Single lines have few slots, so a table would save their racks too little.
        if steps > 0 && self.position.lines.is_whole() {
            self.board.spend(steps, self.position, self.words);
        }
        best
    }

    /// The best move that is worth `to_match`, and the steps that a table would have saved.
    fn best_with(
        &self,
        table: Option<&BoardTable>,
        to_match: Tenths,
    ) -> (Option<Found<'a>>, usize) {
        let mut best: Option<Found<'a>> = None;
        let steps = self.generate(table, to_match, |found| {
            if best.as_ref().is_none_or(|best| self.is_better(&found, best)) {
                best = Some(found);
            }
            found.worth
        });
        (best, steps)
    }

    /// Every word that can be played, best first, and each at its best place.
    pub fn all(&self) -> Vec<Found<'a>> {
        let (mut all, mut indexes) = (Vec::new(), HashMap::new());
        self.generate(None, Tenths::MIN, |found| {
            let index = *indexes.entry(found.word).or_insert(all.len());
            match all.get_mut(index) {
                None => all.push(found),
                Some(other) if self.is_better(&found, other) => *other = found,
                Some(_) => {}
            }
            Tenths::MIN
        });
        all.sort_unstable_by_key(|found| self.word_order(found));
        all
    }

    /// The `count` best moves, best first. A word may be among them at several places.
    pub fn best_few(&self, count: usize) -> Vec<Found<'a>> {
        let mut best: Vec<Found<'a>> = Vec::new();
        self.generate(None, Tenths::MIN, |found| {
            best.insert(best.partition_point(|other| self.is_better(other, &found)), found);
            best.truncate(count);
            best.last().filter(|_| best.len() == count).map_or(Tenths::MIN, |last| last.worth)
        });
        best
    }

    /// Sorts the better word first: by worth, points and length, and then alphabetically.
    fn word_order(&self, found: &Found<'a>) -> impl Ord + use<'a> {
        (Reverse(found.worth), self.position.precedence(&found.laid), found.word)
    }

    /// Sorts equal ways to play one word: by place, and then with the blanks last.
    fn place_order(&self, laid: &Laid) -> impl Ord + use<> {
        (self.position.lines.precedence(laid.line as usize, laid.square.into()), laid.padded)
    }

    fn is_better(&self, one: &Found<'a>, other: &Found<'a>) -> bool {
        let by_word = self.word_order(one).cmp(&self.word_order(other));
        by_word
            .then_with(|| self.place_order(&one.laid).cmp(&self.place_order(&other.laid)))
            .is_lt()
    }

    /// Gives `found` each move that is worth at least `to_match`, and takes what `found` returns
    /// as the worth to match from then on. Returns the steps that a table would have saved.
    fn generate(
        &self,
        table: Option<&BoardTable>,
        to_match: Tenths,
        found: impl FnMut(Found<'a>) -> Tenths,
    ) -> usize {
        let Self { words, position, leaves, .. } = *self;
        let mut search =
            MoveSearch { words, slots: &self.board.slots, position, to_match, found, steps: 0 };
        if !has_few_choices(position.rack.tiles()) {
            search.try_every_word(&TileChoice::whole(position.rack.tiles(), words));
            return 0;
        }
        let choices = TileChoice::all(position, words, leaves);
        match table {
            Some(table) => search.try_best_choices(&choices, table),
            None => search.try_each_group(&choices),
        }
        search.steps.saturating_sub(STEPS_FOR_CHOICE_IN_TABLE * choices.len())
    }
}
