//! The perfect answer to two small games, worked out at build time.
//!
//! - [`yumyum`]: the best-scoring rule for six dice.
//! - [`scrabble`]: the best-scoring word for a rack of tiles.
//!
//! The API is what these pages show. Hidden items serve the package's own binaries, and may
//! change in any release.

#![warn(missing_docs)]

pub mod scrabble;
#[cfg(test)]
mod seeded;
#[doc(hidden)]
pub mod text;
pub mod yumyum;

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
