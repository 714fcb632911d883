//! Reading a word list as people have it, by the seven rules of `docs/word-lists.md`.
//!
//! | Rule | Module |
//! |---|---|
//! | 1. JSON and programs are read as such | `json`, `program` |
//! | 2. A header, or the user, picks a column | `header`, `columns` |
//! | 3. Each row is cut on its own | `row` |
//! | 4. Titles and footers stand at the ends | `ends` |
//! | 5. A list whose words may be elsewhere is refused | `doubts` |
//! | 6 and 7. Which rows and fields are words | `rows` |
//!
//! Rules 2, 5, 6 and 7 see the list as cells through `list_sheet`. The word graphs of other engines
//! need no rules (`graph`). Every entry, whatever its source, goes to the `collector`, which keeps
//! those that the tiles can spell, and counts the rest for the `note`.

mod collector;
mod columns;
mod doubts;
mod ends;
mod error;
mod graph;
mod header;
mod json;
mod list_sheet;
mod note;
mod options;
mod program;
mod row;
mod rows;
mod sieve;
#[cfg(test)]
mod tests;
mod tokens;

use std::{io::Read, path::Path};

pub use collector::Collector;
pub use error::{Ambiguity, WordListError};
pub use note::Note;
pub use options::{Column, ReadOptions};

use crate::{
    scrabble::rules::WordArray,
    sheet,
    text::{self, Cursor, Line},
};
use list_sheet::ListSheet;
use note::{FoundIn, Skipped};

pub const MAX_SIZE: usize = 256 << 20;

/// How a list is read is decided from this many of its rows, so that the rest need only one pass.
const SAMPLE_ROWS: usize = 1000;

pub type Loaded<T> = Result<(T, Vec<Note>), WordListError>;

/// Reads a word graph if the name ends as one does, and otherwise text. If the file cannot be read
/// at all, the error names it.
pub fn open(path: &Path, options: &ReadOptions, words: Collector<'_>) -> Loaded<WordArray> {
    let file = text::open(path, MAX_SIZE).map_err(WordListError::from);
    let loaded = file.and_then(|file| match graph::GraphFormat::of(path) {
        Some(format) => graph::read(file, format, options, words),
        None => read(file, options, words),
    });
    loaded.map_err(|error| match error {
        WordListError::Unreadable(cause) => text::naming_file(path, cause).into(),
        other => other,
    })
}

pub fn read(
    reader: impl Read,
    options: &ReadOptions,
    mut words: Collector<'_>,
) -> Loaded<WordArray> {
    let mut text = text::read_whole(reader, MAX_SIZE)?;
    // Text pasted from a web page has no-break spaces.
    if text.contains("\u{a0}") {
        text = text.replace('\u{a0}', " ");
    }
    let found_in = read_text(&text, options, &mut words)?;
    words.finish(&found_in, options)
}

fn read_text(
    text: &str,
    options: &ReadOptions,
    words: &mut Collector<'_>,
) -> Result<FoundIn, WordListError> {
    let column = options.column.as_ref();
    let first_row = Cursor::new(text).find(|line| row::is_content(line.text));
    let first_row = first_row.ok_or(WordListError::Empty)?;
    if matches!(first_row.text.trim().as_bytes(), [b'<', b'?' | b'!' | b'a'..=b'z', ..]) {
        return Err(WordListError::Markup);
    }
    if json::begins(first_row.text) {
        return json::read(text, first_row, column, words);
    }
    // The first lines are found only once. If the list is one long line, each search reads it all.
    let top = Vec::from_iter(Cursor::new(text).take(SAMPLE_ROWS).map(Line::start));
    if let Some(found_in) = program::read(text, &top, column, words)? {
        return Ok(found_in);
    }

    words.claimed_count = ends::count(&top).map(|line| sheet::trim_padding(line.text).to_owned());
    let head = header::find(text, column);
    if let Some(header) = &head.header {
        words.skip_rows(Skipped::Title, head.titles);
        return columns::read_under(header, head.data, column.is_some(), words);
    }
    if let Some(column) = column {
        return columns::read_asked_for(
            column,
            ListSheet::without_header(Cursor::new(text), &top),
            words,
        );
    }
    let cases = row::CaseRule { capitals_mark_names: words.capitals_mark_names(options) };
    let lines = ends::strip(text, &top, cases, words);
    rows::read(ListSheet::without_header(lines, &top), cases, words)
}

/// Whether over half of `items` pass the test.
fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}
