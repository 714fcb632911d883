//! The move generator: finds the words that a rack can play on lines, whether those were given
//! one by one or are the rows and columns of a whole board.
//!
//! It first lists the board's slots, the stretches that a word could fill. The letters in a slot
//! and a choice of tiles from the rack are all the letters of a word, so one lookup among the
//! anagrams finds every word that they make. Slots that are likely to pay most are tried first,
//! and a slot or a choice that cannot score as much as the best word so far is passed over.

mod cache;
mod choices;
mod slots;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

pub use cache::SlotCache;

use super::{
    leaves::{ByLeave, POINT, Tenths},
    rules::{Laid, Position, TileCounts, line::MAX_WORD, tile::kind},
    words::Words,
};
use choices::{Choice, Choices, SortedRack};
use slots::{Group, Means, Slot, Slots};

/// Each tile doubles the ways to choose from a rack, and a blank costs about as much as three tiles.
/// Past thirteen tiles by that count, it is quicker to try every word of the list.
const fn has_few_choices(tiles: usize, blanks: usize) -> bool {
    tiles + 2 * blanks <= 13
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
    slots: Arc<Slots>,
    leaves: Option<&'a ByLeave>,
}

impl<'a> Generator<'a> {
    pub fn new(position: Position<'a>, words: &'a Words, cache: &SlotCache) -> Self {
        Self { words, position, slots: cache.slots(position, words), leaves: None }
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
        let mut best: Option<Found<'a>> = None;
        self.generate(to_match, |found| {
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
        self.generate(Tenths::MIN, |found| {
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
    fn generate(&self, to_match: Tenths, found: impl FnMut(Found<'a>) -> Tenths) {
        let Self { words, position, leaves, .. } = *self;
        let rack = SortedRack::new(*position.rack, &words.values);
        let counts = TileCounts::new(position.rack.tiles());
        let mut run = Run { words, slots: &self.slots, position, leaves, to_match, found };
        if has_few_choices(position.rack.len(), counts.blanks()) {
            run.look_up_choices(&Choices::new(&rack), &rack.means);
        } else {
            run.try_every_word(counts, &rack.means);
        }
    }
}

/// One rack's way through the slots.
struct Run<'a, 'r, F> {
    words: &'a Words,
    slots: &'r Slots,
    position: Position<'r>,
    leaves: Option<&'r ByLeave>,
    to_match: Tenths,
    found: F,
}

impl<'a, F: FnMut(Found<'a>) -> Tenths> Run<'a, '_, F> {
    fn kept(&self, choice: &Choice) -> usize {
        ((1 << self.position.rack.len()) - 1) ^ choice.used
    }

    fn leave_worth(&self, kept: usize) -> Tenths {
        self.leaves.map_or(0, |leaves| leaves[kept])
    }

    /// For each group of slots, looks up the words that each choice of tiles makes in it.
    fn look_up_choices(&mut self, choices: &Choices, whole_rack: &Means) {
        let (letters, mut for_rack, mut for_choice) = (self.words.letters(), vec![], vec![]);
        let best_leaves: [_; 16] = std::array::from_fn(|size| {
            choices.of_size(size).iter().map(|choice| self.leave_worth(self.kept(choice))).max()
        });
        for group in &self.slots.groups {
            let Some(best_leave) = best_leaves[group.new_tiles] else { continue };
            self.keep_promising(&mut for_rack, &group.slots, group, whole_rack, best_leave);
            if for_rack.is_empty() {
                continue;
            }
            let shelf = self.words.shelf(group.length);
            for choice in choices.of_size(group.new_tiles) {
                let kept = self.kept(choice);
                let (slots, leave) = (for_rack.iter().copied(), self.leave_worth(kept));
                self.keep_promising(&mut for_choice, slots, group, &choice.means, leave);
                if for_choice.is_empty() {
                    continue;
                }
                let letters = if self.leaves.is_some() { letters } else { letters & !choice.kept };
                choice.for_each_key(group.key, letters, |key| {
                    if shelf.may_have(key) {
                        for word in shelf.words(key) {
                            let tiles = (0..).zip(self.position.rack.tiles());
                            let used = tiles.filter(|(place, _)| kept >> place & 1 == 0);
                            let used = TileCounts::new(&Vec::from_iter(used.map(|(_, &t)| t)));
                            self.offer(word, &for_choice, group, used, kept);
                        }
                    }
                });
            }
        }
    }

    /// Offers each word of the list to the groups whose letters it has, unless the rack lacks too
    /// many of its other letters. Only lines that were given alone take a rack large enough to come
    /// here, and on those a word scores no more than its own ceiling.
    fn try_every_word(&mut self, rack: TileCounts, whole_rack: &Means) {
        let mut by_length = [const { Vec::new() }; MAX_WORD + 1];
        self.slots.groups.iter().for_each(|group| by_length[group.length].push(group));
        let (on_rack, blanks) = (rack.letters(), rack.blanks());
        let mut promising = Vec::new();
        for (index, &ceiling) in self.words.ceilings().iter().enumerate() {
            // A ceiling of 255 means "255 or more".
            if ceiling < u8::MAX && Tenths::from(ceiling) * POINT < self.to_match {
                continue;
            }
            let word = self.words.array.get(index);
            let letters = word.iter().fold(0, |letters, &letter| letters | kind(letter));
            for group in by_length.get(word.len()).into_iter().flatten() {
                let lacking = letters & !on_rack & !group.letters;
                let has_letters_down = group.letters & !letters == 0;
                if has_letters_down && lacking.count_ones() as usize <= blanks {
                    self.keep_promising(&mut promising, &group.slots, group, whole_rack, 0);
                    self.offer(word, &promising, group, rack, 0);
                }
            }
        }
    }

    /// Fills `kept` with those `slots` of `group` in which these `means` might score enough.
    #[inline]
    fn keep_promising<'s>(
        &self,
        kept: &mut Vec<&'s Slot>,
        slots: impl IntoIterator<Item = &'s Slot>,
        group: &Group,
        means: &Means,
        leave: Tenths,
    ) {
        let bonus = if self.position.is_bingo(group.new_tiles) { self.position.bonus } else { 0 };
        let points = self.to_match.saturating_sub(leave).max(0) / POINT;
        let points = points.cast_unsigned().saturating_sub(bonus);
        kept.clear();
        kept.extend(slots.into_iter().filter(|slot| slot.may_pay(means, points)));
    }

    /// Lays `word` from these `tiles` in each of these `slots` of `group` where it fits.
    fn offer(
        &mut self,
        word: &'a [u8],
        slots: &[&Slot],
        group: &Group,
        tiles: TileCounts,
        kept: usize,
    ) {
        if !self.position.fits_pattern(word) {
            return;
        }
        for slot in slots.iter().filter(|slot| self.slots.fits(slot, word)) {
            if let Some(laid) = self.slots.lay(slot, word, tiles, &self.words.values) {
                let laid = Laid { is_bingo: self.position.is_bingo(group.new_tiles), ..laid };
                let points = self.position.worth(&laid).cast_signed();
                let worth = points * POINT + self.leave_worth(kept);
                if worth >= self.to_match {
                    self.to_match = (self.found)(Found { laid, worth, word, kept });
                }
            }
        }
    }
}
