//! Splitting one row of a sheet into its cells. This is the one CSV parser.
//!
//! The `csv` crate does not serve here, because it lets a stray quote swallow the rows after it.

use std::borrow::Cow;

use crate::text::find_near;

/// What spreadsheets put between cells.
pub const SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// The cells of a row, without the white space and quotes round them.
#[derive(Clone)]
pub struct Cells<'a> {
    /// `None` once the last cell has been taken.
    rest: Option<&'a str>,
    separator: u8,
    heeds_quotes: bool,
}

impl<'a> Cells<'a> {
    /// The separator is ASCII. If it is a space, several together count as one.
    pub const fn new(row: &'a str, separator: char) -> Self {
        Self { rest: Some(row), separator: separator as u8, heeds_quotes: true }
    }

    /// Splits at every separator, even one that stands between quotes.
    pub const fn ignoring_quotes(self) -> Self {
        Self { heeds_quotes: false, ..self }
    }

    /// The cells with their quotes, but without the spaces before them.
    pub fn into_written(mut self) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || self.next_as_written())
    }

    /// The next cell with its quotes, but without the spaces before it.
    #[inline]
    pub(super) fn next_as_written(&mut self) -> Option<&'a str> {
        let rest = self.rest?.trim_start_matches(' ');
        let is_quoted = self.heeds_quotes && rest.starts_with('"');
        let start = if is_quoted { self.quoted_length(rest) } else { 0 };
        let length = find_near(self.separator, &rest.as_bytes()[start..]);
        let (cell, after) = rest.split_at(length.map_or(rest.len(), |length| start + length));
        self.rest = after.get(1..);
        Some(cell)
    }

    /// How much of `text`, which begins with a quote, lies inside quotes.
    fn quoted_length(&self, text: &str) -> usize {
        let (inside, separator) = (&text[1..], self.separator.into());
        match closing_quote(inside) {
            Some(quote) if ends_cell(&inside[quote + 1..], separator) => quote + 2,
            // A quote alone in its cell is a ditto mark.
            _ if ends_cell(inside, separator) => 1,
            Some(quote) => quote + 2,
            None => text.len(),
        }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = Cow<'a, str>;

    #[inline]
    fn next(&mut self) -> Option<Cow<'a, str>> {
        let cell = self.next_as_written()?.trim();
        let Some(inside) = cell.strip_prefix('"') else { return Some(cell.into()) };
        // With text after its closing quote, as in `"a"b`, a cell stays as it was written.
        if closing_quote(inside).is_none_or(|quote| quote + 1 < inside.len()) {
            return Some(cell.into());
        }
        let inside = inside[..inside.len() - 1].trim();
        Some(if inside.contains('"') { inside.replace("\"\"", "\"").into() } else { inside.into() })
    }
}

/// Where the first quote is that is not doubled. Inside quotes, `""` stands for one.
pub(super) fn closing_quote(inside: &str) -> Option<usize> {
    let mut start = 0;
    loop {
        let quote = start + find_near(b'"', &inside.as_bytes()[start..])?;
        if !inside[quote + 1..].starts_with('"') {
            return Some(quote);
        }
        start = quote + 2;
    }
}

/// Whether only spaces stand between the start of `text` and the end of a cell.
pub(super) fn ends_cell(text: &str, separator: char) -> bool {
    let next = text.chars().find(|&c| c != ' ' || c == separator);
    next.is_none_or(|c| c == separator || c == '\n')
}

/// Whether `c` is white space, a separator or a quote.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// A row's one value, without the quotes and empty cells round it.
pub fn trim_padding(row: &str) -> &str {
    row.trim_matches(is_padding)
}
