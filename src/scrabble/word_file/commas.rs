//! The first question about a list: are the fields after commas more words?
//!
//! `lake,break,raking` is three words, but `lake,noun,rare` is one. Semicolons count as commas.

use std::borrow::Cow;

use super::{
    error::Doubt,
    row::{Case, Mark, Parts, has_letter},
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

/// The first test that fits gives the answer.
///
/// # Errors
/// If the list could as well be read either way.
pub fn ask<'a>(sample: &Sample<'a>) -> Result<AfterCommas, Doubt<'a>> {
    let columns = SplitRows::of(sample, COLUMN_GAPS);
    if columns.may_all_hold_words() {
        return Err(Doubt::WordsOrColumns(columns.rows[0].line));
    }
    let split = SplitRows::of(sample, COMMAS);
    if !split.are_mostly_single_words() {
        Ok(AfterCommas::Remarks)
    } else if sample.len() == 1 {
        Ok(AfterCommas::SurelyWords)
    } else if split.have_remarks_after_capitals() {
        Ok(AfterCommas::Remarks)
    } else if split.are_alphabetical() {
        Ok(AfterCommas::SurelyWords)
    } else if are_labels(&split.later_fields()) {
        Ok(AfterCommas::Remarks)
    } else if split.have_column_of_labels() {
        Err(Doubt::Records(split.rows[0].line))
    } else if split.most_have(|words| words == 2) && !split.look_wrapped() {
        Err(Doubt::WordsOrColumns(split.rows[0].line))
    } else if split.all_end_in_commas() {
        Ok(AfterCommas::SurelyWords)
    } else {
        Ok(AfterCommas::LikelyWords)
    }
}

/// The fields of a row whose entry is followed by a comma and then by more text.
pub fn fields<'a>(row: &'a str, parts: &Parts<'a>) -> Option<Cells<'a>> {
    fields_between(row, parts, COMMAS)
}

fn fields_between<'a>(row: &'a str, parts: &Parts<'a>, separators: [char; 2]) -> Option<Cells<'a>> {
    let (before_separator, rest) = parts.after.split_at(parts.after.find(separators)?);
    // In `lake - pool, pond` and `lake a pool, or pond`, the comma is part of a definition.
    let is_in_definition = has_letter(before_separator)
        || parts.spaced().is_some_and(|spaced| spaced.is_surely_defined());
    if is_in_definition || !has_letter(rest) {
        return None;
    }
    Some(Cells::new(split_comment(row).0, rest.chars().next()?))
}

/// A comment at the end of a row may have commas of its own.
pub fn split_comment(row: &str) -> (&str, &str) {
    let mut signs = memchr::memchr2_iter(b'#', b'/', row.as_bytes());
    let start = signs.find(|&place| {
        let (before, rest) = row.split_at(place);
        before.ends_with([' ', '\t']) && (rest.starts_with("# ") || rest.starts_with("//"))
    });
    row.split_at(start.unwrap_or(row.len()))
}

/// A row of words between commas may end as a sentence does. The stop of `etc.` is its own.
pub fn without_full_stop(row: &str) -> &str {
    let stopped = row.trim_end().strip_suffix('.');
    let ends_in_etc = |text: &str| text.rsplit([' ', ',', ';']).next().is_some_and(is_etc);
    stopped.filter(|text| !ends_in_etc(text)).unwrap_or(row)
}

fn is_etc(word: &str) -> bool {
    word.eq_ignore_ascii_case("etc")
}

/// Whether `text` is mostly single words between commas.
pub fn has_several_words(text: &str) -> bool {
    let text = without_full_stop(text);
    let fields = Parts::of(text).and_then(|parts| fields(text, &parts));
    most(&Vec::from_iter(fields.into_iter().flatten()), |field| is_single_word(field))
}

/// One word, with at most a bullet or a number beside it. `n.` is none.
pub fn is_single_word(field: &str) -> bool {
    Parts::of(field).is_some_and(|parts| {
        let is_in_word = |c: char| c.is_alphabetic() || matches!(c, '\'' | '-');
        let is_abbreviation = parts.mark_after() == Some(Mark::PunctuationAfter);
        parts.entry.chars().all(is_in_word) && !has_letter(parts.after) && !is_abbreviation
    })
}

/// A row that has separators after its entry.
struct SplitRow<'a> {
    line: Line<'a>,
    /// Its fields from the entry on, without the empty ones.
    fields: Vec<Cow<'a, str>>,
    /// How many fields it has in all.
    width: usize,
    entry_has_space: bool,
}

impl SplitRow<'_> {
    fn word_count(&self) -> usize {
        self.fields.iter().filter(|field| has_letter(field)).count()
    }
}

/// Those rows of a sample that have separators after their entries.
struct SplitRows<'s, 'a> {
    sample: &'s Sample<'a>,
    rows: Vec<SplitRow<'a>>,
}

impl<'s, 'a> SplitRows<'s, 'a> {
    fn of(sample: &'s Sample<'a>, separators: [char; 2]) -> Self {
        let rows = sample.rows.iter().filter_map(|&(line, ref parts)| {
            let is_last = line.number == sample.last_line;
            let text = if is_last { without_full_stop(line.text) } else { line.text };
            let cells = fields_between(text, parts, separators)?;
            let from_entry = cells.clone().skip_while(|field| !has_letter(field));
            let fields = Vec::from_iter(from_entry.filter(|field| !field.is_empty()));
            let entry_has_space = parts.spaced().is_some();
            Some(SplitRow { line, fields, width: cells.count(), entry_has_space })
        });
        Self { sample, rows: rows.collect() }
    }

    /// The fields after the entries.
    fn later_fields(&self) -> Vec<&str> {
        self.rows.iter().flat_map(|row| row.fields.iter().skip(1)).map(|field| &**field).collect()
    }

    /// Whether most of the later fields are single words. Definitions with commas in them can pass
    /// that test, as `ox big cow, bull` does. So it must still hold when the entries of these rows
    /// are counted in, and when those of all rows are.
    fn are_mostly_single_words(&self) -> bool {
        let later = self.later_fields();
        let single_later = later.iter().filter(|field| is_single_word(field)).count();
        let holds_with = |entries: usize, spaced_entries: usize| {
            let single_words = single_later + entries - spaced_entries;
            2 * single_words > later.len() + entries
        };
        let spaced_here = self.rows.iter().filter(|row| row.entry_has_space).count();
        let spaced_in_all = self.sample.rows.iter().filter_map(|(_, parts)| parts.spaced()).count();
        holds_with(0, 0)
            && holds_with(self.rows.len(), spaced_here)
            && holds_with(self.sample.len(), spaced_in_all)
    }

    /// As in `LAKE,pool`.
    fn have_remarks_after_capitals(&self) -> bool {
        let is_in_capitals = |field: &str| Case::of(field) == Case::Upper;
        most(&self.rows, |row| row.fields.first().is_some_and(|entry| is_in_capitals(entry)))
            && !most(&self.later_fields(), |field| is_in_capitals(field))
    }

    /// A few rows can be in order by chance, so half of the rows must have separators.
    fn are_alphabetical(&self) -> bool {
        2 * self.rows.len() >= self.sample.len() && self.sample.is_alphabetical()
    }

    /// Whether most rows have a label, such as `noun`, at the same place.
    fn have_column_of_labels(&self) -> bool {
        let columns = (0..)
            .map(|place| Vec::from_iter(self.rows.iter().filter_map(|row| row.fields.get(place))));
        columns
            .take_while(|column| self.sample.is_most(column.len()))
            .any(|column| most(&column, |field| has_letter(field)) && are_labels(&column))
    }

    /// Whether most rows of the list have a number of words that passes the test.
    fn most_have(&self, test: impl Fn(usize) -> bool) -> bool {
        self.sample.is_most(self.rows.iter().filter(|row| test(row.word_count())).count())
    }

    /// Whether rows of mostly two words look like one long line that was wrapped, and not like two
    /// columns.
    fn look_wrapped(&self) -> bool {
        let longer_rows = self.rows.iter().filter(|row| row.word_count() > 2).count();
        let has_space_after_comma =
            |row: &SplitRow<'_>| row.line.text.contains(", ") || row.line.text.contains("; ");
        // A spreadsheet puts no space after a comma, and none at the end of every row.
        let look_typed = most(&self.rows, has_space_after_comma) || self.all_end_in_commas();
        let many_are_longer = 4 * longer_rows >= self.rows.len();
        self.only_last_is_short() || many_are_longer || longer_rows > 0 && look_typed
    }

    fn only_last_is_short(&self) -> bool {
        let [earlier @ .., last] = &self.rows[..] else { return false };
        let full_width = self.rows[0].width;
        let rows_without_commas = self.sample.len() - self.rows.len();
        let ends_short = match rows_without_commas {
            0 => last.width < full_width,
            1 => last.width == full_width && self.sample.last_line > last.line.number,
            _ => false,
        };
        ends_short && earlier.iter().all(|row| row.width == full_width)
    }

    fn all_end_in_commas(&self) -> bool {
        self.rows.iter().all(|row| row.line.text.trim_end().ends_with(COMMAS))
    }

    /// Whether every column may hold words of the list. Two columns that are not in order are
    /// taken as words and their meanings.
    fn may_all_hold_words(&self) -> bool {
        let have_labels = are_labels(&self.later_fields()) || self.have_column_of_labels();
        let are_remarks = have_labels || self.have_remarks_after_capitals();
        self.are_mostly_single_words()
            && !are_remarks
            && (self.most_have(|words| words > 2) || self.are_alphabetical())
    }
}
