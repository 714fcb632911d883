//! Yum-Yum: six sorted dice go in, and the best-scoring rule comes out.
//!
//! ```
//! use bestplay::yumyum::Hand;
//!
//! let hand: Hand = "1 3 4 5 7 9".parse()?;
//! assert_eq!(hand.answer().as_str(), "Rule sum-3(1+3+5=9) - score 39.");
//! # Ok::<(), bestplay::yumyum::HandError>(())
//! ```

#[cfg(feature = "cli")]
pub(crate) mod dealer;
#[cfg(feature = "cli")]
pub(crate) mod formulas;
#[cfg(feature = "cli")]
pub(crate) mod naming;
#[cfg(feature = "cli")]
pub(crate) mod odds;
#[cfg(feature = "cli")]
pub(crate) mod reading;
pub(crate) mod rules;
mod table;

pub use rules::{Hand, HandError, Play, Rule, UnknownRule};
pub use table::Answer;

/// What a player prints, in place of an answer, for input that is not a hand.
pub const INVALID_INPUT: &str = "Invalid input: 6 integers 1..9 in sorted order must be supplied.";
