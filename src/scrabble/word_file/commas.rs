//! The first question about a list: are the fields after commas more words?

use std::borrow::Cow;

use super::{
    WordListError,
    row::{Case, Parts, has_letter},
    sample::{Sample, are_labels, most},
};
use crate::text::{Cells, Line};

const COMMAS: [char; 2] = [',', ';'];

/// Spreadsheets and tables put these between columns.
const COLUMN_GAPS: [char; 2] = ['\t', '|'];

/// What follows the commas of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterCommas {
    /// Numbers, labels or definitions.
    Remarks,
    /// More words, and the layout leaves no doubt of it.
    SurelyWords,
    /// More words, though they could be columns of something else.
    LikelyWords,
}

/// # Errors
/// If the list could as well be read either way.
pub fn ask(sample: &Sample<'_>) -> Result<AfterCommas, WordListError> {
    let columns = Runs::in_sample(sample, COLUMN_GAPS);
    if columns.is_grid() {
        return Err(columns.ambiguity());
    }
    let runs = Runs::in_sample(sample, COMMAS);
    if !runs.are_single_words() {
        return Ok(AfterCommas::Remarks);
    }
    if sample.len() == 1 {
        return Ok(AfterCommas::SurelyWords);
    }
    if runs.are_lower_after_capitals() {
        return Ok(AfterCommas::Remarks);
    }
    if runs.are_alphabetical() {
        return Ok(AfterCommas::SurelyWords);
    }
    if are_labels(&runs.later()) {
        return Ok(AfterCommas::Remarks);
    }
    if runs.most_have(|width| width == 2) && !runs.are_wrapped() {
        return Err(runs.ambiguity());
    }
    Ok(if runs.end_in_commas() { AfterCommas::SurelyWords } else { AfterCommas::LikelyWords })
}

/// The fields of a row whose entry is followed by a comma and then by more text.
pub fn fields<'a>(row: &'a str, parts: &Parts<'a>) -> Option<Cells<'a>> {
    fields_between(row, parts, COMMAS)
}

fn fields_between<'a>(row: &'a str, parts: &Parts<'a>, separators: [char; 2]) -> Option<Cells<'a>> {
    let (between, rest) = parts.after.split_at(parts.after.find(separators)?);
    // In `lake - pool, pond` and `lake a pool, or pond`, the comma is part of a definition.
    let is_defined = has_letter(between) || parts.spaced().is_some_and(|s| s.is_surely_defined());
    if is_defined || !has_letter(rest) {
        return None;
    }
    Some(Cells::new(split_comment(row).0, rest.chars().next()?))
}

/// A comment at the end of a row may have commas of its own.
pub fn split_comment(row: &str) -> (&str, &str) {
    let mut signs = memchr::memchr2_iter(b'#', b'/', row.as_bytes());
    let start = signs.find(|&place| {
        let rest = &row[place..];
        row[..place].ends_with([' ', '\t']) && (rest.starts_with("# ") || rest.starts_with("//"))
    });
    row.split_at(start.unwrap_or(row.len()))
}

/// A row that has separators, and its fields from the entry on, without the empty ones.
struct Run<'a> {
    row: Line<'a>,
    fields: Vec<Cow<'a, str>>,
    /// How many fields it has, the empty ones included.
    cells: usize,
    /// Whether its entry has a space in it.
    begins_spaced: bool,
}

impl Run<'_> {
    fn words(&self) -> usize {
        self.fields.iter().filter(|field| has_letter(field)).count()
    }
}

struct Runs<'s, 'a> {
    sample: &'s Sample<'a>,
    runs: Vec<Run<'a>>,
}

impl<'s, 'a> Runs<'s, 'a> {
    fn in_sample(sample: &'s Sample<'a>, separators: [char; 2]) -> Self {
        let runs = sample.rows.iter().filter_map(|&(row, ref parts)| {
            let cells = fields_between(row.text, parts, separators)?;
            let from_entry = cells.clone().skip_while(|field| !has_letter(field));
            let fields = Vec::from_iter(from_entry.filter(|field| !field.is_empty()));
            Some(Run { row, fields, cells: cells.count(), begins_spaced: parts.spaced().is_some() })
        });
        Self { sample, runs: runs.collect() }
    }

    /// The fields after the entries.
    fn later(&self) -> Vec<&str> {
        self.runs.iter().flat_map(|run| run.fields.iter().skip(1)).map(|field| &**field).collect()
    }

    /// Whether single words are most of the later fields, most of the rows that have those, and
    /// most of the list. Definitions with commas in them fail one of the three.
    fn are_single_words(&self) -> bool {
        let later = self.later();
        let single = later.iter().filter(|field| is_single_word(field)).count();
        let are_most_with =
            |entries: usize, spaced: usize| 2 * (single + entries - spaced) > later.len() + entries;
        let spaced_in_runs = self.runs.iter().filter(|run| run.begins_spaced).count();
        let spaced = self.sample.rows.iter().filter(|(_, parts)| parts.spaced().is_some()).count();
        are_most_with(0, 0)
            && are_most_with(self.runs.len(), spaced_in_runs)
            && are_most_with(self.sample.len(), spaced)
    }

    fn are_lower_after_capitals(&self) -> bool {
        let has_headword =
            |run: &Run<'_>| run.fields.first().is_some_and(|f| Case::of(f) == Case::Upper);
        most(&self.runs, has_headword)
            && !most(&self.later(), |field| Case::of(field) == Case::Upper)
    }

    /// A few rows can be in order by chance, so half of the rows must have separators.
    fn are_alphabetical(&self) -> bool {
        2 * self.runs.len() >= self.sample.len() && self.sample.is_alphabetical()
    }

    /// Whether most rows of the list have a number of words that passes the test.
    fn most_have(&self, test: impl Fn(usize) -> bool) -> bool {
        self.sample.is_most(self.runs.iter().filter(|run| test(run.words())).count())
    }

    /// Whether rows of mostly two words look like one long line that was wrapped: only the last is
    /// short, or a quarter are longer, or any is longer and the commas are as people type them.
    fn are_wrapped(&self) -> bool {
        let [full @ .., last] = &self.runs[..] else { return false };
        let uneven =
            |runs: &[Run<'_>]| runs.iter().filter(|run| run.cells != self.runs[0].cells).count();
        let ends_short = match self.sample.len() - self.runs.len() {
            0 => uneven(full) == 0 && last.cells < self.runs[0].cells,
            1 => uneven(&self.runs) == 0 && self.sample.last_line > last.row.number,
            _ => false,
        };
        let longer = self.runs.iter().filter(|run| run.words() > 2).count();
        let is_typed =
            most(&self.runs, |run| run.row.text.contains(", ") || run.row.text.contains("; "));
        ends_short
            || 4 * longer >= self.runs.len()
            || longer > 0 && (is_typed || self.end_in_commas())
    }

    fn end_in_commas(&self) -> bool {
        self.runs.iter().all(|run| run.row.text.trim_end().ends_with(COMMAS))
    }

    /// Whether every column may hold words of the list.
    fn is_grid(&self) -> bool {
        self.are_single_words()
            && !self.are_lower_after_capitals()
            && !are_labels(&self.later())
            && (self.most_have(|width| width > 2) || self.are_alphabetical())
    }

    fn ambiguity(&self) -> WordListError {
        WordListError::several_words(self.runs[0].row, "columns, of which one has the words")
    }
}

/// One word, with at most a bullet or a number beside it.
pub fn is_single_word(field: &str) -> bool {
    Parts::of(field).is_some_and(|parts| {
        let is_in_word = |c: char| c.is_alphabetic() || matches!(c, '\'' | '-');
        parts.entry.chars().all(is_in_word) && !has_letter(parts.after)
    })
}
