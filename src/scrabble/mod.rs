//! Scrabble: a rack goes in, and the best-scoring word comes out.
//!
//! Start from a [`Lexicon`], which is a word list and the [`TileSet`] that spells it. It makes a
//! [`Turn`] of a rack, and the turn gives its best [`Move`], or all of them. A turn may be played
//! on a [`Board`], which is a whole one or only some lines.
//!
//! ```
//! use bestplay::scrabble::{Lexicon, TileSet};
//!
//! let english = Lexicon::built_in(TileSet::english()).unwrap();
//! let best = english.turn("ginkrba")?.best().unwrap();
//! assert_eq!((best.word(), best.points()), ("BARKING", 14));
//!
//! let on_the_board = english.turn("aeinrst")?.line(".G.")?.best().unwrap();
//! assert_eq!(on_the_board.word(), "AGE");
//! # Ok::<(), bestplay::scrabble::TurnError>(())
//! ```
//!
//! With English tiles and no board, [`Rack::best`] is shorter.
//!
//! ```
//! use bestplay::scrabble::Rack;
//!
//! let play = "ginkrba".parse::<Rack>()?.best().unwrap();
//! assert_eq!((play.word(), play.points()), ("BARKING", 14));
//! # Ok::<(), bestplay::scrabble::RackError>(())
//! ```

mod board;
mod game;
mod lexicon;
mod rack;
mod rules;
#[cfg(feature = "cli")]
pub(crate) mod sentence;
mod strategy;
mod tile_set;
mod words;

pub use board::{At, Board, BoardError, Move, Placement, Square};
#[cfg(feature = "cli")]
pub(crate) use game::is_points;
pub use game::{Game, GameTurn, Player, ReviewedTurn};
#[cfg(feature = "cli")]
pub(crate) use game::{TypedDeed, TypedTurn};
pub use lexicon::{Lexicon, OneTurn, Turn};
pub use rack::{Method, NoTable};
pub use rules::{Play, Rack, RackError, points};
#[cfg(feature = "cli")]
pub(crate) use strategy::MOST_EFFORT;
pub use strategy::{Action, Candidate, EquityError, Leaves, Lookahead, Prospect, WinError};
pub use tile_set::{IdleTurn, IdleTurns, PlayRules, TileSet, TileSetError, TurnError};
pub use words::file::{Ambiguity, Column, Note, ReadOptions, WordListError};

/// The licence of the built-in word list. Pass it on with any program that embeds the list.
pub const WORDNIK_NOTICE: &str = include_str!("../../LICENSE-WORDNIK");
