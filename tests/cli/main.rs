//! The two binaries, run as users run them. One test crate, so that it is linked once.

#![cfg(unix)]

mod support;

mod answer;
mod batch;
mod check;
mod conventions;
mod dialogue;
mod diff;
mod documentation;
mod game;
mod racks;
mod table;
mod terminal;
mod unruly;
