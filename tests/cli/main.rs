//! The two binaries, run as users run them. One test crate, so that it is linked once.

#![cfg(unix)]

mod examples;
mod interactive;
mod screen;
mod students;
mod support;

mod answer;
mod batch;
mod boards;
mod check;
mod class;
mod conventions;
mod diagnoses;
mod dialogue;
mod diff;
mod documentation;
mod downloads;
mod equity;
mod exact;
mod feedback;
mod forks;
mod game;
mod hand_ins;
mod lines;
mod methods;
mod mishaps;
mod own_files;
mod racks;
mod reference;
mod reports;
mod review;
mod rows;
mod rule_name;
mod scrabble_check;
mod scrabble_game;
mod scratch;
mod settled;
mod shells;
mod stats;
mod stored_files;
mod stored_reports;
mod table;
mod term;
mod terminal;
mod tiles;
mod tutor;
mod unruly;
mod verdicts;
mod word_lists;
