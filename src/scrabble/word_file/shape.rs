//! What a row looks like, so that a title or a footer can be told from the entries near it.

use super::{
    row::{Case, Parts, has_letter},
    sample::most,
};

/// Two rows of one list nearly always have the same shape, whatever their words are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// One word and nothing else.
    Bare,
    /// A word, a space and text that reads as its definition: `lake a pool`, `lake body of water`.
    Defined,
    /// Any other words with spaces between them.
    Phrase,
    /// A word with more round it: `3. lake`, `lake,12` or `lake - a pool`.
    Fields { has_prefix: bool, gap: Option<char>, has_text: bool, has_number: bool },
}

impl Shape {
    fn of(parts: &Parts<'_>) -> Self {
        match parts.spaced() {
            Some(spaced) if spaced.is_surely_defined() || spaced.has_small_word_inside() => {
                Self::Defined
            }
            Some(_) => Self::Phrase,
            None if parts.is_bare() => Self::Bare,
            None => Self::Fields {
                has_prefix: !parts.before.is_empty(),
                gap: parts.gap(),
                has_text: has_letter(parts.after),
                has_number: parts.after.contains(char::is_numeric),
            },
        }
    }
}

/// Rows that are taken to be entries, to compare a doubtful row with.
pub struct Neighbours<'a> {
    pub rows: Vec<Parts<'a>>,
}

impl Neighbours<'_> {
    /// Whether any of them begins in the case that `row` does. Among words in lower case, a name is
    /// no sign that a row of several words is an entry.
    pub fn share_case_of(&self, row: &Parts<'_>) -> bool {
        let case_of = |entry: &Parts<'_>| Case::of(entry.first_word());
        let in_lower_case = self.rows.iter().filter(|entry| case_of(entry) == Case::Lower).count();
        let are_capitals_names = in_lower_case > 0 && 2 * in_lower_case >= self.rows.len();
        if row.spaced().is_some() && are_capitals_names {
            return case_of(row) == Case::Lower;
        }
        self.rows.iter().any(|entry| case_of(entry) == case_of(row))
    }

    /// Whether any of them has more text after a space.
    pub fn have_spaces(&self) -> bool {
        self.rows.iter().any(|entry| entry.spaced().is_some())
    }

    pub fn mostly_have_spaces(&self) -> bool {
        most(&self.rows, |entry| entry.spaced().is_some())
    }

    /// Whether any of them has the shape of `row`. Most titles are phrases, and a few definitions
    /// are too, so a phrase is usual only if most of them are.
    pub fn share_shape_of(&self, row: &Parts<'_>) -> bool {
        let shape = Shape::of(row);
        let mut alike = self.rows.iter().filter(|entry| Shape::of(entry) == shape);
        match shape {
            Shape::Phrase => 2 * alike.count() > self.rows.len(),
            Shape::Defined => self.have_spaces(),
            Shape::Bare | Shape::Fields { .. } => alike.next().is_some(),
        }
    }
}
