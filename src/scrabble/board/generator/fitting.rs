//! Finds every word of the list that fits each slot of a board, in one pass over the list.

use super::slots::{Slot, Slots};
use crate::scrabble::{
    rules::{
        each_bit,
        tile::{Kinds, index},
    },
    words::Words,
};

/// Some slots of a batch, with a bit for each.
type SlotSet = u64;

/// Gives `found` each word with its place on its shelf, and some slots of one group that it fits.
/// Those are given by their places among [`Slots::all`], in order.
pub fn for_each_fit(slots: &Slots, words: &Words, mut found: impl FnMut(&[u8], usize, &[usize])) {
    let all = slots.all();
    let mut by_length = Vec::from_iter(0..all.len());
    by_length.sort_by_key(|&slot| all[slot].length);
    let of_each_length = by_length.chunk_by(|&a, &b| all[a].length == all[b].length);
    let mut fitting = Vec::new();
    for batch in of_each_length.flat_map(|slots| slots.chunks(SlotSet::BITS as usize)) {
        let allowing = slots_allowing(&Vec::from_iter(batch.iter().map(|&slot| &all[slot])), slots);
        for (place, word) in words.shelf(allowing.len()).all_words().enumerate() {
            let by_square = allowing.iter().zip(word).map(|(sets, &letter)| sets[index(letter)]);
            let set = by_square.fold(SlotSet::MAX, |all, set| all & set);
            fitting.clear();
            fitting.extend(each_bit(set).map(|place| batch[place]));
            for group in fitting.chunk_by(|&a, &b| all[a].is_in_group_of(&all[b])) {
                found(word, place, group);
            }
        }
    }
}

/// For each square of a word, and each letter by its [`index`], the slots that allow it there. The
/// slots of the `batch` have one length.
fn slots_allowing(batch: &[&Slot], slots: &Slots) -> Vec<[SlotSet; Kinds::BITS as usize]> {
    let mut allowing = vec![[0; _]; batch[0].length.into()];
    for (bit, slot) in batch.iter().enumerate() {
        for (sets, square) in allowing.iter_mut().zip(slots.squares(slot)) {
            for (letter, set) in sets.iter_mut().enumerate() {
                *set |= (square.allowed >> letter & 1) << bit;
            }
        }
    }
    allowing
}
