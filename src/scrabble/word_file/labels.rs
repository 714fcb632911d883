//! Lists whose rows begin with a label and not with a word, as `noun⇥lake`, `word=lake,f=90` and
//! `Animals: cat, dog` do. To read the first word of each row would give only the labels.

use std::collections::BTreeSet;

use super::{
    commas::has_several_words,
    error::Doubt,
    row::{Case, Parts, words},
    sample::{Sample, are_labels, most},
};
use crate::text::Line;

/// A list with more kinds of row than this, one for each letter, is a dictionary.
const MAX_LABELS: usize = 26;

/// With more rows than this, capitalised words before synonyms are a thesaurus.
const MAX_CATEGORIES: usize = 12;

/// # Errors
/// If the rows begin with labels.
pub fn check<'a>(sample: &Sample<'a>) -> Result<(), Doubt<'a>> {
    let labelled = Vec::from_iter(sample.rows.iter().filter_map(|(line, parts)| {
        let gap = parts.gap().filter(|gap| ['\t', '|', ':', '=', ',', ';'].contains(gap))?;
        Some(Labelled {
            line: *line,
            label: parts.entry,
            gap,
            rest: parts.after.split_once(gap)?.1,
        })
    }));
    let kinds = BTreeSet::from_iter(labelled.iter().map(|row| row.label)).len();
    if !sample.is_most(labelled.len()) || kinds > MAX_LABELS {
        Ok(())
    } else if are_records(&labelled) || are_categories(&labelled) {
        Err(Doubt::Labels(labelled[0].line))
    } else {
        Ok(())
    }
}

/// A row that has a separator after its first field.
struct Labelled<'a> {
    line: Line<'a>,
    label: &'a str,
    gap: char,
    rest: &'a str,
}

/// Whether the first fields repeat, and single words that do not repeat come next. In a dictionary
/// with a row for each sense, definitions or labels come next.
fn are_records(rows: &[Labelled<'_>]) -> bool {
    let next_fields = rows.iter().filter_map(|row| Parts::of(row.rest));
    let next_words = next_fields.filter(|next| next.spaced().is_none()).map(|next| next.entry);
    let next_words = Vec::from_iter(next_words);
    let has_keys = most(rows, |row| row.line.text.matches('=').count() > 1);
    are_labels(&Vec::from_iter(rows.iter().map(|row| row.label)))
        && (has_keys || 2 * next_words.len() > rows.len() && !are_labels(&next_words))
}

/// Whether a heading comes before each row of words. A thesaurus has the same shape, but its
/// entries are in the case of their synonyms or in capitals, and it is longer than it is wide.
fn are_categories(rows: &[Labelled<'_>]) -> bool {
    let is_list = |row: &Labelled<'_>| !matches!(row.gap, ',' | ';') && has_several_words(row.rest);
    let is_heading = |row: &Labelled<'_>| {
        let is_letter = row.label.chars().count() == 1;
        is_letter || Case::of(row.label) == Case::Mixed && rows.len() <= MAX_CATEGORIES
    };
    let word_count: usize = rows.iter().map(|row| words(row.rest).count()).sum();
    let is_wider_than_long = word_count > rows.len() * rows.len();
    most(rows, is_list) && (most(rows, is_heading) || is_wider_than_long)
}
