//! A sheet's header, and what it says about the lines under it.

use std::borrow::Cow;

use super::{Cells, SEPARATORS, SheetGrid, is_filler, is_rule};
use crate::text::{Line, MAX_LINE};

/// The bytes that the fast path must look at: separators, quotes, and those that begin comments.
const IS_SIGN: [bool; 256] = {
    let (mut is_sign, mut signs) = ([false; 256], b"\t,;\"#`".as_slice());
    while let [sign, others @ ..] = signs {
        (is_sign[*sign as usize], signs) = (true, others);
    }
    is_sign
};

/// The first column that has this `name`, in either case.
pub fn column_named(names: &[Cow<'_, str>], name: &str) -> Option<usize> {
    names.iter().position(|other| other.eq_ignore_ascii_case(name))
}

/// The row that names the columns.
pub struct Header {
    number: usize,
    text: String,
    pub grid: SheetGrid,
    /// The columns that hold the data, counted from 0.
    pub columns: Vec<usize>,
    /// The first and the last of those columns, if they are side by side and in order.
    side_by_side: Option<(usize, usize)>,
}

impl Header {
    pub(super) fn new(row: Line<'_>, grid: SheetGrid, columns: Vec<usize>) -> Self {
        // The fast path knows nothing of the padding in a table that is set out with bars or
        // spaces.
        let are_side_by_side =
            SEPARATORS.contains(&grid.separator) && columns.is_sorted_by(|&a, &b| a + 1 == b);
        let ends = columns.first().copied().zip(columns.last().copied());
        let side_by_side = if are_side_by_side { ends } else { None };
        Self { number: row.number, text: row.text.to_owned(), grid, columns, side_by_side }
    }

    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }

    pub fn names(&self) -> Cells<'_> {
        Cells::new(&self.text, self.grid.separator)
    }

    /// The fast path: the part of a line that has the cells of [`columns`](Self::columns), if
    /// those are side by side and nothing in the line needs a closer look.
    #[inline]
    pub fn plain_cells<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (first, last) = self.side_by_side?;
        let (mut cell, mut start, mut end) = (0, 0, line.len());
        let mut has_quotes = false;
        for (place, byte) in line.bytes().enumerate() {
            if !IS_SIGN[usize::from(byte)] {
                continue;
            }
            if char::from(byte) == self.grid.separator {
                end = if cell == last { place } else { end };
                cell += 1;
                start = if cell == first { place + 1 } else { start };
            } else if matches!(byte, b'#' | b'`') {
                return None;
            } else if byte == b'"' {
                has_quotes = true;
            }
        }
        if has_quotes {
            return self.quoted_cell(line);
        }
        let is_plain = (last..self.grid.width).contains(&cell) && line.len() <= MAX_LINE;
        if is_plain && !self.is_repeated_by(line) { line.get(start..end) } else { None }
    }

    /// The fast path for a line with quotes: the cell of the one column, if every quote is closed.
    fn quoted_cell<'a>(&self, line: &'a str) -> Option<&'a str> {
        let [column] = self.columns[..] else { return None };
        let (mut cells, mut count, mut found) = (Cells::new(line, self.grid.separator), 0, None);
        while let Some(cell) = cells.next_as_written() {
            let inside = match cell.strip_prefix('"') {
                Some(opened) => opened.strip_suffix('"')?,
                None => cell,
            };
            // What looks like the quoted cell `",x,"` may be a cell between two ditto marks.
            if inside.bytes().any(|byte| byte == b'"')
                || inside.starts_with([self.grid.separator, ' '])
            {
                return None;
            }
            if count == column {
                found = Some(inside);
            }
            count += 1;
        }
        if count <= self.grid.width && line.len() <= MAX_LINE && !self.is_repeated_by(line) {
            found
        } else {
            None
        }
    }

    /// Whether `line` is this header again, as it is where two files were joined.
    #[inline]
    fn is_repeated_by(&self, line: &str) -> bool {
        line.eq_ignore_ascii_case(&self.text)
    }

    /// Whether a line under this header holds no data. A row that begins with `#` is no comment if
    /// that is an id, such as `#1` or `"#1"`.
    pub(super) fn is_filler(&self, line: &str) -> bool {
        let has_id = line.trim_start_matches('"').strip_prefix('#').is_some_and(|rest| {
            let cells = self.grid.cells(line).count();
            let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
            let is_full_row = cells >= self.grid.width && !rest.starts_with(' ');
            cells > 1 && (is_number || is_full_row)
        });
        let is_table_rule = self.grid.separator == '|' && is_rule(line);
        self.is_repeated_by(line) || is_table_rule || !has_id && is_filler(line)
    }
}
