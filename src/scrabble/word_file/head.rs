//! What stands above the entries: a count, a header or a title.

use super::{
    Column, WordListError,
    layout::Fields,
    row::{Case, Parts, ascend, has_letter, is_one_of, tokens},
};
use crate::text::{Cells, Line, SEPARATORS, excerpt, is_padding, trim_padding};

/// How far down a count, a header or program source is looked for.
pub const TOP_ROWS: usize = 12;

/// A number alone, above the first lone word.
pub fn find_count(sample: &[Line<'_>]) -> Option<usize> {
    let top = sample.iter().take(TOP_ROWS).map(|row| trim_padding(row.text));
    // Lower down, `1,200` is likelier to be a number and its frequency.
    let is_count = |(place, row): (usize, &str)| {
        (row == "0" || !row.starts_with('0'))
            && row.chars().all(|c| c.is_ascii_digit() || place == 0 && is_padding(c))
    };
    top.take_while(|row| tokens(row).count() != 1).enumerate().position(is_count)
}

/// The row that names the column asked for, or else one that says `word` above rows like it.
pub fn find_header(
    sample: &[Line<'_>],
    column: Option<&Column>,
) -> Result<Option<(usize, Fields)>, WordListError> {
    let spaces = matches!(column, Some(Column::Named(_))).then_some(' ');
    for mut cells in SEPARATORS.into_iter().chain(spaces).map(Cells::new) {
        for (place, row) in sample.iter().enumerate().take(TOP_ROWS) {
            let width = cells.split(row.text).iter().count();
            let says_word = cells.position("word").or(cells.position("words"));
            let (above, below) = (&sample[..place], &sample[place + 1..]);
            let mut heads_a_table = || {
                let like_it =
                    below.iter().filter(|row| cells.split(row.text).iter().count() == width);
                let is_common = 2 * like_it.count() >= below.len().max(1);
                let is_full = |row: &Line<'_>| {
                    cells.split(row.text).iter().filter(|c| has_letter(c)).count() == width
                };
                width > 1 && is_common && !above.iter().any(is_full) && !ascend(&sample[place..])
            };
            let found = match column {
                None => says_word.filter(|_| heads_a_table()),
                Some(Column::Number(n)) => {
                    says_word.filter(|c| c + 1 == n.get() && heads_a_table())
                }
                Some(Column::Named(name)) => cells.position(name),
                Some(Column::All) => None,
            };
            if found.is_some() {
                return Ok(Some((place, (cells, found))));
            }
        }
    }
    match column {
        Some(Column::Named(name)) => Err(WordListError::NoSuchColumn(excerpt(name))),
        _ => Ok(None),
    }
}

/// Whether the first row alone has no number before it, or has text where the rest have a number.
pub fn lacks_number(sample: &[Line<'_>]) -> bool {
    let [first, below @ ..] = sample else { return false };
    let (first, others) = (Parts::of(first.text), || below.iter().map(|row| Parts::of(row.text)));
    below.len() > 1
        && (first.before.is_none() && others().all(|row| row.before.is_some())
            || first.rest.is_some()
                && others().all(|row| row.after.is_some() && row.rest.is_none()))
}

/// Rows of several words are left out anyway. This finds a title that could pass for an entry.
pub fn begins_with_title(sample: &[Line<'_>]) -> bool {
    let [title, below @ ..] = sample else { return false };
    let [next, _, ..] = below else { return false };
    let first = Parts::of(title.text);
    let case = Case::of(first.word);

    let is_underlined = next.text.len() >= 3 && next.text.chars().all(|c| "=-_*~".contains(c));
    let has_own_case = below.iter().all(|row| Case::of(Parts::of(row.text).word) != case);
    let is_set_off = next.number > title.number + 1
        || first.rest.is_some() && tokens(title.text).all(|token| Case::of(token) == case);
    let says = |names| tokens(title.text).any(|token| is_one_of(token, names));
    let names_the_list = match first.rest {
        // Alone, WORD may be the first entry of a list in alphabetical order.
        None => says(&["word", "words"]) && (has_own_case || !ascend(&sample[..2])),
        Some(_) => first.separator().is_none() && says(&["words", "list"]),
    };
    is_underlined || has_own_case && is_set_off || names_the_list
}
