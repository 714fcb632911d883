//! Telling what each row of a stream is: a hand, a rack or a word, a bad one, or a title.
//!
//! A good row is answered before the next is awaited, and nothing depends on how a pipe cuts the
//! bytes up. A row that later lines must explain is left where it is, until they have come.

mod items;

use std::{borrow::Cow, error::Error};

use super::{Header, Row, RowFault, Rows, Top, column_named, is_padding, trim_padding};
use crate::text::{Cursor, Incomplete, Line};
use items::Items;

/// How hands, racks or words are written.
pub trait Notation {
    type Item;

    /// Why some text is no item.
    type Error: Error;

    /// What messages call one item, such as `hand`.
    const NOUN: &str;

    /// Whether nothing else in a sheet could pass for an item. That is true of hands, but a
    /// person's name can pass for a rack or a word.
    const IS_UNMISTAKABLE: bool = false;

    /// The fast path: text that is written in the commonest way.
    fn plain(&self, _text: &str) -> Option<Self::Item> {
        None
    }

    /// A row with no header to go by, or the cells that a header picks, joined by `;`. `title` is
    /// the last title above the rows, or is empty.
    fn parse(&self, row: &str, title: &str) -> Result<Self::Item, Self::Error>;

    /// The columns that hold an item, if a header with these names has them.
    fn columns(names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        Some(vec![column_named(names, Self::NOUN)?])
    }

    /// Refuses a row whose cells would make an item once joined, though one is bad by itself.
    fn check_cells(_header: &Header, _row: &str) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Whether a first row that is no item is a title even with no header below it.
    fn is_title(_row: &str) -> bool {
        false
    }

    /// Whether a first row that is no item is surely a mistyped one. It is then answered at once,
    /// where any other waits to see whether a header follows and makes it a title.
    fn is_mistyped(row: &str) -> bool {
        let is_one_piece = !row.contains(is_padding);
        let is_capital_or_blank = |c: char| c.is_uppercase() || "?._*[]".contains(c);
        let is_cased_like_a_rack =
            row.starts_with(char::is_lowercase) || row.chars().all(is_capital_or_blank);
        is_one_piece && is_cased_like_a_rack
    }
}

/// Why a row of a stream holds no item. `E` is the error of the stream's [`Notation`].
#[derive(Debug, thiserror::Error)]
pub enum RowError<E> {
    #[error("{0}")]
    Unfinished(RowFault),
    #[error("the row has more cells than the header's {width}")]
    ExtraCells { width: usize },
    #[error(transparent)]
    NoItem(#[from] E),
}

/// The item of one row, or why it has none.
type Parsed<N> = Result<<N as Notation>::Item, RowError<<N as Notation>::Error>>;

/// What a row turned out to be.
pub enum RowKind<'a, N: Notation> {
    Item(Row<'a>, N::Item),
    /// An item on this line that may have been meant as a header, such as the rack `rack`.
    LoneHeading(usize, N::Item),
    Bad(Row<'a>, RowError<N::Error>),
    Title(Line<'a>),
    /// A header came on this line, though rows above it had been answered.
    LateHeader(usize),
    /// A blank row, a comment or a header.
    Nothing,
}

/// A header may have this many rows, with the names of the columns in the last.
const HEADER_ROWS: usize = 2;

/// `None` at the end of the input.
type Taken<'a, N> = Result<Option<RowKind<'a, N>>, Incomplete>;

/// Reads the rows of one stream, in order.
#[derive(Default)]
pub struct StreamReader {
    header: Option<Header>,
    /// Whether the header picks some columns out, or puts them in another order. If it names every
    /// column in order, as `d1,…,d6` does, the rows may be written in any way.
    picks_columns: bool,
    /// The title just above the rows. It may show how wide the sheet is, so it is kept until a row
    /// has been read under it.
    last_title: String,
    is_past_titles: bool,
    /// How many rows of data have been taken, not counting those that took the fast path.
    rows_taken: usize,
    /// Whether the last row was refused for a quoted cell, whose other lines are still to come.
    is_in_refused_cell: bool,
    /// Whether a person is typing the rows at a terminal.
    is_typed: bool,
}

impl StreamReader {
    pub fn new(is_typed: bool) -> Self {
        Self { is_typed, ..Self::default() }
    }

    /// The fast path: the part of a line that may be an item in its commonest notation.
    #[inline(always)]
    pub fn plain_part<'a>(&self, line: &'a str) -> Option<&'a str> {
        let is_steady = self.rows_taken >= HEADER_ROWS
            && self.last_title.is_empty()
            && !self.is_in_refused_cell;
        match self.picking_header() {
            _ if !is_steady => None,
            None => Some(line),
            Some(header) => header.plain_cells(line),
        }
    }

    /// Whether there has been a header, and no row under it.
    pub const fn is_only_header(&self) -> bool {
        self.header.is_some() && self.rows_taken == 0
    }

    /// The lines in the quoted cells of `row` that would be items if they were rows of their own.
    pub fn items_in_quotes<'a, N: Notation>(&self, notation: &N, row: Row<'a>) -> Vec<Line<'a>> {
        let Some(header) = self.picking_header() else { return Vec::new() };
        let items = Items { notation, is_typed: self.is_typed };
        let mut lines = row.lines_in_quotes(header.grid);
        lines.retain(|line| items.read_under(header, line.text).is_ok());
        lines
    }

    /// Takes one row from `lines`. `None` if there is none, or if later lines must come to tell
    /// what it is; the row is then left in `lines`.
    pub fn take<'a, N: Notation>(
        &mut self,
        notation: &N,
        lines: &mut Cursor<'a>,
    ) -> Option<RowKind<'a, N>> {
        if self.is_in_refused_cell {
            self.header.as_ref()?.grid.pass_open_cell(lines).ok()?;
            self.is_in_refused_cell = false;
        }
        let items = Items { notation, is_typed: self.is_typed };
        let mut after_row = lines.clone();
        let taken = if self.is_past_titles {
            self.take_data(&items, &mut after_row)
        } else {
            self.take_top(&items, &mut after_row)
        };
        let Ok(Some(kind)) = taken else { return None };
        *lines = after_row;
        Some(kind)
    }

    fn take_top<'a, N: Notation>(
        &mut self,
        items: &Items<'_, N>,
        lines: &mut Cursor<'a>,
    ) -> Taken<'a, N> {
        match Top::take(items, lines)? {
            Top::Filler => {}
            Top::Title(line) => {
                line.text.clone_into(&mut self.last_title);
                return Ok(Some(RowKind::Title(line)));
            }
            Top::Header(header) => self.adopt(header),
            Top::Data => self.is_past_titles = true,
        }
        Ok(Some(RowKind::Nothing))
    }

    fn take_data<'a, N: Notation>(
        &mut self,
        items: &Items<'_, N>,
        lines: &mut Cursor<'a>,
    ) -> Taken<'a, N> {
        let mut from_row = lines.clone();
        let Some(first_line) = lines.next_or_wait()? else { return Ok(None) };
        let mut rows = Rows::new(lines.clone(), self.picking_header(), None);
        let Some(row) = rows.finish_streamed(first_line)? else {
            return Ok(Some(RowKind::Nothing));
        };
        *lines = rows.lines;

        let item = self.read(items, row);
        // Files that were joined together have a header each.
        if item.is_err()
            && let Some(header) = Header::take(items, &mut from_row)?
        {
            let is_late = self.header.is_none();
            self.adopt(header);
            *lines = from_row;
            let kind =
                if is_late { RowKind::LateHeader(row.line.number) } else { RowKind::Nothing };
            return Ok(Some(kind));
        }
        self.rows_taken += 1;
        self.is_in_refused_cell =
            matches!(row.fault, Some(RowFault::LongCell | RowFault::OpenQuote));
        Ok(Some(match item {
            Ok(item) => {
                self.last_title.clear();
                let may_be_heading = self.header.is_none()
                    && self.rows_taken <= HEADER_ROWS
                    && trim_padding(row.line.text).eq_ignore_ascii_case(N::NOUN);
                if may_be_heading {
                    RowKind::LoneHeading(row.line.number, item)
                } else {
                    RowKind::Item(row, item)
                }
            }
            Err(cause) => RowKind::Bad(row, cause),
        }))
    }

    fn read<N: Notation>(&self, items: &Items<'_, N>, row: Row<'_>) -> Parsed<N> {
        if let Some(fault) = row.fault {
            return Err(RowError::Unfinished(fault));
        }
        let text = row.line.text;
        if let Some(header) = &self.header {
            N::check_cells(header, text)?;
        }
        match self.picking_header() {
            Some(header) => items.read_under(header, text),
            None => Ok(items.notation.parse(text, &self.last_title)?),
        }
    }

    #[inline(always)]
    fn picking_header(&self) -> Option<&Header> {
        if self.picks_columns { self.header.as_ref() } else { None }
    }

    fn adopt(&mut self, header: Header) {
        self.picks_columns = !header.columns.iter().copied().eq(0..header.grid.width);
        self.header = Some(header);
        self.last_title.clear();
        self.is_past_titles = true;
    }
}
