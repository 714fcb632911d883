//! Word lists as people have them. `docs/word-lists.md` states the rules.

mod collector;
mod head;
mod json;
mod layout;
mod messages;
mod options;
mod row;
mod sieve;
#[cfg(test)]
mod tests;

use std::{io::Read, path::Path};

pub use collector::Collector;
pub use messages::{Note, WordListError};
pub use options::{Column, ReadOptions};

use super::rules::WordArray;
use crate::text::{self, Line};
use collector::Skipped;
use layout::Layout;
use row::has_letter;

pub const MAX_SIZE: usize = 256 << 20;

/// How many rows are enough to tell a file's layout.
const SAMPLE_ROWS: usize = 1000;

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
    let rows = text::split_lines(&text, 1).filter(|line| row::is_content(line.text));
    let sample: Vec<_> = rows.take(SAMPLE_ROWS).collect();
    let column = options.column.as_ref();
    match sample.first().ok_or(WordListError::Empty)?.text.trim().as_bytes() {
        [b'<', b'?' | b'!' | b'a'..=b'z', ..] => return Err(WordListError::Markup),
        [b'{', ..] => json::read(&text, column, &mut words)?,
        [b'[', rest @ ..] if rest.trim_ascii().first().is_none_or(|c| b"\"'[]{".contains(c)) => {
            json::read(&text, column, &mut words)?;
        }
        _ => {
            let top = text::split_lines(&text, 1).take(sample[0].number + head::TOP_ROWS);
            if let Some(line) =
                top.filter(|_| column.is_none()).find(|line| row::is_source(line.text.trim()))
            {
                return Err(WordListError::Source(line.cite()));
            }
            read_rows(&text, Layout::of(&sample, column)?, column.is_some(), &mut words)?;
        }
    }
    words.finish(options.keep_capitals)
}

fn read_rows(
    text: &str,
    Layout { titles, count, body, mut fields, trim }: Layout<'_>,
    column_is_given: bool,
    words: &mut Collector<'_>,
) -> Result<(), WordListError> {
    titles.into_iter().for_each(|title| words.skip(Skipped::Title, title));
    words.claimed_count = count;
    let add = |words: &mut Collector<'_>, entry: Line<'_>| {
        // Nearly every entry of nearly every list is a bare word.
        if !words.add_word(entry) {
            let (word, definition) = trim.apply(entry.text);
            words.add(Line { text: word, ..entry });
            words.skip(Skipped::Beside, Line { text: definition, ..entry });
        }
    };
    let mut lines = text::split_lines(text, 1).skip(body - 1);
    while let Some(line) = lines.next() {
        let Some((cells, column)) = &mut fields else {
            if !words.add_word(line) && row::is_content(line.text) {
                add(words, line);
            }
            continue;
        };
        if !row::is_content(line.text) {
            continue;
        }
        cells.split(line.text);
        while cells.is_open() && text::SEPARATORS.contains(&cells.separator()) {
            let unclosed = || {
                format!("a quote on line {} is never closed; close it, or remove it", line.number)
            };
            cells.extend(lines.next().ok_or_else(|| WordListError::Ambiguous(unclosed()))?.text);
        }
        if column.is_some_and(|column| cells.get(column).is_none()) {
            words.skip(Skipped::NotAWord, line);
            continue;
        }
        for (place, text) in cells.iter().enumerate().filter(|(_, cell)| has_letter(cell)) {
            if column.is_none_or(|column| column == place) {
                add(words, Line { text, ..line });
            } else if !column_is_given {
                words.skip(Skipped::Beside, Line { text, ..line });
            }
        }
    }
    Ok(())
}
