//! Word lists as people have them.

mod case;
mod collector;
mod head;
mod layout;
mod messages;
mod row;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, fs::File, io::Read, path::Path};

pub use messages::{Note, WordListError};

use super::{
    WordList,
    rules::{Rack, WordArray},
};
use crate::text;
use collector::Collector;
use head::Head;
use layout::{Layout, has_odd_quotes};
use row::Row;

const MAX_SIZE: usize = 256 << 20;

/// How many rows are enough to tell a file's layout.
const SAMPLE_ROWS: usize = 1000;

type Loaded = Result<(WordList, Vec<Note>), WordListError>;

impl WordList {
    /// Reads a file, as [`read`](Self::read) does.
    ///
    /// # Errors
    /// If the file cannot be opened, or for any reason that `read` has.
    pub fn open(path: impl AsRef<Path>) -> Result<(Self, Vec<Note>), WordListError> {
        Self::open_for(path.as_ref(), None)
    }

    /// Like [`open`](Self::open), but given a rack it may drop words that the rack cannot make.
    /// Storing and sorting those would be most of the work.
    pub(crate) fn open_for(path: &Path, rack: Option<&Rack>) -> Loaded {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_SIZE as u64 {
            return Err(text::too_large(MAX_SIZE).into());
        }
        read(file, Collector::new(rack))
    }

    /// Reads a word per line (with or without a count, a title or definitions), words between
    /// commas, a CSV column or a JSON array, in UTF-8 or UTF-16.
    ///
    /// An entry with anything but A to Z in it is skipped whole, and so is one with a capital
    /// in a mostly lower-case list. The notes tell of these and of anything else worth a look.
    ///
    /// # Errors
    /// If the input is not text, is over 256 MiB, is ambiguous, or has no usable word.
    pub fn read(reader: impl Read) -> Result<(Self, Vec<Note>), WordListError> {
        read(reader, Collector::new(None))
    }

    /// A list of exactly these words, in either case and any order.
    ///
    /// # Errors
    /// If a word is not all letters A to Z, if there is none, or if there are over 256 MiB.
    pub fn from_words(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, WordListError> {
        let mut array = WordArray::default();
        for word in words {
            let word = word.as_ref();
            if super::points(word).is_none() {
                return Err(WordListError::NotAWord(text::excerpt(word.as_bytes())));
            }
            if array.letters.len() + word.len() > MAX_SIZE {
                return Err(text::too_large(MAX_SIZE).into());
            }
            array.push(word.as_bytes());
        }
        if array.len() == 0 { Err(WordListError::Empty) } else { Ok(Self::new(array)) }
    }
}

fn read(reader: impl Read, collector: Collector) -> Loaded {
    let mut text = text::read_whole(reader, MAX_SIZE)?;
    replace_no_break_spaces(&mut text);
    let sample = Row::sample(&text, SAMPLE_ROWS);
    let first = sample.first().ok_or(WordListError::Empty)?;
    match first.bytes {
        [b'[', rest @ ..] if matches!(rest.trim_ascii(), [] | [b'"' | b'\'' | b']', ..]) => {
            read_json(&text, collector)
        }
        [b'{', ..] => Err(WordListError::Json("it holds an object".to_owned())),
        [b'<', b'?' | b'!' | b'a'..=b'z', ..] => Err(WordListError::Markup),
        _ => read_rows(&text, &sample, collector),
    }
}

/// Text pasted from a web page has these in place of spaces.
fn replace_no_break_spaces(text: &mut [u8]) {
    let finder = memchr::memmem::Finder::new("\u{a0}");
    let mut searched = 0;
    while let Some(offset) = finder.find(&text[searched..]) {
        searched += offset;
        text[searched..searched + finder.needle().len()].fill(b' ');
    }
}

fn read_json(text: &[u8], mut collector: Collector) -> Loaded {
    #[derive(serde::Deserialize)]
    struct Entry<'a>(#[serde(borrow)] Cow<'a, str>);

    // Comments are emptied and not removed, so that an error's line number holds.
    let mut json = Vec::with_capacity(text.len());
    for line in text::split_lines(text) {
        let is_comment =
            row::content(line.bytes).is_none() && !text::trim_padding(line.bytes).is_empty();
        json.extend(if is_comment { &[] } else { line.bytes });
        json.push(b'\n');
    }
    let entries: Vec<Entry<'_>> =
        serde_json::from_slice(&json).map_err(|error| WordListError::Json(error.to_string()))?;
    for Entry(entry) in entries {
        collector.add(entry.trim().as_bytes());
    }
    collector.finish(&Head::default())
}

fn read_rows(text: &[u8], sample: &[Row<'_>], mut collector: Collector) -> Loaded {
    let head = Head::find(sample)?;
    let layout = match head.word_column {
        Some(layout) => layout,
        None => Layout::detect(&sample[head.rows..])?,
    };
    let mut lines = text::split_lines(text).skip(head.last_line as usize);
    while let Some(line) = lines.next() {
        // Nearly every line of nearly every list is a bare word.
        if layout.has_word_first() && collector.add_word(line.bytes) {
            continue;
        }
        let Some(row) = row::content(line.bytes) else { continue };
        layout.entries(row, |entry| collector.add(entry));
        // The rest of a cell with line breaks in it holds no entries.
        if layout.leaves_cell_open(row) && !lines.any(|line| has_odd_quotes(line.bytes)) {
            let problem = format!("a quote on line {} is never closed", line.number);
            return Err(WordListError::Ambiguous(problem));
        }
    }
    collector.finish(&head)
}
