//! Where a file keeps its words, going by its first rows.

use std::collections::BTreeSet;

use super::{
    Column, WordListError,
    head::{TOP_ROWS, begins_with_title, find_count, find_header, lacks_number},
    row::{self, Case, Definitions, Mark, Parts, Trim, ascend, has_letter, tokens},
};
use crate::text::{Cells, Line, SEPARATORS, trim_padding};

/// How rows are split, and which column has the words: `None` if all do.
pub type Fields = (Cells, Option<usize>);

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

fn ambiguous(row: Line<'_>, other_reading: &str) -> WordListError {
    let row = row.cite();
    WordListError::Ambiguous(format!(
        "{row} may be several words (--column all), or {other_reading}"
    ))
}
