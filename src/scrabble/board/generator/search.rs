//! Searches a board for the moves of one rack: slot by slot, through the board's table, or word by
//! word. All three find the same moves.

use super::{
    Found,
    bins::Bins,
    board_table::BoardTable,
    bound::Means,
    choices::TileChoice,
    slots::{Slot, Slots},
};
use crate::scrabble::{
    rules::{
        Position, TileCounts, each_bit,
        line::MAX_WORD,
        tile::{Kinds, kind},
        worth::{POINT, Tenths},
    },
    words::{
        Words,
        anagrams::{AnagramKey, Shelf},
    },
};

pub struct MoveSearch<'a, 'r, F> {
    pub words: &'a Words,
    pub slots: &'r Slots,
    pub position: Position<'r>,
    /// A move that is worth less is not wanted.
    pub to_match: Tenths,
    /// Takes each move that is wanted, and returns the worth to match from then on.
    pub found: F,
    /// The work done without a table: a step for each slot that is sifted and each key that
    /// is looked up, and [`STEPS_TO_READ_WORDS`] for each key that has words.
    pub steps: usize,
}

const STEPS_TO_READ_WORDS: usize = 10;

impl<'a, F: FnMut(Found<'a>) -> Tenths> MoveSearch<'a, '_, F> {
    /// For each group of slots that may pay enough, looks up the words that each choice makes in
    /// it. The most tiles go first, since a move with the bonus rules out nearly every other.
    pub fn try_each_group(&mut self, choices: &[TileChoice]) {
        let bin = |size: usize, has_blank: bool| 2 * size + usize::from(has_blank);
        let sizes = 1..=self.position.rack.len();
        let choices = Bins::new(choices, bin(sizes.end() + 1, false), |choice| {
            bin(choice.size.into(), choice.blanks > 0)
        });
        let mut promising = Vec::new();
        for (size, has_blank) in sizes.rev().flat_map(|size| [(size, false), (size, true)]) {
            let choices = choices.get(bin(size, has_blank));
            let means = choices.iter().map(|choice| choice.means);
            let Some(best) = means.reduce(Means::best_of) else { continue };
            self.keep_promising(&mut promising, self.slots.of_size(size), &best);
            self.steps += self.slots.of_size(size).len();
            for group in promising.chunk_by(|a, b| a.is_in_group_of(b)) {
                // A better move may have been found since these slots were kept.
                if group.iter().any(|slot| self.may_pay(slot, &best)) {
                    let shelf = self.words.shelf(group[0].length.into());
                    if has_blank {
                        choices.iter().for_each(|choice| self.try_blanks(choice, group, shelf));
                    } else {
                        choices
                            .chunks(u64::BITS as usize)
                            .for_each(|c| self.try_plain(c, group, shelf));
                    }
                }
            }
        }
    }

    /// Fills `kept` with the `slots` where these `means` may pay enough. Every slot is written, and
    /// the length grows only for a good one, since a branch would often be mispredicted.
    fn keep_promising<'s>(&self, kept: &mut Vec<&'s Slot>, slots: &'s [Slot], means: &Means) {
        kept.clear();
        kept.extend(slots);
        let mut count = 0;
        for slot in slots {
            kept[count] = slot;
            count += usize::from(self.may_pay(slot, means));
        }
        kept.truncate(count);
    }

    /// Tries up to 64 choices that have no blank. All are looked up before any is followed up, so
    /// that the lookups overlap.
    fn try_plain(&mut self, choices: &[TileChoice], group: &[&Slot], shelf: Shelf<'a>) {
        let key = |choice: &TileChoice| choice.key.wrapping_add(group[0].key);
        let has_words = choices.iter().map(|choice| u64::from(shelf.may_have(key(choice))));
        let with_words = has_words.rfold(0, |later, has_words| later << 1 | has_words);
        self.steps += choices.len();
        for choice in each_bit(with_words).map(|place| &choices[place]) {
            self.try_anagrams(key(choice), choice, group, shelf);
        }
    }

    /// Tries a choice that has a blank. That needs a lookup for each letter, so the slots are first
    /// asked which letters could help.
    fn try_blanks(&mut self, choice: &TileChoice, group: &[&Slot], shelf: Shelf<'a>) {
        let letters_in = |slot: &&Slot| match choice.blanks {
            1 => slot.bound.letters_for_blank(&choice.means),
            _ => Kinds::MAX,
        };
        let promising = group.iter().filter(|slot| self.may_pay(slot, &choice.means));
        let letters = promising.map(letters_in).fold(0, |all, letters| all | letters);
        choice.for_each_key(group[0].key, letters, |key| {
            self.steps += 1;
            if shelf.may_have(key) {
                self.try_anagrams(key, choice, group, shelf);
            }
        });
    }

    fn try_anagrams(
        &mut self,
        key: AnagramKey,
        choice: &TileChoice,
        group: &[&Slot],
        shelf: Shelf<'a>,
    ) {
        self.steps += STEPS_TO_READ_WORDS;
        if let Some(first) = group.iter().position(|slot| self.may_pay(slot, &choice.means)) {
            for word in shelf.words(key) {
                self.offer(word, choice, group[first..].iter().copied());
            }
        }
    }

    /// Follows up the choices that the table values most, until none is left that may be best.
    pub fn try_best_choices(&mut self, choices: &[TileChoice], table: &BoardTable) {
        let mut hopes = Vec::from_iter(choices.iter().map(|choice| table.most_for(choice)));
        while let Some(hope) = hopes.iter().copied().max()
            && hope >= self.to_match.max(Tenths::MIN + 1)
            && let Some(place) = hopes.iter().position(|&other| other == hope)
        {
            hopes[place] = Tenths::MIN;
            // The table is nearly always exact, so words that are worth less are seldom needed.
            self.try_fits(&choices[place], table, hope);
            if self.to_match < hope {
                self.try_fits(&choices[place], table, Tenths::MIN);
            }
        }
    }

    /// Tries those words of `choice` that may be worth `least`.
    fn try_fits(&mut self, choice: &TileChoice, table: &BoardTable, least: Tenths) {
        choice.for_each_key(0, Kinds::MAX, |key| {
            for fit in table.fits(key, least.max(self.to_match).saturating_sub(choice.means.gain)) {
                let first = &self.slots.all()[fit.slot as usize];
                if first.new_tiles == choice.size {
                    let word = self.words.shelf(first.length.into()).word(fit.word as usize);
                    self.offer(word, choice, self.slots.group_from(fit.slot as usize));
                }
            }
        });
    }

    /// Offers each word of the list to the groups whose letters it has, unless the rack lacks too
    /// many of its other letters. Only lines that were given alone take a rack large enough to come
    /// here, and on those a word scores no more than its own ceiling.
    pub fn try_every_word(&mut self, whole_rack: &TileChoice) {
        let letters_of = |all, tile| all | kind(tile);
        let mut by_length = [const { Vec::new() }; MAX_WORD + 1];
        for group in self.slots.all().chunk_by(Slot::is_in_group_of) {
            let down = self.slots.squares(&group[0]).iter().filter(|square| !square.is_empty());
            let down = down.map(|square| square.tile).fold(0, letters_of);
            by_length[usize::from(group[0].length)].push((group, down));
        }
        let on_rack = self.position.rack.tiles().iter().copied().fold(0, letters_of);
        for (index, &ceiling) in self.words.ceilings().iter().enumerate() {
            // A ceiling of 255 means "255 or more".
            if ceiling < u8::MAX && Tenths::from(ceiling) * POINT < self.to_match {
                continue;
            }
            let word = self.words.array.get(index);
            let letters = word.iter().copied().fold(0, letters_of);
            for &(group, down) in by_length.get(word.len()).into_iter().flatten() {
                let lacking = letters & !on_rack & !down;
                if down & !letters == 0 && lacking.count_ones() <= whole_rack.blanks.into() {
                    self.offer(word, whole_rack, group);
                }
            }
        }
    }

    #[inline]
    fn may_pay(&self, slot: &Slot, means: &Means) -> bool {
        slot.bound.may_pay(means, self.to_match)
    }

    /// Lays `word` from the tiles of `choice` in each of these `slots` where it fits.
    #[inline]
    fn offer<'s>(
        &mut self,
        word: &'a [u8],
        choice: &TileChoice,
        slots: impl IntoIterator<Item = &'s Slot>,
    ) {
        if self.position.fits_pattern(word) {
            let mut tiles = None;
            for slot in slots {
                if self.may_pay(slot, &choice.means) && self.slots.fits(slot, word) {
                    let rack = self.position.rack.tiles();
                    self.lay(word, choice, tiles.get_or_insert_with(|| choice.tiles(rack)), slot);
                }
            }
        }
    }

    fn lay(&mut self, word: &'a [u8], choice: &TileChoice, tiles: &TileCounts, slot: &Slot) {
        let Some(mut laid) = self.slots.lay(slot, word, *tiles, &self.words.values) else { return };
        laid.is_bingo = self.position.is_bingo(slot.new_tiles.into());
        let worth = laid.points.cast_signed() * POINT + choice.means.gain;
        if worth >= self.to_match {
            self.to_match = (self.found)(Found { laid, worth, word, kept: choice.kept.into() });
        }
    }
}
