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

use std::{cmp::Reverse, collections::HashMap};

use super::{
    rules::{
        BoardLine, Laid, Position, TileCounts, line::MAX_WORD, packed_rack::FULL_RACK, tile::kind,
    },
    words::Words,
};
use choices::{Choices, SortedRack};
use slots::{Group, Means, Slot, Slots};

/// Each tile doubles the ways to choose from a rack, and a blank costs about as much as three tiles.
/// Past thirteen tiles by that count, it is quicker to try every word of the list.
const fn has_few_choices(tiles: usize, blanks: usize) -> bool {
    tiles + 2 * blanks <= 13
}

/// A board's slots, which serve any number of racks.
pub struct Generator<'a> {
    words: &'a Words,
    lines: &'a [BoardLine],
    most_tiles: usize,
    slots: Slots,
    /// Kept from rack to rack, only to save allocating it.
    choices: Choices,
}

impl<'a> Generator<'a> {
    pub fn new(position: Position<'a>, words: &'a Words) -> Self {
        let (lines, most_tiles) = (position.lines, position.rack.len().max(FULL_RACK));
        let slots = Slots::new(lines, most_tiles, words);
        Self { words, lines, most_tiles, slots, choices: Choices::default() }
    }

    /// Whether it was made for these very lines, and for a rack that is large enough.
    pub fn serves(&self, position: Position<'_>) -> bool {
        std::ptr::eq(self.lines, position.lines) && position.rack.len() <= self.most_tiles
    }

    pub fn best(&mut self, position: Position<'_>) -> Option<Laid> {
        let mut best: Option<(Precedence<'a>, Laid)> = None;
        self.generate(position, |word, laid| {
            let found = (precedence(word, &laid, position), laid);
            let best = best.get_or_insert(found);
            if found.0 < best.0 {
                *best = found;
            }
            position.worth(&best.1)
        });
        best.map(|(_, laid)| laid)
    }

    /// Every word that can be played, best first, and each at its best place.
    pub fn all(&mut self, position: Position<'_>) -> Vec<Laid> {
        let (mut all, mut indexes) = (Vec::new(), HashMap::new());
        self.generate(position, |word, laid| {
            let found = (precedence(word, &laid, position), laid);
            let index = *indexes.entry(word).or_insert(all.len());
            match all.get_mut(index) {
                None => all.push(found),
                Some(earlier) if found.0 < earlier.0 => *earlier = found,
                Some(_) => {}
            }
            0
        });
        all.sort_unstable_by_key(|&(precedence, _)| precedence);
        all.into_iter().map(|(_, laid)| laid).collect()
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
        if has_few_choices(position.rack.len(), run.rack.blanks()) {
            self.choices.fill(&rack);
            run.look_up_choices(&self.choices, &rack.means);
        } else {
            run.try_every_word(&rack.means);
        }
    }
}

/// Sorts the better move first: by points and length, then alphabetically, and then by place.
type Precedence<'a> = (Reverse<(u32, usize)>, &'a [u8], (u8, usize, usize));

fn precedence<'a>(word: &'a [u8], laid: &Laid, position: Position<'_>) -> Precedence<'a> {
    let line = laid.line as usize;
    (position.precedence(laid), word, position.lines[line].precedence(line, laid.square.into()))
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
    fn look_up_choices(&mut self, choices: &Choices, whole_rack: &Means) {
        let (letters, mut for_rack, mut for_choice) = (self.words.letters(), vec![], vec![]);
        for group in &self.slots.groups {
            self.keep_promising(&mut for_rack, &group.slots, group, whole_rack);
            if for_rack.is_empty() {
                continue;
            }
            let shelf = self.words.shelf(group.length);
            for choice in choices.of_size(group.new_tiles) {
                self.keep_promising(
                    &mut for_choice,
                    for_rack.iter().copied(),
                    group,
                    &choice.means,
                );
                if for_choice.is_empty() {
                    continue;
                }
                choice.for_each_key(group.key, letters, |key| {
                    if shelf.may_have(key) {
                        shelf.words(key).for_each(|word| self.offer(word, &for_choice, group));
                    }
                });
            }
        }
    }

    /// Offers each word of the list to the groups whose letters it has, unless the rack lacks too
    /// many of its other letters. Only lines that were given alone take a rack large enough to come
    /// here, and on those a word scores no more than its own ceiling.
    fn try_every_word(&mut self, whole_rack: &Means) {
        let mut by_length = [const { Vec::new() }; MAX_WORD + 1];
        self.slots.groups.iter().for_each(|group| by_length[group.length].push(group));
        let (on_rack, blanks) = (self.rack.letters(), self.rack.blanks());
        let mut promising = Vec::new();
        for (index, &ceiling) in self.words.ceilings().iter().enumerate() {
            // A ceiling of 255 means "255 or more".
            if ceiling < u8::MAX && u32::from(ceiling) < self.to_match {
                continue;
            }
            let word = self.words.array.get(index);
            let letters = word.iter().fold(0, |letters, &letter| letters | kind(letter));
            for group in by_length.get(word.len()).into_iter().flatten() {
                let lacking = letters & !on_rack & !group.letters;
                let has_letters_down = group.letters & !letters == 0;
                if has_letters_down && lacking.count_ones() as usize <= blanks {
                    self.keep_promising(&mut promising, &group.slots, group, whole_rack);
                    self.offer(word, &promising, group);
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
    ) {
        let bonus = if self.position.is_bingo(group.new_tiles) { self.position.bonus } else { 0 };
        let points = self.to_match.saturating_sub(bonus);
        kept.clear();
        kept.extend(slots.into_iter().filter(|slot| slot.may_pay(means, points)));
    }

    /// Lays `word` in each of these `slots` of `group` where it fits.
    fn offer(&mut self, word: &'a [u8], slots: &[&Slot], group: &Group) {
        if !self.position.fits_pattern(word) {
            return;
        }
        for slot in slots.iter().filter(|slot| self.slots.fits(slot, word)) {
            if let Some(laid) = self.slots.lay(slot, word, self.rack, &self.words.values) {
                let is_bingo = self.position.is_bingo(group.new_tiles);
                self.to_match = (self.found)(word, Laid { is_bingo, ..laid });
            }
        }
    }
}
