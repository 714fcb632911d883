//! Ways to read a list from text, for the tests in this folder.

mod boundaries;
mod ends;
mod layouts;
mod notes;
mod properties;
mod refusals;
mod structured;

use super::{Note, ReadOptions};
use crate::scrabble::{Lexicon, TileSet};

fn read_with(file: &str, options: &ReadOptions) -> Result<(String, String), String> {
    let (list, notes) =
        Lexicon::read(file.as_bytes(), TileSet::english(), options).map_err(|e| e.to_string())?;
    let notes: Vec<_> = notes.iter().map(Note::to_string).collect();
    Ok((list.words().collect::<Vec<_>>().join(" "), notes.join("\n")))
}

fn read(file: &str) -> Result<(String, String), String> {
    read_with(file, &ReadOptions::default())
}

fn column(name: &str) -> ReadOptions {
    ReadOptions::default().column(name.parse().unwrap())
}

/// The notes on a file that must hold three words.
#[track_caller]
fn notes(file: &str) -> String {
    let (words, notes) = read(file).expect(file);
    assert_eq!(words, "BREAK LAKE RAKING", "{file:?}");
    notes
}
