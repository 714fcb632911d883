//! Taking the word from a row or a cell, once the questions about the list have been answered.

use std::collections::BTreeMap;

use super::{
    Collector,
    note::Skipped,
    row::{Mark, Parts},
    spaces::Definitions,
};
use crate::text::{Line, is_padding};

pub struct Entries {
    definitions: Definitions,
    /// The marks that are the list's own. An entry with any other is skipped whole.
    usual_marks: Vec<Mark>,
}

impl Entries {
    /// Learns the list's marks from a sample of `total` entries, whose others are bare words.
    pub fn new<'a>(
        sample: impl Iterator<Item = Parts<'a>>,
        total: usize,
        definitions: Definitions,
    ) -> Self {
        let mut counts = BTreeMap::new();
        for mark in sample.flat_map(|parts| [parts.mark_before(), parts.mark_after()]).flatten() {
            *counts.entry(mark).or_insert(0) += 1;
        }
        counts.retain(|mark, &mut count| {
            let is_enough = match mark {
                Mark::NumberAfter(_) => count > 1,
                Mark::NumberBefore(_) => count > 1 && 10 * count >= total,
                Mark::SymbolBefore | Mark::BracketAfter => false,
            };
            is_enough || 2 * count > total
        });
        Self { definitions, usual_marks: counts.into_keys().collect() }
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

    pub fn add(&self, row: Line<'_>, parts: &Parts<'_>, words: &mut Collector<'_>) {
        let (word, beside) = match parts.spaced() {
            Some(spaced) if self.definitions.include(spaced) => (spaced.word, spaced.text),
            Some(_) => return words.skip_entry(Skipped::Phrase, row),
            None => (parts.entry, parts.after),
        };
        if self.has_own_mark(parts) {
            words.skip_entry(Skipped::NotAWord, row);
        } else if words.add(Line { text: word, ..row }) {
            words.skip_beside(Line { text: beside.trim_start_matches(is_padding), ..row });
        }
    }

    /// Whether a number or a symbol belongs to the entry, as in `catch 22`.
    fn has_own_mark(&self, parts: &Parts<'_>) -> bool {
        let is_unusual =
            |mark: Option<Mark>| mark.is_some_and(|mark| !self.usual_marks.contains(&mark));
        // A definition may have any number in it, even at its start.
        let is_defined = parts.spaced().is_some()
            || self.definitions == Definitions::All && parts.after.starts_with(' ');
        is_unusual(parts.mark_before())
            || !is_defined && parts.touches_mark_after() && is_unusual(parts.mark_after())
    }
}
