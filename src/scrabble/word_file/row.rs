//! What can be told of one row, or one cell, by itself.

use crate::text::{self, SEPARATORS, is_padding, trim_padding};

/// Text, taken apart at its first word. A mark is a bullet, a number, or whatever has no letter.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    pub mark_before: bool,
    pub word: &'a str,
    pub mark_after: bool,
    /// What follows the word, if that has a letter in it.
    pub rest: Option<&'a str>,
}

impl<'a> Parts<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = trim_padding(text);
        let lead = &text[..text.find(char::is_alphabetic).unwrap_or(0)];
        let is_numbered = lead.ends_with(['.', ')', ':']) && lead.contains(char::is_numeric);
        // Any other mark that touches the word, as in `-ing` or `3d`, is part of it.
        let lead = if is_numbered { lead } else { lead.trim_end_matches(|c| !is_padding(c)) };
        let text = &text[lead.len()..];
        // A colon with nothing after it makes a heading, so it too is part of the word.
        let end = text.trim_end_matches(':').find(is_gap).unwrap_or(text.len());
        let (word, rest) = text.split_at(end);
        Self {
            mark_before: !lead.is_empty(),
            word,
            mark_after: !rest.is_empty() && !has_letter(rest),
            rest: has_letter(rest).then_some(rest),
        }
    }

    /// The separator that follows the word, if there is more text after it.
    pub fn separator(&self) -> Option<char> {
        let gap = || self.rest.unwrap_or_default().chars().take_while(|&c| is_gap(c));
        [',', ';', '\t', ':'].into_iter().find(|&separator| gap().any(|c| c == separator))
    }

    /// A headword in capitals before lower-case text, and not the start of `ICE CREAM a dessert`.
    pub fn is_defined(&self) -> bool {
        let Some(rest) = self.rest else { return false };
        let runs_on = |next: &str| next.len() > 1 && next.chars().all(char::is_uppercase);
        Case::of(self.word) == Case::Upper
            && rest.contains(char::is_lowercase)
            && (self.separator().is_some() || !tokens(rest).next().is_some_and(runs_on))
    }

    /// Whether more than a string of words follows: there is punctuation, a change of case, or a
    /// word of one or two letters among longer ones.
    pub fn has_running_text(&self) -> bool {
        let Some(rest) = self.rest else { return false };
        let lengths = || tokens(rest).chain([self.word]).map(|token| token.chars().count());
        rest.contains(|c: char| !c.is_alphabetic() && !c.is_whitespace())
            || tokens(rest).any(|token| Case::of(token) != Case::of(self.word))
            || lengths().any(|length| length <= 2) && lengths().any(|length| length > 3)
    }
}

/// What is taken off an entry to leave its word. An entry with anything else on it stays whole.
#[derive(Clone, Copy, Default)]
pub struct Trim {
    pub mark_before: bool,
    pub mark_after: bool,
    /// Text after a headword in capitals, or after any word.
    pub after_capitals: bool,
    pub after_any: bool,
}

impl Trim {
    pub fn leaves_one_word(self, parts: &Parts<'_>) -> bool {
        (!parts.mark_before || self.mark_before)
            && (!parts.mark_after || self.mark_after || self.after_any)
            && (parts.rest.is_none() || self.after_any || self.after_capitals && parts.is_defined())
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

fn is_gap(c: char) -> bool {
    is_padding(c) || c == ':'
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether a line is neither blank nor a comment.
pub fn is_content(line: &str) -> bool {
    !text::is_filler(line) && !line.trim_start().starts_with("//")
}

/// The pieces of `text` that have a letter in them.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|token| has_letter(token))
}

/// Whether a row opens a block or a list, assigns a literal, or passes one to a function.
pub fn is_source(row: &str) -> bool {
    let opens_literal = |rest: &str| rest.starts_with(['[', '{', '"', '\'', '`']);
    let assigns = |(place, _)| opens_literal(row[place + 1..].trim_start());
    let calls = |(place, _)| {
        row[..place].ends_with(char::is_alphabetic) && opens_literal(&row[place + 1..])
    };
    let end = row.trim_end();
    has_letter(row) && (end.ends_with(['[', '{', '(']) || end.ends_with("):"))
        || row.match_indices('=').any(assigns)
        || row.match_indices('(').any(calls)
}

/// The first separator in the row that a spreadsheet may have written.
pub fn first_separator(row: &str) -> Option<char> {
    row.chars().find(|c| SEPARATORS.contains(c))
}
