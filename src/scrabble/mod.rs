//! Scrabble: a rack goes in, and the best-scoring word comes out.
//!
//! ```
//! use bestplay::scrabble::Rack;
//!
//! let play = "ginkrba".parse::<Rack>()?.best().unwrap();
//! assert_eq!((play.word(), play.points()), ("BARKING", 14));
//! # Ok::<(), bestplay::scrabble::RackError>(())
//! ```
//!
//! For a list of your own, give a [`WordList`] to a [`Solver`]. For other tiles, or to play
//! through letters on the board, use a [`Lexicon`].

mod lexicon;
pub(crate) mod rules;
mod search;
mod solver;
mod table;
mod tile_set;
mod word_file;
mod word_list;

pub use lexicon::{Lexicon, Move, Turn};
pub use rules::{Play, Rack, RackError, points};
pub use solver::{Method, Solver};
pub use tile_set::{TileSet, TileSetError, TurnError};
pub use word_file::{Column, Note, ReadOptions, WordListError};
pub use word_list::WordList;

/// The licence of the built-in word list. Pass it on with any program that embeds the list.
pub const WORDNIK_NOTICE: &str = include_str!("../../LICENSE-WORDNIK");
