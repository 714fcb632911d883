//! Taking the word from a row or a cell, once the questions about the list have been answered.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Collector,
    note::Skipped,
    row::{Mark, Parts, split_after_letters},
    spaces::Definitions,
};
use crate::text::{Line, is_padding};

/// What ends an entry that a sign opens, as in `“lake”` and `**lake**`.
const CLOSING_SIGNS: [char; 9] = ['”', '’', '»', '\'', '`', '*', '_', ')', ']'];

pub struct Entries {
    definitions: Definitions,
    /// The marks that are the list's own. An entry with any other is skipped whole.
    marks: BTreeMap<Mark, Spread>,
    /// Whether most entries are like `lake 12`. The fast path has no time to look in `marks`.
    most_have_a_number: bool,
}

/// On how many entries a list has one of its own marks.
#[derive(Clone, Copy, PartialEq)]
enum Spread {
    Most,
    /// So few that the note must say that the mark was dropped.
    Some,
}

impl Entries {
    /// Learns the list's marks from a sample of `total` entries, whose others are bare words.
    pub fn new<'a>(
        sample: impl Iterator<Item = Parts<'a>>,
        total: usize,
        definitions: Definitions,
    ) -> Self {
        let mut marked = BTreeMap::<_, Vec<_>>::new();
        for parts in sample {
            for mark in [parts.mark_before(), parts.mark_after()].into_iter().flatten() {
                marked.entry(mark).or_default().push(parts.entry);
            }
        }
        let marks = marked.into_iter().filter_map(|(mark, entries)| {
            // Headings such as `Week 1` and `Week 2` repeat their word, so they count once.
            let words = BTreeSet::from_iter(&entries).len();
            match mark {
                _ if 2 * entries.len() > total => Some((mark, Spread::Most)),
                Mark::DashBeforeText if words > 1 && 4 * words > total => {
                    Some((mark, Spread::Most))
                }
                Mark::NumberAfter(_) if words > 1 => Some((mark, Spread::Some)),
                Mark::NumberBefore(_) if words > 1 && 10 * words >= total => {
                    Some((mark, Spread::Some))
                }
                _ => None,
            }
        });
        let marks = BTreeMap::from_iter(marks);
        let most_have_a_number = marks.get(&Mark::NumberAfter(1)) == Some(&Spread::Most);
        Self { definitions, marks, most_have_a_number }
    }

    /// For cells like those of `sample`.
    pub fn in_cells(sample: &[impl AsRef<str>]) -> Self {
        let cells = Vec::from_iter(sample.iter().filter_map(|cell| Parts::of(cell.as_ref())));
        Self::new(cells.iter().copied(), cells.len(), Definitions::AfterCapitals)
    }

    #[inline]
    pub fn add_cell(&self, cell: Line<'_>, words: &mut Collector<'_>) {
        if !words.add_word(cell)
            && let Some(parts) = Parts::of(cell.text)
        {
            self.add(cell, &parts, words);
        }
    }

    /// Like [`add_cell`](Self::add_cell), but quicker for the usual rows of a dictionary.
    #[inline]
    pub fn add_row(&self, row: Line<'_>, words: &mut Collector<'_>) {
        match self.cut_plain(row.text) {
            Some((word, beside)) if words.add_word(Line { text: word, ..row }) => {
                words.skip_beside(Line { text: beside, ..row });
            }
            _ => self.add_cell(row, words),
        }
    }

    /// The fast path: a word of A to Z and the text beside it, if the first bytes after the word
    /// show that [`add`](Self::add) would cut the row there. It never looks through a definition.
    #[inline]
    fn cut_plain<'a>(&self, row: &'a str) -> Option<(&'a str, &'a str)> {
        let (word, rest) = split_after_letters(without_item_number(row));
        let may_be_heading = || rest.trim_end_matches(is_padding).ends_with(':');
        let beside = match rest.as_bytes() {
            [] => "",
            [b'\t' | b',' | b';' | b' ', b'"', ..] => &rest[2..],
            [b'\t' | b',' | b';', ..] | [b' ', b'-' | b'=' | b'(' | b'[' | b' ', ..] => &rest[1..],
            [b':', b' ', ..] if !may_be_heading() => rest,
            [b' ', number @ ..]
                if self.most_have_a_number && number.iter().all(u8::is_ascii_digit) =>
            {
                ""
            }
            [b' ', next, ..] if next.is_ascii_alphabetic() && !may_be_heading() => {
                let is_headword = || word.bytes().all(|byte| byte.is_ascii_uppercase());
                let is_defined = self.definitions == Definitions::All
                    || next.is_ascii_lowercase() && is_headword();
                is_defined.then_some(&rest[1..])?
            }
            _ => return None,
        };
        Some((word, beside))
    }

    fn add(&self, row: Line<'_>, parts: &Parts<'_>, words: &mut Collector<'_>) {
        let (word, beside) = match parts.spaced() {
            // `Words to learn:` is a heading, wherever it stands.
            Some(_) if parts.entry.ends_with(':') => return words.skip_entry(Skipped::Title, row),
            Some(spaced) if self.definitions.include(spaced) => (spaced.word, spaced.text),
            Some(_) => return words.skip_entry(Skipped::Phrase, row),
            None => (parts.entry, parts.after),
        };
        // A definition may have any number in it, even at its start.
        let is_defined = parts.spaced().is_some()
            || self.definitions == Definitions::All && parts.after.starts_with(' ');
        let before = parts.mark_before();
        let after =
            if !is_defined && parts.touches_mark_after() { parts.mark_after() } else { None };
        let mut spreads = [before, after].into_iter().flatten().map(|mark| self.marks.get(&mark));
        if spreads.clone().any(|spread| spread.is_none()) {
            return words.skip_entry(Skipped::NotAWord, row);
        }
        let is_opened = matches!(before, Some(Mark::SignBefore(_)));
        let word = if is_opened { word.trim_end_matches(CLOSING_SIGNS) } else { word };
        if words.add(Line { text: word, ..row }) {
            words.skip_beside(Line { text: beside.trim_start_matches(is_padding), ..row });
            if spreads.any(|spread| spread == Some(&Spread::Some)) {
                words.skip_number(row);
            }
        }
    }
}

/// A row without a `3. `, a `3) ` or a `3,` at its start.
#[inline]
fn without_item_number(row: &str) -> &str {
    let (number, rest) = row.split_at(row.bytes().take_while(u8::is_ascii_digit).count());
    match rest.as_bytes() {
        _ if number.is_empty() => row,
        [b'.' | b')', b' ', ..] => &rest[2..],
        [b'\t' | b',' | b';', ..] => &rest[1..],
        _ => row,
    }
}
