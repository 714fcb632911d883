//! The perfect answer to two small games, worked out at build time.
//!
//! - [`yumyum`]: the best-scoring rule for six dice.
//! - [`scrabble`]: the best-scoring word for a rack of tiles.
//!
//! The default feature `cli` is the two commands. Without it, all of this API remains.

#![forbid(unsafe_code)]
#![warn(missing_docs)]
#![cfg_attr(
    not(all(feature = "cli", unix)),
    allow(
        dead_code,
        unused_imports,
        reason = "only a Unix build has every command that uses them"
    )
)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod cores;
#[cfg(feature = "cli")]
mod exams;
#[cfg(all(feature = "cli", unix))]
mod gradebook;
#[cfg(feature = "cli")]
mod marking;
#[cfg(feature = "cli")]
#[cfg_attr(not(unix), allow(dead_code, reason = "marking, which uses the rest, needs Unix"))]
mod replace;
#[cfg(all(feature = "cli", unix))]
mod sandbox;
pub mod scrabble;
#[cfg(test)]
mod seeded;
mod sheet;
mod text;
pub mod yumyum;

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
