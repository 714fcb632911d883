//! Reading a word list as people have it.
//!
//! JSON (`json`) and program source (`source`) have readers of their own. From any other list, the
//! titles and the footer are set aside (`ends`), and a header or the user may pick a column
//! (`header`, `columns`). If none does, each row is cut by one rule (`row`), and three questions are
//! asked of the first rows: whether they begin with labels (`labels`), whether the fields after
//! commas are more words (`commas`), and whether text after a space is a definition (`spaces`).
//! Where an answer is in doubt, the list is refused, with the column that would settle it.

mod collector;
mod columns;
mod commas;
mod ends;
mod entries;
mod error;
mod header;
mod headings;
mod json;
mod labels;
mod margin;
mod note;
mod options;
mod row;
mod rows;
mod sample;
mod shape;
mod sieve;
mod source;
mod spaces;
#[cfg(test)]
mod tests;

use std::{fs::File, io::Read, path::Path};

pub use collector::Collector;
pub use error::WordListError;
pub use note::Note;
pub use options::{Column, ReadOptions};

use super::rules::WordArray;
use crate::text::{self, Cursor, Head};
use columns::Picked;
use ends::Opening;
use header::ListTable;
use margin::Margin;
use note::{Reading, Skipped};

pub const MAX_SIZE: usize = 256 << 20;

pub type Loaded<T> = Result<(T, Vec<Note>), WordListError>;

/// Gives `read` the file at `path`. If it cannot be opened or is not text, the error names it.
pub fn open<T>(path: &Path, read: impl FnOnce(File) -> Loaded<T>) -> Loaded<T> {
    let loaded = text::open(path, MAX_SIZE).map_err(WordListError::from).and_then(read);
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
    let top = Margin::of(Cursor::new(text));
    let first_row = top.rows.first().ok_or(WordListError::Empty)?.text.trim();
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
    if let Some(code) = source::find_code(text, &top.rows) {
        match source::read(text, column, words)? {
            Some(reading) => return Ok(reading),
            None if column.is_none() => return Err(WordListError::Source(code.cite())),
            None => {}
        }
    }
    read_table(text, &top, column, words)
}

/// Sets aside the count, the titles and the footer, and reads the rows between them.
fn read_table(
    text: &str,
    top: &Margin<'_>,
    column: Option<&Column>,
    words: &mut Collector<'_>,
) -> Result<Reading, WordListError> {
    let Opening { count, last_line } = Opening::of(top);
    words.claimed_count = count.map(|row| row.text.matches(char::is_numeric).collect());
    let head = Head::of(&ListTable { top, last_title_line: last_line, column }, text);
    words.skip_rows(Skipped::Title, head.titles.iter().copied());
    let mut rows = head.rows().with_slash_comments();
    if let Some(start) = ends::find_footer(&rows) {
        words.skip_rows(Skipped::Footer, rows.lines.split_off(start));
    }
    match (&head.header, column) {
        (None, None) => return rows::read(rows, false, words),
        (None, Some(column)) => {
            let picked = Picked::asked_for(column, &rows)?;
            columns::read(rows, picked, true, words)?;
        }
        (Some(header), Some(_)) => {
            columns::read(rows, Picked::Place(header.columns[0]), true, words)?
        }
        (Some(header), None) => {
            let place = header.columns[0];
            words.skip_entry(Skipped::Header, header.line());
            // To cut rows at every space would take ICE from `ice cream  12`.
            let are_words_first = || !(0..place).any(|earlier| columns::has_text(&rows, earlier));
            if header.grid.separator == ' ' && are_words_first() {
                rows::read(rows, true, words)?;
            } else {
                columns::read(rows, Picked::Place(place), false, words)?;
            }
            let heading = header.names().nth(place).unwrap_or_default();
            return Ok(Reading::Column { heading: heading.into_owned() });
        }
    }
    Ok(Reading::Plain)
}
