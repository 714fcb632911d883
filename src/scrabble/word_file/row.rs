//! What can be told of one row, or one cell, by itself.

use crate::text::{self, Line, is_padding, trim_padding};

/// The form of a bullet, a number, or whatever else has no letter. Marks go only where most rows
/// have the same form, so that `- 7 up` among bullets, or `catch 22,5` among counts, stays whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Before { pieces: usize, is_number: bool, touches: bool },
    Spaced { pieces: usize },
    Separated(char),
}

/// Text, taken apart at its first word.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    pub before: Option<Mark>,
    pub word: &'a str,
    pub after: Option<Mark>,
    /// What follows the word, if that has a letter in it.
    pub rest: Option<&'a str>,
}

impl<'a> Parts<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = trim_padding(text);
        let token =
            tokens(text).next().map_or(0, |token| token.as_ptr().addr() - text.as_ptr().addr());
        let start = token + text[token..].find(char::is_alphabetic).unwrap_or(0);
        // A digit that touches the word, as in `3d`, is part of it.
        let (lead, text) =
            text.split_at(if text[..start].ends_with(char::is_numeric) { token } else { start });
        // So is a colon with nothing after it, which makes a heading.
        let (word, rest) =
            text.split_at(text.trim_end_matches(':').find(is_gap).unwrap_or(text.len()));
        let gap = &rest[..rest.find(|c| !is_gap(c)).unwrap_or(rest.len())];
        let separator = SEPARATORS.into_iter().find(|&separator| gap.contains(separator));
        let spaced = Mark::Spaced { pieces: rest.split_whitespace().count() };
        Self {
            before: (!lead.is_empty()).then(|| Mark::Before {
                pieces: lead.split_whitespace().count(),
                is_number: trim_padding(lead).ends_with(char::is_numeric),
                touches: !lead.ends_with(is_padding) && !lead.contains(char::is_numeric),
            }),
            word,
            after: (!rest.is_empty()).then(|| separator.map_or(spaced, Mark::Separated)),
            rest: has_letter(rest).then_some(rest),
        }
    }

    /// The separator between the word and more text.
    pub fn separator(&self) -> Option<char> {
        if let (Some(Mark::Separated(c)), Some(_)) = (self.after, self.rest) {
            Some(c)
        } else {
            None
        }
    }

    /// Whether text follows that is set off by a separator, a dash or a bracket.
    pub fn is_punctuated(&self) -> bool {
        self.rest
            .is_some_and(|rest| !rest.trim_start_matches(' ').starts_with(char::is_alphanumeric))
    }

    /// A headword in capitals before lower-case text, and not the start of `ICE CREAM a dessert`.
    pub fn is_defined(&self) -> bool {
        let Some(rest) = self.rest else { return false };
        let runs_on = |next: &str| next != "A" && next.chars().all(char::is_uppercase);
        Case::of(self.word) == Case::Upper
            && rest.contains(char::is_lowercase)
            && (self.is_punctuated() || !tokens(rest).next().is_some_and(runs_on))
    }

    /// Whether more than a string of words follows: it has punctuation or a change of case, or
    /// begins as a definition does.
    pub fn has_running_text(&self) -> bool {
        let Some(rest) = self.rest else { return false };
        rest.contains(|c: char| !c.is_alphabetic() && !c.is_whitespace())
            || tokens(rest).any(|token| Case::of(token) != Case::of(self.word))
            || tokens(rest).next().is_some_and(|next| is_one_of(next, &["a", "an", "to"]))
    }
}

/// Which text after a word is its definition.
#[derive(Clone, Copy, Default)]
pub enum Definitions {
    #[default]
    None,
    AfterCapitals,
    Punctuated,
    Any,
}

/// What is taken off an entry to leave its word. An entry with anything else on it stays whole.
#[derive(Clone, Copy, Default)]
pub struct Trim {
    pub before: Option<Mark>,
    pub after: Option<Mark>,
    pub definitions: Definitions,
}

impl Trim {
    pub fn leaves_one_word(self, parts: &Parts<'_>) -> bool {
        let is_defined = match self.definitions {
            Definitions::None => false,
            Definitions::AfterCapitals => parts.is_defined(),
            Definitions::Punctuated => parts.is_punctuated(),
            Definitions::Any => true,
        };
        // In a column of numbers, a cell such as `NA` is still another column.
        let is_usual =
            parts.after == self.after && (parts.rest.is_none() || parts.separator().is_some());
        [None, self.before].contains(&parts.before)
            && (parts.after.is_none() || is_usual || is_defined)
    }

    /// The word, and its definition.
    pub fn apply(self, entry: &str) -> (&str, &str) {
        match Parts::of(entry) {
            parts if self.leaves_one_word(&parts) => {
                (parts.word, parts.rest.map_or("", trim_padding))
            }
            _ => (trim_padding(entry), ""),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Lower,
    Upper,
    Mixed,
}

impl Case {
    pub fn of(word: &str) -> Self {
        match (word.contains(char::is_lowercase), word.contains(char::is_uppercase)) {
            (_, false) => Self::Lower,
            (false, true) => Self::Upper,
            (true, true) => Self::Mixed,
        }
    }
}

/// What may stand between fields, in order of preference.
pub const SEPARATORS: [char; 5] = [',', ';', '\t', '|', ':'];

fn is_gap(c: char) -> bool {
    is_padding(c) || matches!(c, '|' | ':' | '=' | '(')
}

/// The pieces of `text` that have a letter in them, other than the `e` of `3e-06`.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_number =
        |token: &str| token.starts_with(char::is_numeric) && token.parse::<f64>().is_ok();
    text.split(is_gap).filter(move |token| token.contains(char::is_alphabetic) && !is_number(token))
}

pub fn has_letter(text: &str) -> bool {
    tokens(text).next().is_some()
}

pub fn is_one_of(token: &str, words: &[&str]) -> bool {
    words.iter().any(|word| token.eq_ignore_ascii_case(word))
}

/// Whether all the words of the rows are in alphabetical order.
pub fn ascend(rows: &[Line<'_>]) -> bool {
    rows.iter().flat_map(|row| tokens(row.text)).is_sorted_by_key(str::to_uppercase)
}

/// Whether a line is neither blank nor a comment.
pub fn is_content(line: &str) -> bool {
    !text::is_filler(line) && !line.trim_start().starts_with("//")
}

/// Whether a row names an interpreter, opens a block or a list, assigns a literal, or passes one
/// to a function.
pub fn is_source(row: &str) -> bool {
    let opens_literal = |rest: &str| rest.trim_start().starts_with(['[', '{', '"', '\'', '`']);
    let assigns = |(name, value): (&str, _)| !name.contains(SEPARATORS) && opens_literal(value);
    let calls = |(name, rest): (&str, &str)| {
        name.ends_with(char::is_alphabetic) && (opens_literal(rest) || rest.ends_with("):"))
    };
    row.starts_with("#!/")
        || is_content(row)
            && (has_letter(row) && row.ends_with(['[', '{', '('])
                || row.split_once('=').is_some_and(assigns)
                || row.split_once('(').is_some_and(calls))
}
