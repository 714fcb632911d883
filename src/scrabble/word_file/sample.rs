//! The rows of a list that its questions are answered from.

use std::collections::BTreeSet;

use super::row::{Parts, is_content, words};
use crate::text::{Cursor, Line};

/// This many rows that are more than a bare word are enough to judge a list by.
pub const SAMPLE_ROWS: usize = 1000;

/// This many words are enough to show that a list is in alphabetical order.
const ORDERED_WORDS: usize = 5000;

pub struct Sample<'a> {
    /// The rows that have more than a bare word, each cut short if need be.
    pub rows: Vec<(Line<'a>, Parts<'a>)>,
    /// How many bare words came among them.
    bare_words: usize,
    /// The number of the line on which the last row began.
    pub last_line: usize,
    /// Where the sample began.
    start: Cursor<'a>,
}

impl<'a> Sample<'a> {
    pub const fn starting_at(start: Cursor<'a>) -> Self {
        Self { rows: Vec::new(), bare_words: 0, last_line: 0, start }
    }

    pub fn push(&mut self, row: Line<'a>) {
        let row = row.start();
        self.last_line = row.number;
        self.rows.extend(Parts::of(row.text).map(|parts| (row, parts)));
    }

    pub const fn count_bare_word(&mut self, line: usize) {
        self.bare_words += 1;
        self.last_line = line;
    }

    pub const fn len(&self) -> usize {
        self.bare_words + self.rows.len()
    }

    /// Whether `count` is over half of the rows.
    pub const fn is_most(&self, count: usize) -> bool {
        2 * count > self.len()
    }

    /// Whether all the words are in alphabetical order, from row to row and along each row.
    pub fn is_alphabetical(&self) -> bool {
        is_alphabetical(self.start.clone())
    }
}

pub fn is_alphabetical<'a>(rows: impl Iterator<Item = Line<'a>>) -> bool {
    let words = rows.filter(|row| is_content(row.text)).flat_map(|row| words(row.text));
    words.take(ORDERED_WORDS).is_sorted_by_key(str::to_uppercase)
}

/// Whether over half of `items` pass the test.
pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}

/// Whether over a third of `texts` are repeats. Labels such as `noun` are, and words are not.
pub fn are_labels<T: Ord>(texts: &[T]) -> bool {
    let repeats = texts.len() - BTreeSet::from_iter(texts).len();
    3 * repeats > texts.len()
}
