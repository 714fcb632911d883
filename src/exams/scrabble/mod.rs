//! The cases of `scrabble check`, and what is wrong with a program's answers to them.

mod cases;
mod claim;
mod diagnosis;
mod exam;
#[cfg(test)]
mod tests;

pub use self::{cases::rule_names, exam::ScrabbleExam};
