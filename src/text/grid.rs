//! Joining lines into the rows of a sheet. A row is longer than a line if a quoted cell has a
//! line break in it.

use super::{
    Cells, Cursor, Incomplete, Line, MAX_LINE,
    cells::{closing_quote, ends_cell},
};

/// How the rows of one sheet are divided into cells.
#[derive(Clone, Copy)]
pub struct Grid {
    pub separator: char,
    /// How many cells a full row has.
    pub width: usize,
}

/// What becomes of a quote that is still open at the end of its line.
enum Quote {
    Closed,
    /// The lines below are rows of their own, so it is only text.
    Stray,
    NeverClosed,
}

impl Grid {
    /// The grid in which `row` is a full row.
    pub fn of(row: &str, separator: char) -> Self {
        Self { separator, width: Cells::new(row, separator).count() }
    }

    pub fn cells(self, row: &str) -> Cells<'_> {
        let cells = Cells::new(row, self.separator);
        // Two ditto marks, as in `",QUIZ,"`, look like one quoted cell. They are ditto marks if
        // the row then fits the grid.
        let pieces = row.split(self.separator);
        let has_only_dittos = row.contains('"')
            && pieces.clone().all(|piece| piece.trim() == "\"" || !piece.contains('"'))
            && pieces.count() <= self.width;
        if has_only_dittos { cells.ignoring_quotes() } else { cells }
    }

    /// The row that begins with the line `first`, which has just been taken from `below`. The rest
    /// of the row is taken too. `None` if the row opens a quote that nothing closes; the lines that
    /// were searched in vain are then taken.
    ///
    /// # Errors
    /// If only lines that have yet to arrive can tell where the row ends.
    pub fn finish_row<'a>(
        self,
        first: Line<'a>,
        below: &mut Cursor<'a>,
    ) -> Result<Option<Line<'a>>, Incomplete> {
        let mut row = first;
        while let Some(cell) = self.open_cell(row.text) {
            let (mut searched, may_be_ditto) = (below.clone(), cell.trim_end() == "\"");
            let room = MAX_LINE.saturating_sub(row.text.len());
            match self.find_closing_quote(&mut searched, may_be_ditto, room)? {
                Quote::Closed => *below = searched,
                Quote::NeverClosed if !may_be_ditto => {
                    *below = searched;
                    return Ok(None);
                }
                Quote::NeverClosed | Quote::Stray => break,
            }
            row = below.lines_since(first);
        }
        Ok(Some(row))
    }

    /// The last cell of `row`, if it has an opening quote and no closing one.
    fn open_cell(self, row: &str) -> Option<&str> {
        if !row.contains('"') || self.separator == ' ' {
            return None;
        }
        let mut cells = self.cells(row);
        let last = std::iter::from_fn(|| cells.next_as_written()).last()?;
        if closing_quote(last.strip_prefix('"')?).is_none() { Some(last) } else { None }
    }

    /// Moves `lines` past the end of an open cell, which may take `room` more bytes.
    ///
    /// A cell that so far is a lone quote `may_be_ditto`. It is one unless the text that follows
    /// is plainly a cell's own: no line of it is a full row, and it does not end in a ditto mark.
    fn find_closing_quote(
        self,
        lines: &mut Cursor<'_>,
        may_be_ditto: bool,
        mut room: usize,
    ) -> Result<Quote, Incomplete> {
        while let Some(Line { text, .. }) = lines.clone().next_or_wait()? {
            let quote = closing_quote(text);
            let inside = &text[..quote.unwrap_or(text.len())];
            let is_full_row = inside.split(self.separator).count() >= self.width;
            let last_piece = inside.rsplit(self.separator).next().unwrap_or_default();
            let has_ditto = quote.is_some() && last_piece.trim().is_empty();
            let opens_another = quote.is_some_and(|at| !ends_cell(&text[at + 1..], self.separator));
            if text.len() >= room {
                break;
            } else if opens_another || may_be_ditto && (is_full_row || has_ditto) {
                return Ok(Quote::Stray);
            }
            room -= text.len() + 1;
            lines.next();
            if quote.is_some() {
                return Ok(Quote::Closed);
            }
        }
        Ok(Quote::NeverClosed)
    }
}
