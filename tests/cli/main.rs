//! The two binaries, run as users run them. One test crate, so that it is linked once.

#![cfg(unix)]

mod examples;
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
mod release;
mod table;
mod terminal;
mod unruly;
