//! Telling what each row of a stream is: a hand, a rack or a word, a bad one, or a title.

mod items;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use crate::text::{self, Cursor, Header, Incomplete, Line, Top};
use items::{Items, next_row};

/// How hands, racks or words are written.
pub trait Notation {
    type Item;

    /// What one is called.
    const NOUN: &str;

    /// The fast path: text that is written in the commonest way.
    fn plain(&self, _text: &str) -> Option<Self::Item> {
        None
    }

    /// A row with no header to go by, or the cells that a header picks, joined by `;`. `title` is
    /// the last title above the rows, or is empty.
    fn parse(&self, row: &str, title: &str) -> Result<Self::Item, String>;

    /// The columns that hold an item, if a header with these names has them.
    fn columns(names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        let column = names.iter().position(|name| name.eq_ignore_ascii_case(Self::NOUN))?;
        Some(vec![column])
    }

    /// Whether a first row that is no item is a title even with no header below it.
    fn is_title(_row: &str) -> bool {
        false
    }

    /// Whether a first row that is no item is surely a mistyped one. It is then answered at once,
    /// where any other waits to see whether a header follows and makes it a title.
    fn is_mistyped(row: &str) -> bool {
        let is_one_piece = !row.contains(text::is_padding);
        let is_capital_or_blank = |c: char| c.is_uppercase() || "?._*[]".contains(c);
        is_one_piece
            && (row.starts_with(char::is_lowercase) || row.chars().all(is_capital_or_blank))
    }
}

/// What a row turned out to be.
pub enum Found<'a, T> {
    Item(Line<'a>, T),
    /// With its cause.
    Bad(Line<'a>, String),
    /// With the reason that it is no item.
    Title(Line<'a>, String),
    /// A header came on this line, though rows above it had been answered.
    LateHeader(usize),
    /// A blank row, a comment or a header.
    Nothing,
}

/// Reads the rows of one stream, in order.
#[derive(Default)]
pub struct Sheet {
    /// `None` also if the header names every column in order, as the rows then read without it.
    header: Option<Header>,
    /// It may show how wide the sheet is. It is kept until the rows prove not to need it.
    last_title: String,
    has_had_header: bool,
    is_past_titles: bool,
    has_had_row: bool,
    is_typed: bool,
}

impl Sheet {
    pub fn new(is_typed: bool) -> Self {
        Self { is_typed, ..Self::default() }
    }

    /// The fast path: the part of a line that may be an item in its commonest notation.
    #[inline(always)]
    pub fn plain_part<'a>(&self, line: &'a str) -> Option<&'a str> {
        match &self.header {
            _ if !self.has_had_row || !self.last_title.is_empty() => None,
            None => Some(line),
            Some(header) => header.plain_cells(line),
        }
    }

    /// Whether there has been a header, and no row under it.
    pub const fn is_only_header(&self) -> bool {
        self.has_had_header && !self.has_had_row
    }

    /// Takes one row from `lines`. `None` if there is none, or if later lines must come to tell
    /// what it is; `lines` is then as it was.
    pub fn take<'a, N: Notation>(
        &mut self,
        notation: &N,
        lines: &mut Cursor<'a>,
    ) -> Option<Found<'a, N::Item>> {
        let table = Items { notation, is_typed: self.is_typed };
        let mut after = lines.clone();
        let found = if self.is_past_titles {
            self.take_data(&table, &mut after)
        } else {
            self.take_top(&table, &mut after)
        };
        let found = found.ok()??;
        *lines = after;
        Some(found)
    }

    fn take_top<'a, N: Notation>(
        &mut self,
        table: &Items<'_, N>,
        lines: &mut Cursor<'a>,
    ) -> Result<Option<Found<'a, N::Item>>, Incomplete> {
        match Top::take(table, lines)? {
            Top::Filler => {}
            Top::Title(line) => {
                line.text.clone_into(&mut self.last_title);
                let cause = table.notation.parse(line.text, "").err().unwrap_or_default();
                return Ok(Some(Found::Title(line, cause)));
            }
            Top::Header(header) => self.adopt(header),
            Top::Data => self.is_past_titles = true,
        }
        Ok(Some(Found::Nothing))
    }

    fn take_data<'a, N: Notation>(
        &mut self,
        table: &Items<'_, N>,
        lines: &mut Cursor<'a>,
    ) -> Result<Option<Found<'a, N::Item>>, Incomplete> {
        let mut from_row = lines.clone();
        if self.title_misleads(table, lines.clone())? {
            self.last_title.clear();
        }
        let Some(mut line) = lines.next_or_wait()? else { return Ok(None) };
        let item = match (line.whole(), &self.header) {
            (Err(too_long), _) => Err(too_long.to_owned()),
            (Ok(row), None) if text::is_filler(row) => return Ok(Some(Found::Nothing)),
            (Ok(row), None) => table.notation.parse(row, &self.last_title),
            (Ok(row), Some(header)) if header.is_filler(row) => return Ok(Some(Found::Nothing)),
            (Ok(_), Some(header)) => match header.grid.finish_row(line, lines)? {
                Some(row) => {
                    line = row;
                    table.read_under(header, row.text)
                }
                None => Err(UNCLOSED.to_owned()),
            },
        };
        // Files that were joined together have a header each.
        if item.is_err()
            && let Some(header) = Header::take(table, &mut from_row)?
        {
            let is_late = !self.has_had_header;
            self.adopt(header);
            *lines = from_row;
            return Ok(Some(if is_late { Found::LateHeader(line.number) } else { Found::Nothing }));
        }
        self.has_had_row = true;
        Ok(Some(match item {
            Ok(item) => {
                self.last_title.clear();
                Found::Item(line, item)
            }
            Err(cause) => Found::Bad(line, cause),
        }))
    }

    /// Whether the next two rows are both refused for the title's width, and for nothing else.
    fn title_misleads<N: Notation>(
        &self,
        table: &Items<'_, N>,
        mut lines: Cursor<'_>,
    ) -> Result<bool, Incomplete> {
        let is_misled =
            |row: &str| table.notation.parse(row, &self.last_title).is_err() && table.reads(row);
        Ok(!self.last_title.is_empty()
            && next_row(&mut lines, |_| false)?.is_some_and(is_misled)
            && next_row(&mut lines, |_| false)?.is_some_and(is_misled))
    }

    fn adopt(&mut self, header: Header) {
        let names_every_column = header.columns.iter().copied().eq(0..header.grid.width);
        self.header = if names_every_column { None } else { Some(header) };
        self.last_title.clear();
        (self.has_had_header, self.is_past_titles) = (true, true);
    }
}

const UNCLOSED: &str = "a quote is never closed, so the lines after it are part of this row";
