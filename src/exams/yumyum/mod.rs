//! Decides whether someone else's answer is right, and says why it is not.
//!
//! `diagnosis` judges one answer. `exam` sets the cases of `check`, and `referee` rules on the
//! claims of `play` and `judge`.

pub mod diagnosis;
#[cfg(unix)]
pub mod exam;
pub mod referee;
#[cfg(unix)]
mod ties;
