//! The move generator: finds the words that a rack can play on lines, whether those were given
//! one by one or are the rows and columns of a whole board.
//!
//! It first lists the board's slots, the stretches that a word could fill. The letters in a slot
//! and a choice of tiles from the rack are all the letters of a word, so one lookup among the
//! anagrams finds every word that they make. Slots that are likely to pay most are tried first,
//! and a slot or a choice that cannot score as much as the best word so far is passed over.

mod choices;
mod slots;
#[cfg(test)]
mod tests;

use std::{cmp::Ordering, collections::HashMap};

use super::{
    rules::{
        BoardLine, Laid, Position, TileCounts,
        line::MAX_WORD,
        packed_rack::FULL_RACK,
        tile::{LOWER, kind},
    },
    words::Words,
};
use choices::{Choice, SortedRack};
use slots::{Descending, Group, Slot, Slots};

/// A rack with more keys than this, as a dozen tiles with a blank have, is played sooner by trying
/// every word of the list. No rack of seven has as many.
const MOST_KEYS: usize = 1 << 16;

/// A board's slots, which serve any number of racks.
pub struct Generator<'a> {
    words: &'a Words,
    lines: &'a [BoardLine],
    most_tiles: usize,
    slots: Slots,
    /// Kept from rack to rack, only to save allocating it.
    choices: Vec<Choice>,
}

impl<'a> Generator<'a> {
    pub fn new(position: Position<'a>, words: &'a Words) -> Self {
        let (lines, most_tiles) = (position.lines, position.rack.len().max(FULL_RACK));
        let slots = Slots::new(lines, most_tiles, words);
        Self { words, lines, most_tiles, slots, choices: Vec::new() }
    }

    /// Whether it was made for these very lines, and for a rack that is large enough.
    pub fn serves(&self, position: Position<'_>) -> bool {
        std::ptr::eq(self.lines, position.lines) && position.rack.len() <= self.most_tiles
    }

    pub fn best(&mut self, position: Position<'_>) -> Option<Laid> {
        let mut best: Option<Laid> = None;
        self.generate(position, |_, laid| {
            let best = best.get_or_insert(laid);
            if compare(&laid, best, position).is_lt() {
                *best = laid;
            }
            position.worth(best)
        });
        best
    }

    /// Every word that can be played, best first, and each at its best place.
    pub fn all(&mut self, position: Position<'_>) -> Vec<Laid> {
        let mut by_word = HashMap::new();
        self.generate(position, |word, laid| {
            let best = by_word.entry(word).or_insert(laid);
            if compare(&laid, best, position).is_lt() {
                *best = laid;
            }
            0
        });
        let mut all = Vec::from_iter(by_word.into_values());
        all.sort_unstable_by(|a, b| compare(a, b, position));
        all
    }

    /// Gives `found` each word that can be played, at each of its places. `found` returns a number
    /// of points, and words that cannot score that many may be passed over from then on.
    fn generate(&mut self, position: Position<'_>, found: impl FnMut(&'a [u8], Laid) -> u32) {
        let rack = SortedRack::new(*position.rack, &self.words.values);
        let mut run = Run {
            words: self.words,
            slots: &self.slots,
            position,
            rack: TileCounts::new(position.rack.tiles()),
            to_match: 0,
            found,
        };
        if position.rack.len() <= FULL_RACK || rack.count_keys(self.words.kinds) <= MOST_KEYS {
            rack.write_choices(&mut self.choices);
            run.look_up_choices(&self.choices, &rack.values);
        } else {
            run.try_every_word(&rack.values);
        }
    }
}

/// The better first: by points and length, then alphabetically, and then by place.
fn compare(a: &Laid, b: &Laid, position: Position<'_>) -> Ordering {
    let letters = |laid: &Laid| laid.padded.map(|tile| tile & !LOWER);
    let place = |&Laid { line, square, .. }: &Laid| {
        position.lines[line as usize].precedence(line as usize, square.into())
    };
    (position.precedence(a).cmp(&position.precedence(b)))
        .then_with(|| letters(a).cmp(&letters(b)))
        .then_with(|| place(a).cmp(&place(b)))
}

/// One rack's way through the slots.
struct Run<'a, 'r, F> {
    words: &'a Words,
    slots: &'r Slots,
    position: Position<'r>,
    rack: TileCounts,
    /// A word with fewer points, counting any bonus, is not wanted.
    to_match: u32,
    found: F,
}

impl<'a, F: FnMut(&'a [u8], Laid) -> u32> Run<'a, '_, F> {
    /// For each group of slots, looks up the words that each choice of tiles makes in it.
    fn look_up_choices(&mut self, choices: &[Choice], rack_values: &Descending) {
        let by_size = Vec::from_iter(choices.chunk_by(|a, b| a.size == b.size));
        let letters = self.words.letters();
        for group in &self.slots.groups {
            let Some(choices) = by_size.get(group.new_tiles) else { continue };
            if group.pay.ceiling(rack_values) < self.points_needed(group) {
                continue;
            }
            let shelf = self.words.shelf(group.length);
            for choice in *choices {
                if group.pay.ceiling(&choice.values) < self.points_needed(group) {
                    continue;
                }
                choice.for_each_key(group.key, letters, |key| {
                    if shelf.may_have(key) {
                        shelf.words(key).for_each(|word| self.offer(word, group, &choice.values));
                    }
                });
            }
        }
    }

    /// Offers each word of the list to the groups whose letters it has, unless the rack lacks too
    /// many of its other letters. Only lines that were given alone take a rack large enough to come
    /// here, and on those a word scores no more than its own ceiling.
    fn try_every_word(&mut self, rack_values: &Descending) {
        let mut by_length = [const { Vec::new() }; MAX_WORD + 1];
        self.slots.groups.iter().for_each(|group| by_length[group.length].push(group));
        let (on_rack, blanks) = (self.rack.letters(), self.rack.blanks());
        for (index, &ceiling) in self.words.ceilings().iter().enumerate() {
            if ceiling < u8::MAX && u32::from(ceiling) < self.to_match {
                continue;
            }
            let word = self.words.array.get(index);
            let letters = word.iter().fold(0, |letters, &letter| letters | kind(letter));
            for group in by_length.get(word.len()).into_iter().flatten() {
                let lacking = letters & !on_rack & !group.letters;
                if group.letters & !letters == 0 && lacking.count_ones() as usize <= blanks {
                    self.offer(word, group, rack_values);
                }
            }
        }
    }

    /// Lays `word` in each slot of `group` where it fits, and where tiles of at most these `values`
    /// could score enough.
    fn offer(&mut self, word: &'a [u8], group: &Group, values: &Descending) {
        if !self.position.fits_pattern(word) {
            return;
        }
        for slot in &group.slots {
            if slot.pay.ceiling(values) >= self.points_needed(group) && self.slots.fits(slot, word)
            {
                self.lay(word, slot, group);
            }
        }
    }

    fn lay(&mut self, word: &'a [u8], slot: &Slot, group: &Group) {
        if let Some(laid) = self.slots.lay(slot, word, self.rack, &self.words.values) {
            let is_bingo = self.position.is_bingo(group.new_tiles);
            self.to_match = (self.found)(word, Laid { is_bingo, ..laid });
        }
    }

    /// What a word in `group` must score, before any bonus.
    #[inline]
    fn points_needed(&self, group: &Group) -> u32 {
        let bonus = if self.position.is_bingo(group.new_tiles) { self.position.bonus } else { 0 };
        self.to_match.saturating_sub(bonus)
    }
}
