//! Where a file keeps its words, going by its first rows.

use std::collections::BTreeSet;

use super::{
    Column, WordListError,
    row::{self, Case, Definitions, Mark, Parts, Trim, has_letter, is_one_of, tokens},
};
use crate::text::{Cells, Line, SEPARATORS, excerpt, is_padding, trim_padding};

/// How far down a count, a header or program source is looked for.
pub const TOP_ROWS: usize = 12;

/// How rows are split, and which column has the words: `None` if all do.
type Fields = (Cells, Option<usize>);

type Result<T> = std::result::Result<T, WordListError>;

pub struct Layout<'a> {
    /// The rows above the entries, and the number of entries that one of them claims.
    pub titles: Vec<Line<'a>>,
    pub count: Option<String>,
    /// The number of the line on which the entries begin.
    pub body: usize,
    /// `None` if each row is one entry.
    pub fields: Option<Fields>,
    pub trim: Trim,
}

impl<'a> Layout<'a> {
    pub fn of(sample: &[Line<'a>], column: Option<&Column>) -> Result<Self> {
        let (header, count) = (find_header(sample, column)?, find_count(sample));
        let last_of_head = header.as_ref().map(|header| header.0).or(count);
        let has_title = lacks_number(sample) || column.is_none() && begins_with_title(sample);
        let (head, rows) = sample.split_at(last_of_head.map_or(has_title.into(), |last| last + 1));
        let rows: Vec<_> = rows.iter().filter(|row| has_letter(row.text)).copied().collect();

        let asked_for_header = matches!(column, Some(Column::Named(_)));
        let mut layout = Self {
            titles: head[..head.len() - usize::from(asked_for_header)].to_vec(),
            count: count.map(|row| sample[row].text.matches(char::is_numeric).collect()),
            body: head.last().map_or(1, |row| row.number + 1),
            fields: header.map(|header| header.1),
            trim: Trim::default(),
        };
        if layout.fields.is_none() {
            layout.fields = match column {
                Some(column) => Some(given_fields(&rows, column)?),
                None => find_fields(&rows)?,
            };
        }
        layout.trim = match &mut layout.fields {
            Some(fields) => usual_trim(&entries(&rows, fields)),
            None => trim_of_rows(&rows)?,
        };
        Ok(layout)
    }
}

fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}

/// A number alone, above the first lone word.
fn find_count(sample: &[Line<'_>]) -> Option<usize> {
    let top = sample.iter().take(TOP_ROWS).map(|row| trim_padding(row.text));
    // Lower down, `1,200` is likelier to be a number and its frequency.
    let is_count = |(place, row): (usize, &str)| {
        (row == "0" || !row.starts_with('0'))
            && row.chars().all(|c| c.is_ascii_digit() || place == 0 && is_padding(c))
    };
    top.take_while(|row| tokens(row).count() != 1).enumerate().position(is_count)
}

/// The row that names the column asked for, or else one that says `word` above rows like it.
fn find_header(sample: &[Line<'_>], column: Option<&Column>) -> Result<Option<(usize, Fields)>> {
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
fn lacks_number(sample: &[Line<'_>]) -> bool {
    let [first, below @ ..] = sample else { return false };
    let (first, others) = (Parts::of(first.text), || below.iter().map(|row| Parts::of(row.text)));
    below.len() > 1
        && (first.before.is_none() && others().all(|row| row.before.is_some())
            || first.rest.is_some()
                && others().all(|row| row.after.is_some() && row.rest.is_none()))
}

/// Rows of several words are left out anyway. This finds a title that could pass for an entry.
fn begins_with_title(sample: &[Line<'_>]) -> bool {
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

/// The separator that follows the first word in half of the rows or more, or else most words.
fn usual_separator(rows: &[Line<'_>]) -> Option<char> {
    let longer = rows.iter().map(|row| Parts::of(row.text)).filter(|row| row.rest.is_some());
    let longer: Vec<_> = longer.collect();
    let follows_first = |&separator: &char| {
        2 * longer.iter().filter(|row| row.separator() == Some(separator)).count()
            >= rows.len().max(1)
    };
    let follows_most = |&separator: &char| {
        let rests = longer.iter().filter(|row| !row.is_defined()).filter_map(|row| row.rest);
        let later_words = longer.iter().filter_map(|row| row.rest).flat_map(tokens).count();
        2 * rests.flat_map(|rest| rest.matches(separator)).count() > rows.len() + later_words
    };
    let first = row::SEPARATORS.into_iter().find(follows_first);
    first.or_else(|| [',', ';'].into_iter().find(follows_most))
}

fn given_fields(rows: &[Line<'_>], column: &Column) -> Result<Fields> {
    let is_spaced = most(rows, |row| trim_padding(row.text).contains(' '));
    let has = |&separator: &char| most(rows, |row| row.text.contains(separator));
    let separator = usual_separator(rows)
        .or(SEPARATORS.into_iter().find(has))
        .or(is_spaced.then_some(' '))
        .or(rows.iter().flat_map(|row| row.text.chars()).find(|c| SEPARATORS.contains(c)));
    let mut cells = Cells::new(separator.unwrap_or(','));
    let Column::Number(number) = column else { return Ok((cells, None)) };
    if !rows.iter().any(|row| cells.split(row.text).get(number.get() - 1).is_some_and(has_letter)) {
        return Err(WordListError::NoSuchColumn(number.to_string()));
    }
    Ok((cells, Some(number.get() - 1)))
}

fn find_fields(rows: &[Line<'_>]) -> Result<Option<Fields>> {
    let Some(separator) = usual_separator(rows) else { return Ok(None) };
    let mut cells = Cells::new(separator);
    let rows = &rows[rows.iter().position(|row| row.text.contains(separator)).unwrap_or(0)..];
    let (mut firsts, mut widths, mut later) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows {
        let is_headword = Case::of(Parts::of(row.text).word) == Case::Upper && rows.len() > 1;
        let mut filled = cells.split(row.text).iter().enumerate().filter(|cell| !cell.1.is_empty());
        firsts.extend(filled.find(|cell| has_letter(cell.1)).map(|cell| cell.0));
        let is_word = |cell: &str| {
            tokens(cell).count() == 1 && !(is_headword && Case::of(cell) != Case::Upper)
        };
        later.extend(filled.map(|(_, cell)| is_word(cell).then(|| cell.to_owned())));
        // A title or a footer says nothing of the width.
        if cells.get(1).is_some() || tokens(row.text).count() == 1 {
            widths.push(cells.iter().count());
        }
    }
    firsts.sort_unstable();
    if !most(&later, Option::is_some) {
        return Ok(Some((cells, firsts.get(firsts.len() / 2).copied())));
    }
    let is_ragged = widths.len() == 1 || widths.iter().any(|&width| width != widths[0]);
    // A column of kinds, such as `noun`, repeats itself as no list does.
    let is_varied =
        3 * BTreeSet::from_iter(later.iter().flatten()).len() > 2 * later.iter().flatten().count();
    match separator {
        ',' | ';' if is_ragged && is_varied || ascend(rows) => Ok(Some((cells, None))),
        ':' => Ok(Some((cells, Some(0)))),
        _ => Err(ambiguous(rows[0], "columns, of which one has the words (--column N)")),
    }
}

fn entries(rows: &[Line<'_>], (cells, column): &mut Fields) -> Vec<String> {
    let mut entries = Vec::new();
    for row in rows {
        let picked = cells.split(row.text).iter().skip(column.unwrap_or(0));
        let picked = picked.take(column.map_or(usize::MAX, |_| 1));
        entries.extend(picked.filter(|cell| has_letter(cell)).map(str::to_owned));
    }
    entries
}

/// One definition at either end is a title or a footer, and in a lower-case list it is a phrase.
fn usual_trim(entries: &[impl AsRef<str>]) -> Trim {
    let entries: Vec<_> = entries.iter().map(|entry| Parts::of(entry.as_ref())).collect();
    let usual = |mark: fn(&Parts<'_>) -> Option<Mark>| {
        // What most entries have is among the first few.
        let mut candidates = entries.iter().filter_map(mark).take(TOP_ROWS);
        candidates.find(|&candidate| most(&entries, |entry| mark(entry) == Some(candidate)))
    };
    let inner = entries.get(1..entries.len().saturating_sub(1)).unwrap_or_default();
    let has_headwords = most(&entries, |entry| Case::of(entry.word) == Case::Upper)
        && (inner.iter().any(Parts::is_defined) || most(&entries, Parts::is_defined));
    Trim {
        before: usual(|entry| entry.before),
        after: usual(|entry| entry.after.filter(|_| entry.rest.is_none())),
        definitions: if has_headwords { Definitions::AfterCapitals } else { Definitions::None },
    }
}

fn trim_of_rows(rows: &[Line<'_>]) -> Result<Trim> {
    let trim = usual_trim(&Vec::from_iter(rows.iter().map(|row| row.text)));
    let parts = rows.iter().map(|&row| (row, Parts::of(row.text)));
    let longer = Vec::from_iter(
        parts.filter(|(_, parts)| parts.rest.is_some() && !trim.leaves_one_word(parts)),
    );
    let words = rows.len() - longer.len();
    let definitions =
        if most(&longer, |(_, parts)| parts.is_punctuated() && parts.separator().is_none())
            && words < longer.len()
        {
            Definitions::Punctuated
        } else if 4 * words >= rows.len() {
            trim.definitions
        } else if rows.len() > 1
            && 10 * words < rows.len()
            && most(&longer, |(_, parts)| parts.has_running_text())
            && !ascend(rows)
        {
            Definitions::Any
        } else {
            let column = 1 + usize::from(trim.before.is_some());
            return Err(ambiguous(
                longer[0].0,
                &format!("a word and its definition (--column {column})"),
            ));
        };
    Ok(Trim { definitions, ..trim })
}

/// Whether all the words of the rows are in alphabetical order.
fn ascend(rows: &[Line<'_>]) -> bool {
    rows.iter().flat_map(|row| tokens(row.text)).is_sorted_by_key(str::to_uppercase)
}

fn ambiguous(row: Line<'_>, other_reading: &str) -> WordListError {
    let row = row.cite();
    WordListError::Ambiguous(format!(
        "{row} may be several words (--column all), or {other_reading}"
    ))
}
