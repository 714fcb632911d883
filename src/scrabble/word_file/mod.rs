//! Reading a word list as people have it. `docs/word-lists.md` states the rules.
//!
//! Each row is cut by one rule (`row`). Only two questions are asked of the whole file: whether
//! the fields after commas are more words (`commas`), and whether text after a space is a
//! definition (`spaces`).

mod collector;
mod columns;
mod commas;
mod ends;
mod entries;
mod error;
mod header;
mod json;
mod note;
mod options;
mod row;
mod rows;
mod sample;
mod sieve;
mod source;
mod spaces;
#[cfg(test)]
mod tests;

use std::{io::Read, path::Path};

pub use collector::Collector;
pub use error::WordListError;
pub use note::Note;
pub use options::{Column, ReadOptions};

use super::rules::WordArray;
use crate::text::{self, Head};
use columns::Columns;
use ends::TopRows;
use header::ListTable;
use note::{Reading, Skipped};

pub const MAX_SIZE: usize = 256 << 20;

pub type Loaded<T> = Result<(T, Vec<Note>), WordListError>;

pub fn open(path: &Path) -> Result<impl Read, WordListError> {
    Ok(text::open(path, MAX_SIZE)?)
}

pub fn read(
    reader: impl Read,
    options: &ReadOptions,
    mut words: Collector<'_>,
) -> Loaded<WordArray> {
    let mut text = text::read_whole(reader, MAX_SIZE)?;
    // Text pasted from a web page has these in place of spaces.
    if text.contains("\u{a0}") {
        text = text.replace('\u{a0}', " ");
    }
    let reading = read_words(&text, options.column.as_ref(), &mut words)?;
    words.finish(&reading, options.keep_capitals)
}

fn read_words(
    text: &str,
    column: Option<&Column>,
    words: &mut Collector<'_>,
) -> Result<Reading, WordListError> {
    let top = TopRows::of(text);
    let first_row = top.rows().first().ok_or(WordListError::Empty)?.text.trim();
    if matches!(first_row.as_bytes(), [b'<', b'?' | b'!' | b'a'..=b'z', ..]) {
        return Err(WordListError::Markup);
    }
    if json::begins(first_row) {
        return match json::read(text, column, words) {
            Ok(()) => Ok(Reading::Plain),
            // One array in single quotes, or with a comma at its end, is not quite JSON.
            Err(error) if first_row.starts_with('[') && text.matches('[').count() == 1 => {
                source::read(text, column, words)?.ok_or(error)
            }
            Err(error) => Err(error),
        };
    }
    if let Some(code) = source::find_code(text, top.rows()) {
        match source::read(text, column, words)? {
            Some(reading) => return Ok(reading),
            None if column.is_none() => return Err(WordListError::Source(code.cite())),
            None => {}
        }
    }
    read_table(text, ListTable { top, column }, words)
}

/// Sets aside the count, the titles and the footer, and reads the rows between them.
fn read_table(
    text: &str,
    table: ListTable<'_>,
    words: &mut Collector<'_>,
) -> Result<Reading, WordListError> {
    let Head { titles, header, mut data } = Head::of(&table, text);
    words.claimed_count = table.top.count().map(|row| row.text.matches(char::is_numeric).collect());
    words.skip_rows(Skipped::Title, titles);
    if let Some(start) = ends::find_footer(data.rest(), header.as_ref()) {
        words.skip_rows(Skipped::Footer, data.split_off(start));
    }
    match (&header, table.column) {
        (None, None) => rows::read(data, words),
        (None, Some(column)) => {
            Columns::asked_for(column, data.clone())?.read(data, words)?;
            Ok(Reading::Plain)
        }
        (Some(header), Some(_)) => {
            Columns::under(header, true).read(data, words)?;
            Ok(Reading::Plain)
        }
        (Some(header), None) => {
            words.skip_entry(Skipped::Header, header.line());
            Columns::under(header, false).read(data, words)?;
            let heading = header.names().nth(header.columns[0]).unwrap_or_default();
            Ok(Reading::Column { heading: heading.into_owned() })
        }
    }
}
