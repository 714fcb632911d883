//! The move generator: finds the words that a rack can play on lines, whether those were given
//! one by one or are the rows and columns of a whole board.
//!
//! It first lists the board's slots, the stretches that a word could fill. The letters in a slot
//! and a choice of tiles from the rack are all the letters of a word, so one lookup among the
//! anagrams finds every word that they make. A slot or a choice that cannot be worth as much as the
//! best move so far is passed over. A board that is given many racks gets a table of its own.
//!
//! `docs/generator.md` explains the method.

mod bins;
mod board_table;
mod bound;
mod cache;
mod choices;
mod fitting;
mod run;
mod slots;
mod square;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

pub use cache::BoardCache;

use super::{
    leaves::{ByLeave, Tenths},
    rules::{Laid, Position, tile::BLANK},
    words::Words,
};
use board_table::BoardTable;
use cache::Prepared;
use choices::Choice;
use run::Run;

/// Each tile doubles the ways to choose from a rack, and a blank costs about as much as three tiles.
/// Past thirteen tiles by that count, it is quicker to try every word of the list.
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
        let may_use_table = has_few_choices(self.position.rack.tiles());
        let table = may_use_table.then(|| self.board.table_if_repaid(self.position, self.words));
        self.best_with(table.flatten(), to_match)
    }

    fn best_with(&self, table: Option<&BoardTable>, to_match: Tenths) -> Option<Found<'a>> {
        let mut best: Option<Found<'a>> = None;
        self.generate(table, to_match, |found| {
            if best.is_none_or(|best| self.precedence(&found) < self.precedence(&best)) {
                best = Some(found);
            }
            found.worth
        });
        best
    }

    /// Every word that can be played, best first, and each at its best place.
    pub fn all(&self) -> Vec<Found<'a>> {
        let (mut all, mut indexes) = (Vec::new(), HashMap::new());
        self.generate(None, Tenths::MIN, |found| {
            let index = *indexes.entry(found.word).or_insert(all.len());
            match all.get_mut(index) {
                None => all.push(found),
                Some(other) if self.precedence(&found) < self.precedence(other) => *other = found,
                Some(_) => {}
            }
            Tenths::MIN
        });
        all.sort_by_cached_key(|found| self.precedence(found));
        all
    }

    /// Sorts the better move first: by worth, points and length, then alphabetically, then by
    /// place, and then with its blanks last.
    fn precedence(&self, found: &Found<'a>) -> impl Ord + use<'a> {
        let Found { laid, worth, word, .. } = *found;
        let line = laid.line as usize;
        let place = self.position.lines[line].precedence(line, laid.square.into());
        (Reverse(worth), self.position.precedence(&laid), word, place, laid.padded)
    }

    /// Gives `found` each move that is worth at least `to_match`, and takes what `found` returns
    /// as the worth to match from then on.
    fn generate(
        &self,
        table: Option<&BoardTable>,
        to_match: Tenths,
        found: impl FnMut(Found<'a>) -> Tenths,
    ) {
        let Self { words, position, leaves, .. } = *self;
        let mut run = Run { words, slots: &self.board.slots, position, to_match, found };
        if !has_few_choices(position.rack.tiles()) {
            return run.try_every_word(&Choice::whole(position.rack.tiles(), words));
        }
        let choices = Choice::all(position, words, leaves);
        match table {
            Some(table) => run.try_best_choices(&choices, table),
            None => run.try_each_group(&choices),
        }
    }
}
