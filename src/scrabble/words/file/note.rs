//! The note on a list: how many words were read and how, and then what was left out.

use std::fmt;

use crate::text::{Line, count, excerpt};

/// Something that the user should know about a list that was read. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    text: String,
    skipped_names: bool,
}

impl Note {
    /// Whether it tells of entries that were skipped as names, which
    /// [`ReadOptions::keep_capitals`](super::ReadOptions::keep_capitals) would keep.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, ReadOptions, TileSet};
    ///
    /// let list = "lake\nParis\nraking".as_bytes();
    /// let (_, notes) = Lexicon::read(list, TileSet::english(), &ReadOptions::default())?;
    /// assert!(notes[0].skipped_names());
    /// # Ok::<(), bestplay::scrabble::WordListError>(())
    /// ```
    pub const fn skipped_names(&self) -> bool {
        self.skipped_names
    }

    pub(super) fn wrong_count(claimed: &str, entries: usize) -> Self {
        let claimed = excerpt(claimed);
        let text = format!("warning: the count says {claimed} words, but the list has {entries}");
        Self { text, skipped_names: false }
    }

    /// `None` for a clean list, of which nothing was left out.
    pub(super) fn on_list(words: usize, found_in: &FoundIn, left_out: &LeftOut) -> Option<Self> {
        let beside = (left_out.beside.count > 0)
            .then(|| format!("the text beside {}", left_out.beside.describe("word")));
        let losses = Vec::from_iter(left_out.entries().into_iter().chain(beside));
        if losses.is_empty() && !matches!(found_in, FoundIn::Array { .. }) {
            return None;
        }
        let how = match found_in {
            FoundIn::FirstOfRow if left_out.beside.count > 0 => {
                ", each the first of its row".into()
            }
            FoundIn::Plain | FoundIn::FirstOfRow => String::new(),
            FoundIn::SeveralToARow => ", several to a row".into(),
            FoundIn::Column { heading } => format!(", from the column \"{}\"", excerpt(heading)),
            FoundIn::Array { line } => format!(", from the array on line {line}"),
        };
        let mut text = format!("note: read {}{how}", count(grouped(words), "word"));
        text.extend(losses.iter().map(|loss| format!("; skipped {loss}")));
        Some(Self { text, skipped_names: left_out[Skipped::Name].count > 0 })
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// Where the words were found.
pub enum FoundIn {
    /// Where JSON or a graph has them, or where the user said.
    Plain,
    FirstOfRow,
    SeveralToARow,
    Column {
        heading: String,
    },
    Array {
        line: usize,
    },
}

/// Why a whole entry is left out.
#[derive(Clone, Copy)]
pub enum Skipped {
    Title,
    Header,
    Footer,
    /// It has a capital. That makes it a name only if most entries turn out to have none.
    Name,
    Phrase,
    NotAWord,
    /// A line inside a quoted cell, which may be a row between two stray quotes.
    InQuotes,
}

impl Skipped {
    const NOUNS: [&str; 7] =
        ["title", "header", "footer", "name", "phrase", "non-word", "quoted line"];
}

/// How often something was left out, and the earliest example.
#[derive(Default)]
pub struct Omissions {
    pub count: usize,
    /// 0 in a word graph, which has no lines.
    pub line: usize,
    pub example: String,
}

impl Omissions {
    #[inline]
    pub fn add(&mut self, line: Line<'_>) {
        self.add_with(line.number, || line.text);
    }

    /// The `example` is worked out only if it is the earliest.
    #[inline]
    pub fn add_with<'a>(&mut self, line: usize, example: impl FnOnce() -> &'a str) {
        if self.count == 0 || line < self.line {
            (self.line, self.example) = (line, excerpt(example()));
        }
        self.count += 1;
    }

    fn describe(&self, noun: &str) -> String {
        let line = if self.line == 0 { String::new() } else { format!("line {}: ", self.line) };
        format!("{} ({line}\"{}\")", count(grouped(self.count), noun), self.example)
    }
}

#[derive(Default)]
pub struct LeftOut {
    entries: [Omissions; Skipped::NOUNS.len()],
    /// Definitions, remarks and other columns. The words beside them were read.
    pub beside: Omissions,
}

impl LeftOut {
    fn entries(&self) -> Option<String> {
        let mut kinds = Vec::from_iter(self.entries.iter().zip(Skipped::NOUNS));
        kinds.retain(|(omitted, _)| omitted.count > 0);
        kinds.sort_by_key(|(omitted, _)| omitted.line);
        let total = kinds.iter().map(|(omitted, _)| omitted.count).sum();
        let kinds = Vec::from_iter(kinds.iter().map(|(omitted, noun)| omitted.describe(noun)));
        match &kinds[..] {
            [] => None,
            [only] => Some(only.clone()),
            _ => Some(format!("{} entries: {}", grouped(total), kinds.join(", "))),
        }
    }
}

impl std::ops::Index<Skipped> for LeftOut {
    type Output = Omissions;

    fn index(&self, why: Skipped) -> &Omissions {
        &self.entries[why as usize]
    }
}

impl std::ops::IndexMut<Skipped> for LeftOut {
    fn index_mut(&mut self, why: Skipped) -> &mut Omissions {
        &mut self.entries[why as usize]
    }
}

/// A number with commas between its thousands.
fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
