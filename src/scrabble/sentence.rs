//! The sentences of the original program, which our commands print and `check` expects.

use std::fmt::Display;

use super::Move;

pub const ASK_FILE: &str = "Enter the name of the dictionary file.\n";
pub const BAD_FILE: &str = "Sorry, that is an invalid file.\n";
pub const ASK_COUNT: &str = "How many tile configurations do you have?\n";

pub fn ask_rack(number: impl Display) -> String {
    format!("What is tile configuration {number}?\n")
}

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
