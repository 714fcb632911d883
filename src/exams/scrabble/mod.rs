//! The cases of `scrabble check`, and what is wrong with a program's answers to them.

#[cfg(unix)]
mod cases;
#[cfg(unix)]
mod claim;
#[cfg(unix)]
mod diagnosis;
#[cfg(unix)]
mod exam;
#[cfg(all(test, unix))]
mod tests;

#[cfg(unix)]
pub use self::{cases::rule_names, exam::Exam};
