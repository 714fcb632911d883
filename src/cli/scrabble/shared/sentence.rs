//! The sentences that answer a rack, in the words of the original program.

use std::fmt::Display;

use crate::scrabble::Move;

pub const NO_WORD: &str = "You can not form any word with your tiles.\n";

pub const OPENING: &str = "The best word you can make is ";
pub const BEFORE_POINTS: &str = " which earns ";
pub const AFTER_POINTS: &str = " points.\n";

pub fn sentence(word: &str, points: impl Display) -> String {
    format!("{OPENING}{word}{BEFORE_POINTS}{points}{AFTER_POINTS}")
}

/// The sentence for a rack whose best word is `best`.
pub fn answer(best: Option<Move>) -> String {
    match best {
        Some(best) => sentence(best.word(), best.points()),
        None => NO_WORD.to_owned(),
    }
}
