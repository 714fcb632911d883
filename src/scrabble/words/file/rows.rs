//! Rules 6 and 7: which rows give their first word, and whether more words follow commas.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Collector, WordListError, doubts,
    list_sheet::ListSheet,
    most,
    note::{FoundIn, Skipped},
    row::{CaseRule, CutRow, LetterCase, Shape, Signs, lone_word},
};
use crate::{sheet::RowFault, text::Line};

pub fn read(
    sheet: ListSheet<'_, '_>,
    cases: CaseRule,
    words: &mut Collector<'_>,
) -> Result<FoundIn, WordListError> {
    let style = ListStyle::of(&sheet.sample, cases);
    doubts::check(&sheet, style.runs_on, words.claimed_count.is_some())?;
    let ListSheet { mut rows, grid, sample } = sheet;

    // A row that is only a word needs no cutting. Where few are, it is quicker not to try.
    let are_many_bare = 4 * sample.iter().filter(|row| row.rest.is_empty()).count() > sample.len();
    while let Some(row) = rows.next_after(|line| are_many_bare && words.add_word(line)) {
        // A quote that is never closed is only text, since a list with no header may not be CSV.
        if row.fault == Some(RowFault::LongCell) {
            return Err(WordListError::CellTooLong(row.line.number));
        }
        words.skip_rows_in_quotes(row, grid);
        style.add(row.line, words);
    }
    Ok(if style.runs_on { FoundIn::SeveralToARow } else { FoundIn::FirstOfRow })
}

/// How the whole list is written, as its first rows show.
struct ListStyle<'a> {
    cases: CaseRule,
    case: LetterCase,
    signs: Signs,
    are_most_bare: bool,
    are_most_spaced: bool,
    /// Whether the colon after a tag is the list's own punctuation, and so marks no heading.
    are_most_tagged: bool,
    /// Whether the fields between commas are more words, and not notes. They are if three quarters
    /// of them are different single words in the list's case.
    runs_on: bool,
    /// Words that begin the headings of groups, as `Week` does in `Week 1` and `Week 2`.
    group_names: BTreeSet<&'a str>,
}

impl<'a> ListStyle<'a> {
    fn of(sample: &[CutRow<'a>], cases: CaseRule) -> Self {
        let case = cases.usual(sample);
        let are_most_bare = most(sample, |row| row.shape == Shape::Bare);
        let mut uses = BTreeMap::<_, usize>::new();
        for row in sample.iter().filter(|row| are_most_bare && row.shape != Shape::Bare) {
            *uses.entry(row.entry).or_default() += 1;
        }
        uses.retain(|_, count| *count > 1);

        let entries = sample.iter().filter(|row| !uses.contains_key(row.entry));
        let fields = Vec::from_iter(entries.flat_map(CutRow::fields));
        let words = fields.iter().filter_map(|field| lone_word(field));
        let different = BTreeSet::from_iter(words.filter(|word| cases.of(word) == case)).len();
        Self {
            cases,
            case,
            signs: Signs {
                before: most(sample, |row| row.signs.before),
                after: most(sample, |row| row.signs.after),
                hyphen_before_text: !are_most_bare,
            },
            are_most_bare,
            are_most_spaced: most(sample, |row| row.shape == Shape::Spaced),
            are_most_tagged: most(sample, CutRow::has_tag),
            runs_on: different > 0 && 4 * different >= 3 * fields.len(),
            group_names: uses.into_keys().collect(),
        }
    }

    #[inline(always)]
    fn add(&self, line: Line<'_>, words: &mut Collector<'_>) {
        let Some(row) = CutRow::cut(line) else { return };
        let heads_group = row.shape != Shape::Bare && self.group_names.contains(row.entry);
        if self.is_heading(&row) || heads_group {
            words.skip(Skipped::Title, line);
        } else if self.runs_on && self.has_fields(&row) {
            words.add_fields(line);
        } else if row.shape == Shape::Spaced && !self.is_defined(&row) {
            words.skip(Skipped::Phrase, line);
        } else if !row.signs.are_among(self.signs) {
            words.skip(Skipped::NotAWord, line);
        } else if words.add(Line { text: row.entry, ..line }) {
            // Among bare words even a number is noted, since `catch 22` may be a phrase.
            let is_odd = self.are_most_bare && row.shape != Shape::Bare;
            let bracket = row.signs.after.then(|| line.text.find('(')).flatten();
            let text = bracket.map_or(row.rest, |start| &line.text[start..]);
            words.skip_beside(Line { text, ..line }, is_odd);
        }
    }

    /// A row that ends in a colon is a heading, unless it is written as the list's entries are.
    #[inline]
    fn is_heading(&self, row: &CutRow<'_>) -> bool {
        let is_like_entries =
            || self.are_most_tagged && row.has_tag() && self.cases.of(row.entry) == self.case;
        row.shape == Shape::Heading && !is_like_entries()
    }

    /// Whether a row of a list with several words to a row is to be split at its commas. It may
    /// begin with a phrase, or have only one word.
    fn has_fields(&self, row: &CutRow<'_>) -> bool {
        match row.shape {
            Shape::Bare => !row.signs.before,
            Shape::Spaced => !self.is_defined(row),
            Shape::SetOff | Shape::Heading => row.rest.trim_start().starts_with([',', ';']),
        }
    }

    /// Whether the text after a space is a definition, and not the rest of a phrase.
    #[inline]
    fn is_defined(&self, row: &CutRow<'_>) -> bool {
        let follows_capitals = || {
            self.case == LetterCase::Upper
                && LetterCase::of(row.entry) == LetterCase::Upper
                && LetterCase::of(row.rest) != LetterCase::Upper
        };
        let is_defined_phrase = || ["\t", ": ", " - "].iter().any(|gap| row.rest.contains(gap));
        self.are_most_spaced
            || self.are_most_tagged && row.has_tag()
            || (row.opens_definition() || follows_capitals()) && !is_defined_phrase()
    }
}
