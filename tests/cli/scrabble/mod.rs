//! `scrabble` and its commands, but for `check`.

mod boards;
mod dialogue;
mod equity;
mod game;
mod lines;
mod list_names;
mod methods;
mod racks;
mod review;
mod tiles;
mod typed_turns;
mod winning;
mod word_lists;
