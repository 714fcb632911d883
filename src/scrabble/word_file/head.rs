//! What stands above the words: titles, a count, a header.
//!
//! A title must not lend its first word to the list, and an entry with a definition looks much
//! like one. Where the signs do not settle which it is, the file is refused.

use super::{
    WordListError,
    case::Case,
    layout::Layout,
    row::{Row, Shape, ascend, is_one_of},
};
use crate::text::cells;

const MAX_ROWS: usize = 12;

const TITLE_WORDS: [&str; 5] = ["list", "wordlist", "words", "dictionary", "lexicon"];

const WORD_NAMES: [&str; 2] = ["word", "words"];

/// Beside a column called "word", one of these makes the row a header.
const COLUMN_NAMES: [&str; 12] = [
    "count",
    "definition",
    "freq",
    "frequency",
    "id",
    "length",
    "meaning",
    "notes",
    "points",
    "rank",
    "score",
    "value",
];

#[derive(Default)]
pub struct Head {
    /// How many rows it has, and the line on which it ends.
    pub rows: usize,
    pub last_line: u64,
    /// The first title, as a message cites it.
    pub title: Option<String>,
    /// The number of entries that the file claims, as it is written.
    pub count: Option<String>,
    /// Where a header says that the words are.
    pub word_column: Option<Layout>,
}

impl Head {
    pub fn find(sample: &[Row<'_>]) -> Result<Self, WordListError> {
        let mut head = Self::default();
        let titles = match head.find_last_row(sample) {
            Some(last) => {
                head.rows = last + 1;
                last
            }
            None => {
                while head.rows < sample.len().min(MAX_ROWS) && is_title(sample, head.rows)? {
                    head.rows += 1;
                }
                head.rows
            }
        };
        head.title = sample[..titles].first().map(Row::cite);
        head.last_line = sample[..head.rows].last().map_or(0, |row| row.number);
        Ok(head)
    }

    /// Looks for a count or a header above the first lone word. All above that is titles.
    fn find_last_row(&mut self, sample: &[Row<'_>]) -> Option<usize> {
        let is_lone_word = |row: &Row<'_>| {
            row.shape() == Shape::Alone && Case::of(row.first_token()) != Case::NotAWord
        };
        let head = sample.iter().take(MAX_ROWS).take_while(|row| !is_lone_word(row));
        head.enumerate().position(|(index, row)| {
            // Lower down, `1,200` is likelier to be a number and its frequency.
            let is_count = row.tokens().all(|token| token.iter().all(u8::is_ascii_digit))
                && (index == 0 || row.shape() == Shape::Alone);
            self.count = is_count.then(|| row.tokens().flatten().map(|&b| char::from(b)).collect());
            self.word_column = word_column(row, &sample[index + 1..]);
            is_count || self.word_column.is_some()
        })
    }
}

fn word_column(header: &Row<'_>, below: &[Row<'_>]) -> Option<Layout> {
    [b',', b';', b'\t'].into_iter().find_map(|separator| {
        let names = || cells(header.bytes, separator);
        let column = names().position(|name| is_one_of(name, &WORD_NAMES))?;
        let width = names().count();
        // A list between commas may hold any of these names, but as a few among many.
        let well_named = 4 * names().filter(|name| is_one_of(name, &COLUMN_NAMES)).count() >= width;
        let heads_a_table = width > 1
            && header.tokens().count() <= 2 * width
            && below.iter().all(|row| cells(row.bytes, separator).count() == width)
            && !ascend(below.iter().flat_map(Row::tokens));
        (well_named || heads_a_table).then_some(Layout::Column { separator, column })
    })
}

fn is_title(sample: &[Row<'_>], index: usize) -> Result<bool, WordListError> {
    let (row, below) = (&sample[index], &sample[index + 1..]);
    let (shape, case) = (row.shape(), Case::of(row.first_token()));
    if row.is_underline() || below.first().is_some_and(Row::is_underline) && below.len() > 1 {
        return Ok(true);
    }
    if below.is_empty() {
        return if shape == Shape::Spaced && case == Case::Mixed {
            Err(unsure(row))
        } else {
            Ok(false)
        };
    }
    // Rows that are surely entries, since more titles may come first.
    let first_alone = below.iter().position(|row| row.shape() == Shape::Alone);
    let body = &below[first_alone.unwrap_or(usize::MAX).min(below.len() / 2)..];
    let body_cases = || body.iter().map(|row| Case::of(row.first_token()));

    let double_spaced = body.len() > 1 && body.iter().rev().skip(1).all(|row| row.gap_below);
    let set_off = row.gap_below && !double_spaced;
    let odd_case = body_cases().all(|other| other != case);
    if shape == Shape::Alone {
        let one_case =
            body.len() > 1 && body_cases().all(|other| Some(other) == body_cases().next());
        let stands_out = set_off || is_one_of(row.first_token(), &WORD_NAMES);
        return Ok(case != Case::NotAWord && one_case && odd_case && stands_out);
    }
    if shape != Shape::Spaced && row.tokens().all(|token| Case::of(token) != Case::NotAWord) {
        // Words between commas, unless they are the names of columns.
        let capitalised = row.tokens().all(|token| Case::of(token) == Case::Mixed);
        let names_a_column = row.tokens().skip(1).any(|token| is_one_of(token, &COLUMN_NAMES))
            && below[0].bytes.iter().any(u8::is_ascii_digit);
        return Ok(odd_case && (set_off || capitalised) || names_a_column);
    }

    let named_list = row.tokens().any(|token| is_one_of(token, &TITLE_WORDS));
    let alike: Vec<_> = body.iter().filter(|row| row.shape() == shape).collect();
    if alike.is_empty() {
        return match set_off || odd_case || named_list {
            false if shape == Shape::Spaced => Err(unsure(row)),
            is_title => Ok(is_title),
        };
    }
    // Entries have this shape too, so it takes more to tell.
    let has_lower_case = |row: &Row<'_>| row.bytes.iter().any(u8::is_ascii_lowercase);
    let shouted =
        row.is_only_words() && !has_lower_case(row) && alike.into_iter().all(has_lower_case);
    let in_order = |rows: &[Row<'_>]| ascend(rows.iter().map(Row::first_token));
    let out_of_order = below.len() >= 5 && in_order(below) && !in_order(&sample[index..]);
    match [set_off, odd_case, named_list, shouted, out_of_order]
        .into_iter()
        .filter(|&sign| sign)
        .count()
    {
        2.. => Ok(true),
        _ if shouted || odd_case && case == Case::Mixed => Err(unsure(row)),
        _ => Ok(false),
    }
}

fn unsure(row: &Row<'_>) -> WordListError {
    WordListError::Ambiguous(format!(
        "{} may be a title or an entry; put # before a title, or leave the word alone on its line",
        row.cite()
    ))
}
