//! Rule 5: a list is refused if its words may be somewhere else than at the start of its rows.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    Column, WordListError,
    list_sheet::{ListSheet, Pick, words_in},
    most,
    row::{CutRow, Shape, has_letter, is_letters},
};

/// A refusal looks for the words in this many columns, and names at most three of them.
const COLUMNS: usize = 12;

/// Text of this many words with none repeated is more words of the list, and not definitions.
const UNREPEATED_WORDS: usize = 40;

/// `runs_on` says that the fields between commas look like more words, and `has_count` that the
/// list begins with the number of its words.
pub fn check(
    sheet: &ListSheet<'_, '_>,
    runs_on: bool,
    has_count: bool,
) -> Result<(), WordListError> {
    let rows = &sheet.sample[..];
    // Hunspell files begin with a count, so fewer flags are proof enough where there is one.
    let with_flags = rows.iter().filter(|row| has_hunspell_flags(row)).count();
    if with_flags * if has_count { 4 } else { 2 } > rows.len() {
        return Err(WordListError::Hunspell);
    }
    let with_text = Vec::from_iter(rows.iter().filter(|row| row.shape != Shape::Bare));
    let first_words = Vec::from_iter(with_text.iter().map(|row| row.entry));
    let (doubt, may_all_be_words) = if 2 * with_text.len() > rows.len() && are_labels(&first_words)
    {
        ("seems to begin with a label, and not with a word", false)
    } else if first_column_has_gaps(sheet) {
        ("seems to be columns, of which the first is not always filled", false)
    } else if most(rows, has_several_words_set_off) || runs_on && are_full_columns(rows) {
        ("may be several words, or columns, of which one has the words", true)
    } else if is_grid_between_spaces(rows) {
        ("may be several words, or a word and its definition", true)
    } else {
        return Ok(());
    };
    let example = with_text.first().copied().unwrap_or(&rows[0]).line.cite();
    let mut columns = columns_with_words(sheet);
    columns.extend(may_all_be_words.then_some(Column::All));
    Err(WordListError::ambiguous(format!("{example} {doubt}"), columns))
}

/// Whether the entry has flags after a slash, as in `lake/SM`.
fn has_hunspell_flags(row: &CutRow<'_>) -> bool {
    row.entry.split_once('/').is_some_and(|(_, flags)| !flags.is_empty())
}

/// Whether about half of `texts` or more are repeats. Labels such as `noun` are, and words are not.
pub fn are_labels<T: Ord>(texts: &[T]) -> bool {
    texts.len() > 1 && 2 * BTreeSet::from_iter(texts).len() < texts.len() + 2
}

/// Whether the first column is only partly filled, and the second has words. Study lists look so,
/// with the letters that can go before each word in the first column.
fn first_column_has_gaps(sheet: &ListSheet<'_, '_>) -> bool {
    let most_have_word_second = || {
        let words =
            sheet.first_cells(Pick::Place(1)).into_iter().filter(|cell| words_in(cell) == 1);
        2 * words.count() > sheet.sample.len()
    };
    let is_gap =
        |row: &CutRow<'_>| row.line.text.trim_start_matches(' ').starts_with(sheet.grid.separator);
    sheet.sample.iter().any(is_gap)
        && !sheet.first_cells(Pick::Place(0)).is_empty()
        && most_have_word_second()
}

/// Whether the entry is a label with several words after it, as in `Animals: cat, dog`.
fn has_several_words_set_off(row: &CutRow<'_>) -> bool {
    row.rest.trim_start_matches(' ').strip_prefix([':', '\t', '|']).is_some_and(|list| {
        let mut pieces = list.trim_end_matches('.').split([',', '\t', '|']).map(str::trim);
        pieces.clone().count() > 1 && pieces.all(is_letters)
    })
}

/// Whether the rows are two or three columns, which may be words and their translations.
fn are_full_columns(rows: &[CutRow<'_>]) -> bool {
    let widths = Vec::from_iter(rows.iter().map(|row| 1 + row.fields().count()));
    rows.len() > 1 && (most(&widths, |&width| width == 2) || widths.iter().all(|&width| width == 3))
}

/// Whether most rows go on with two or more words, of which none is repeated, and are either all
/// of one width or too many to be definitions.
fn is_grid_between_spaces(rows: &[CutRow<'_>]) -> bool {
    let spaced = rows.iter().filter(|row| row.rest.starts_with(' '));
    let beside = Vec::from_iter(spaced.map(|row| Vec::from_iter(row.rest.split_whitespace())));
    let Some((last, others)) = beside.split_last() else { return false };
    let (words, width) = (beside.concat(), beside[0].len());
    let is_even = last.len() <= width
        && others.iter().all(|row| row.len() == width)
        && !most(rows, CutRow::opens_definition);
    let mut seen = BTreeSet::new();
    2 * beside.len() > rows.len()
        && words.len() > beside.len()
        && (is_even || words.len() >= UNREPEATED_WORDS)
        && words.iter().all(|word| is_letters(word) && seen.insert(word))
}

/// The columns that have words in three rows of four, and are no labels. The one with most words
/// comes first.
fn columns_with_words(sheet: &ListSheet<'_, '_>) -> Vec<Column> {
    let (rows, grid) = (&sheet.sample, sheet.grid);
    // In a list of `name=value` pairs, the first row often describes the file.
    let pairs = grid.cells(rows[rows.len() - 1].line.text).take(COLUMNS);
    let names = pairs.filter_map(|cell| Some(Column::Named(cell.split_once('=')?.0.to_owned())));
    let mut found = Vec::new();
    for column in names.chain((0..COLUMNS).map(Column::at)) {
        let mut cells = sheet.first_cells(Pick::of(&column));
        cells.retain(|cell| words_in(cell) > 0);
        if 4 * cells.len() >= 3 * rows.len() && !are_labels(&cells) {
            found.push((cells.iter().map(|cell| words_in(cell)).sum::<usize>(), column));
        }
    }
    found.sort_by_key(|&(words, _)| Reverse(words));
    if found.is_empty() {
        let first_text = grid.cells(rows[0].line.text).position(|cell| has_letter(&cell));
        return vec![Column::at(first_text.unwrap_or(0))];
    }
    found.into_iter().take(3).map(|(_, column)| column).collect()
}
