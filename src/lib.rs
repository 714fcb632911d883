//! The perfect answer to two small games, worked out at build time.
//!
//! The API is what these pages show. Hidden modules serve the package's own binaries, and may
//! change in any release.

#![warn(missing_docs)]

pub mod scrabble;
#[cfg(test)]
mod seeded;
#[doc(hidden)]
pub mod text;
pub mod yumyum;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
