//! What can be told of one row by itself.

use super::case::Case;
use crate::text::{self, is_padding};

pub const SEPARATORS: [u8; 2] = [b',', b';'];

/// A row with something on it.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub number: u64,
    pub bytes: &'a [u8],
    /// A blank row, or a comment, comes next.
    pub gap_below: bool,
}

/// What follows a row's first token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Alone,
    Spaced,
    Separated(u8),
}

impl<'a> Row<'a> {
    /// The first `size` rows of `text`.
    pub fn sample(text: &'a [u8], size: usize) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for line in text::split_lines(text) {
            let Some(bytes) = content(line.bytes) else { continue };
            if let Some(above) = rows.last_mut() {
                above.gap_below = above.number + 1 < line.number;
            }
            if rows.len() == size {
                break;
            }
            rows.push(Self { number: line.number, bytes, gap_below: false });
        }
        rows
    }

    pub fn first_token(&self) -> &'a [u8] {
        self.tokens().next().unwrap_or_default()
    }

    pub fn tokens(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        tokens(self.bytes)
    }

    pub fn shape(&self) -> Shape {
        let after_first =
            self.bytes.iter().skip_while(|b| is_padding(b)).skip_while(|b| !is_padding(b));
        match after_first.take_while(|byte| is_padding(byte)).find(|b| SEPARATORS.contains(b)) {
            _ if self.tokens().nth(1).is_none() => Shape::Alone,
            Some(&separator) => Shape::Separated(separator),
            None => Shape::Spaced,
        }
    }

    pub fn is_underline(&self) -> bool {
        self.bytes.len() >= 3 && self.bytes.iter().all(|byte| b"=-_*~".contains(byte))
    }

    pub fn is_only_words(&self) -> bool {
        is_only_words(self.bytes)
    }

    /// Where the row is and what it says, for a message.
    pub fn cite(&self) -> String {
        format!("line {} (\"{}\")", self.number, text::excerpt(self.bytes))
    }
}

/// A line's text, unless it is blank or a comment.
pub fn content(line: &[u8]) -> Option<&[u8]> {
    // Files that were joined together have byte-order marks in the middle.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    (!text::is_filler(line) && !line.starts_with(b"//")).then_some(line)
}

pub fn tokens(row: &[u8]) -> impl Iterator<Item = &[u8]> {
    row.split(is_padding).filter(|token| !token.is_empty())
}

/// Whether the row is bare words, all in the same case.
pub fn is_only_words(row: &[u8]) -> bool {
    let mut cases = tokens(row).map(Case::of);
    cases.next().is_some_and(|first| first != Case::NotAWord && cases.all(|case| case == first))
}

pub fn is_one_of(token: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| token.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether the tokens are in alphabetical order, whatever their case.
pub fn ascend<'a>(tokens: impl Iterator<Item = &'a [u8]>) -> bool {
    tokens.is_sorted_by_key(<[u8]>::to_ascii_uppercase)
}
