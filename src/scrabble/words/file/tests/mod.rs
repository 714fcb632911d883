//! Ways to read a list from text, for the tests in this folder.

mod graphs;
mod notes;
mod properties;
mod refusals;
mod rows;
mod structure;

use super::{Column, Note, ReadOptions, WordListError};
use crate::scrabble::{Lexicon, TileSet};

const WORDS: &str = "BREAK LAKE RAKING";

/// The words between spaces, and the notes.
type Read = Result<(String, String), WordListError>;

fn shown((list, notes): (Lexicon, Vec<Note>)) -> (String, String) {
    let notes = Vec::from_iter(notes.iter().map(Note::to_string));
    (Vec::from_iter(list.words()).join(" "), notes.join("\n"))
}

fn read_with(file: &str, options: &ReadOptions) -> Read {
    Lexicon::read(file.as_bytes(), TileSet::english(), options).map(shown)
}

fn read(file: &str) -> Read {
    read_with(file, &ReadOptions::default())
}

fn read_in(set: &str, file: &str) -> String {
    let tiles = TileSet::named(set).unwrap_or_else(|| set.parse().unwrap());
    shown(Lexicon::read(file.as_bytes(), tiles, &ReadOptions::default()).expect(file)).0
}

fn column(name: &str) -> ReadOptions {
    ReadOptions::default().column(name.parse().unwrap())
}

#[track_caller]
fn words(file: &str) -> String {
    read(file).expect(file).0
}

/// The notes on a file that must hold [`WORDS`].
#[track_caller]
fn notes(file: &str) -> String {
    let (words, notes) = read(file).expect(file);
    assert_eq!(words, WORDS, "{file:?}");
    notes
}

/// The columns that the refusal of an ambiguous file names.
#[track_caller]
fn choices(file: &str) -> Vec<String> {
    match read(file) {
        Err(WordListError::Ambiguous(why)) => why.columns().iter().map(Column::to_string).collect(),
        other => panic!("{file:?}: {other:?}"),
    }
}

/// Each of the files must hold the three words, with a note that has `part` in it.
#[track_caller]
fn all_noted(part: &str, files: &[&str]) {
    for file in files {
        let note = notes(file);
        assert!(note.contains(part) && note.is_empty() == part.is_empty(), "{file:?}: {note}");
    }
}

#[track_caller]
fn all_clean(files: &[&str]) {
    all_noted("", files);
}
