//! The rows of data below the head of a file. Streams, word lists and answer tables all take
//! theirs from here, so they agree on what a row is.

use super::{Header, Row, RowFault, SheetGrid, is_filler, is_slash_comment};
use crate::text::{Cursor, Incomplete, Line, MAX_LINE};

/// Passes over blank rows, comments and repeats of the header, and joins the lines of a row that
/// has a line break in a quoted cell.
#[derive(Clone)]
pub struct Rows<'a, 'h> {
    /// The lines that are still to be taken.
    pub lines: Cursor<'a>,
    header: Option<&'h Header>,
    /// `None` if the rows have no cells, so that each is one line.
    grid: Option<SheetGrid>,
    has_slash_comments: bool,
}

impl<'a, 'h> Rows<'a, 'h> {
    /// `grid` divides the rows if there is no header to say how.
    pub fn new(lines: Cursor<'a>, header: Option<&'h Header>, grid: Option<SheetGrid>) -> Self {
        let grid = header.map(|header| header.grid).or(grid);
        Self { lines, header, grid, has_slash_comments: false }
    }

    /// Takes a line that begins with `//` as a comment too.
    pub const fn with_slash_comments(self) -> Self {
        Self { has_slash_comments: true, ..self }
    }

    /// Whether a line holds no data.
    pub fn is_filler(&self, line: &str) -> bool {
        self.has_slash_comments && is_slash_comment(line)
            || self.header.map_or_else(|| is_filler(line), |h| h.is_filler(line))
    }

    /// Takes one line of a stream, and the rest of its row. `None` if the line holds no data.
    ///
    /// # Errors
    /// If only lines that have yet to arrive can tell where the row ends.
    pub fn finish_streamed(&mut self, line: Line<'a>) -> Result<Option<Row<'a>>, Incomplete> {
        if line.text.len() > MAX_LINE {
            Ok(Some(Row::of_one(line, Some(RowFault::LongLine))))
        } else if self.is_filler(line.text) {
            Ok(None)
        } else {
            self.finish(line).map(Some)
        }
    }

    /// The next row of a file that has been read whole. Each line is first offered to `take_plain`,
    /// the caller's fast path, and is passed over if that returns true.
    #[inline(always)]
    pub fn next_after(&mut self, mut take_plain: impl FnMut(Line<'a>) -> bool) -> Option<Row<'a>> {
        loop {
            let line = self.lines.next()?;
            if !take_plain(line) && !self.is_filler(line.text) {
                return Some(self.finish_in_whole_file(line));
            }
        }
    }

    fn finish(&mut self, line: Line<'a>) -> Result<Row<'a>, Incomplete> {
        match self.grid {
            Some(grid) => grid.finish_row(line, &mut self.lines),
            None => Ok(Row::of_one(line, None)),
        }
    }

    /// With all of the file at hand, a cell over the limit can be told from one that never ends.
    fn finish_in_whole_file(&mut self, line: Line<'a>) -> Row<'a> {
        let mut row = self.finish(line).unwrap_or(Row::of_one(line, None));
        if let (Some(RowFault::LongCell), Some(grid)) = (row.fault, self.grid) {
            let mut after_cell = self.lines.clone();
            match grid.pass_open_cell(&mut after_cell) {
                Ok(true) => self.lines = after_cell,
                Ok(false) | Err(Incomplete) => row.fault = Some(RowFault::OpenQuote),
            }
        }
        row
    }
}

impl<'a> Iterator for Rows<'a, '_> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        self.next_after(|_| false)
    }
}
