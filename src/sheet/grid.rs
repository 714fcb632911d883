//! Joining lines into the rows of a sheet. A row is longer than a line if a quoted cell has a
//! line break in it.

use std::fmt;

use super::{
    Cells, SEPARATORS,
    cells::{closing_quote, ends_cell},
};
use crate::text::{Cursor, Incomplete, Line, LineTooLong, MAX_LINE};

/// How the rows of one sheet are divided into cells.
#[derive(Clone, Copy)]
pub struct SheetGrid {
    pub separator: char,
    /// How many cells a full row has.
    pub width: usize,
}

/// One row of a sheet.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// The number of its first line, and the text of all its lines. With a fault, the text ends on
    /// the line where the fault begins.
    pub line: Line<'a>,
    pub fault: Option<RowFault>,
    /// Whether it has more lines than one.
    is_joined: bool,
}

impl<'a> Row<'a> {
    pub(super) const fn of_one(line: Line<'a>, fault: Option<RowFault>) -> Self {
        Self { line, fault, is_joined: false }
    }

    /// The later lines of the row that have cells of their own. If they are good rows by
    /// themselves, the quotes round them are likelier to be two stray ones, as in `"best yet` and
    /// `15"`.
    #[inline]
    pub fn lines_in_quotes(self, grid: SheetGrid) -> Vec<Line<'a>> {
        if self.is_joined { grid.later_lines_with_cells(self.line) } else { Vec::new() }
    }
}

/// Why a row cannot be taken whole.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RowFault {
    LongLine,
    /// A quoted cell takes the row past [`MAX_LINE`].
    LongCell,
    /// A quoted cell is still open at the end of the input.
    OpenQuote,
}

impl fmt::Display for RowFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LongLine => LineTooLong.fmt(f),
            Self::LongCell => f.write_str(
                "a quoted cell is too long: the limit is 64 KiB, \
                 and the lines up to its closing quote are part of this row",
            ),
            Self::OpenQuote => {
                f.write_str("a quote is never closed, so the lines after it are part of this row")
            }
        }
    }
}

/// What becomes of a quote that is still open at the end of its line.
enum Quote<'a> {
    /// It is closed, and this is the rest of that line.
    Closed(&'a str),
    /// The lines below are rows of their own, so it is only text.
    Stray,
    Faulty(RowFault),
}

impl SheetGrid {
    /// The grid in which `row` is a full row.
    pub fn of(row: &str, separator: char) -> Self {
        Self { separator, width: Cells::new(row, separator).count() }
    }

    pub fn cells(self, row: &str) -> Cells<'_> {
        // Two ditto marks, as in `",QUIZ,"`, look like one quoted cell. They are ditto marks if
        // the row then fits the grid.
        let has_only_dittos = row.contains('"')
            && self.pieces(row).all(|piece| piece == "\"" || !piece.contains('"'))
            && self.pieces(row).count() <= self.width;
        let cells = Cells::new(row, self.separator);
        if has_only_dittos { cells.ignoring_quotes() } else { cells }
    }

    /// The cells that `text` would have if its quotes meant nothing.
    fn pieces(self, text: &str) -> impl Iterator<Item = &str> {
        Cells::new(text, self.separator).ignoring_quotes().into_written().map(str::trim)
    }

    fn is_full_row(self, text: &str) -> bool {
        self.pieces(text).count() >= self.width
    }

    /// The row that begins with the line `first`, which has just been taken from `below`. The rest
    /// of the row is taken too.
    ///
    /// # Errors
    /// If only lines that have yet to arrive can tell where the row ends.
    #[inline]
    pub(super) fn finish_row<'a>(
        self,
        first: Line<'a>,
        below: &mut Cursor<'a>,
    ) -> Result<Row<'a>, Incomplete> {
        let (mut row, mut unchecked) = (Row::of_one(first, None), first.text);
        while let Some(cell) = self.open_cell(unchecked) {
            let (mut searched, may_be_ditto) = (below.clone(), cell.trim_end() == "\"");
            let room = MAX_LINE.saturating_sub(row.line.text.len());
            match self.find_closing_quote(&mut searched, may_be_ditto, room)? {
                Quote::Closed(rest) => (*below, unchecked) = (searched, rest),
                Quote::Faulty(fault) if !may_be_ditto => {
                    return Ok(Row { fault: Some(fault), ..row });
                }
                Quote::Faulty(_) | Quote::Stray => break,
            }
            (row.line, row.is_joined) = (below.lines_since(first), true);
        }
        Ok(row)
    }

    /// Takes the lines of the cell that a faulty row left open, and says whether a quote closed it.
    ///
    /// # Errors
    /// If the cell goes on in lines that have yet to arrive. Those that have are still taken.
    pub fn pass_open_cell(self, lines: &mut Cursor<'_>) -> Result<bool, Incomplete> {
        Ok(matches!(self.find_closing_quote(lines, false, usize::MAX)?, Quote::Closed(_)))
    }

    /// The lines of a joined `row` after its first, if they have a separator.
    fn later_lines_with_cells(self, row: Line<'_>) -> Vec<Line<'_>> {
        let (first, later) = row.text.split_once('\n').unwrap_or_default();
        let has_own_cells_on_last_line =
            !self.is_full_row(first) && !later.trim_end().ends_with('"');
        if has_own_cells_on_last_line {
            return Vec::new();
        }
        let lines =
            (row.number + 1..).zip(later.lines()).map(|(number, text)| Line { number, text });
        lines.filter(|line| line.text.contains(self.separator)).collect()
    }

    /// The last cell of `text`, if it has an opening quote and no closing one. Only spreadsheets
    /// put line breaks in cells, so only their separators count.
    #[inline]
    fn open_cell(self, text: &str) -> Option<&str> {
        // The fast path: if the last quote has text just before it, it leaves no cell open.
        let before_last_quote = &text[..memchr::memrchr(b'"', text.as_bytes())?];
        let follows_text = before_last_quote
            .bytes()
            .next_back()
            .is_some_and(|byte| !matches!(byte, b'"' | b' ') && char::from(byte) != self.separator);
        if follows_text || !SEPARATORS.contains(&self.separator) {
            return None;
        }
        let last = self.cells(text).into_written().last()?;
        if closing_quote(last.strip_prefix('"')?).is_none() { Some(last) } else { None }
    }

    /// Moves `lines` past the end of an open cell, which may take `room` more bytes.
    ///
    /// A cell that so far is a lone quote `may_be_ditto`. It is one unless the text that follows
    /// is plainly a cell's own: no line of it is a full row, and it does not end in a ditto mark.
    fn find_closing_quote<'a>(
        self,
        lines: &mut Cursor<'a>,
        may_be_ditto: bool,
        mut room: usize,
    ) -> Result<Quote<'a>, Incomplete> {
        while let Some(Line { text, .. }) = lines.clone().next_or_wait()? {
            if text.len() >= room {
                return Ok(Quote::Faulty(RowFault::LongCell));
            }
            let quote = closing_quote(text);
            let inside = &text[..quote.unwrap_or(text.len())];
            let after_quote = quote.map(|quote| &text[quote + 1..]);
            let opens_another = after_quote.is_some_and(|rest| !ends_cell(rest, self.separator));
            let ends_in_ditto =
                || quote.is_some() && self.pieces(inside).last().is_some_and(|c| c.is_empty());
            if opens_another || may_be_ditto && (self.is_full_row(inside) || ends_in_ditto()) {
                return Ok(Quote::Stray);
            }
            room -= text.len() + 1;
            lines.next();
            if let Some(rest) = after_quote {
                return Ok(Quote::Closed(rest));
            }
        }
        Ok(Quote::Faulty(RowFault::OpenQuote))
    }
}
