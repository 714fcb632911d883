//! Finding the table in a file: its titles, its header, and the separator between its cells.
//!
//! Word lists, hands, racks and answer tables all come through here. Each kind of file says what
//! its own rows look like, as a [`Table`]. No decision rests on how many lines happen to have
//! arrived: one that needs more of them gives [`Incomplete`], and is made again when they come.

use std::borrow::Cow;

use super::{Cells, Cursor, Grid, Incomplete, Line, MAX_LINE, SEPARATORS, is_filler};

/// How many rows down a header is looked for.
pub const TOP_ROWS: usize = 20;

/// The same in lines, which also counts blank rows and comments. It bounds a stream's memory.
pub const TOP_LINES: usize = 200;

/// What one kind of file knows about its own rows.
pub trait Table {
    /// The columns that hold the data, if a header with these names has them.
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>>;

    /// Whether a row that has the right names is truly the header of the rows `below` it.
    fn is_headed_by(&self, header: &Header, below: Cursor<'_>) -> Result<bool, Incomplete>;

    /// Whether a row is surely data, good or bad, so that no header need be looked for below it.
    fn is_data(&self, row: Line<'_>) -> bool;

    /// Whether a row above the data is a title even if no header follows it.
    fn is_title(&self, row: Line<'_>) -> bool;
}

/// What comes next at the top of a file.
pub enum Top<'a> {
    /// A blank row or a comment.
    Filler,
    Title(Line<'a>),
    Header(Header),
    /// The data begins, or the file has ended.
    Data,
}

impl<'a> Top<'a> {
    /// Takes the next row from `lines`, unless it is data.
    pub fn take(table: &impl Table, lines: &mut Cursor<'a>) -> Result<Self, Incomplete> {
        if let Some(header) = Header::take(table, lines)? {
            return Ok(Self::Header(header));
        }
        let mut below = lines.clone();
        let Some(row) = below.next_or_wait()? else { return Ok(Self::Data) };
        let top = if is_filler(row.text) {
            Self::Filler
        } else if !table.is_data(row) && (table.is_title(row) || has_header(table, below.clone())?)
        {
            Self::Title(row)
        } else {
            return Ok(Self::Data);
        };
        *lines = below;
        Ok(top)
    }
}

/// Whether a header comes in `lines` before any data.
fn has_header(table: &impl Table, mut lines: Cursor<'_>) -> Result<bool, Incomplete> {
    let mut rows = 0;
    for _ in 0..TOP_LINES {
        if Header::take(table, &mut lines)?.is_some() {
            return Ok(true);
        }
        let Some(row) = lines.next_or_wait()? else { break };
        if !is_filler(row.text) {
            rows += 1;
            if rows == TOP_ROWS || table.is_data(row) {
                break;
            }
        }
    }
    Ok(false)
}

/// All that stands above the data of a file that has been read whole.
pub struct Head<'a> {
    pub titles: Vec<Line<'a>>,
    pub header: Option<Header>,
    pub data: Cursor<'a>,
}

impl<'a> Head<'a> {
    pub fn of(table: &impl Table, text: &'a str) -> Self {
        let mut head = Self { titles: Vec::new(), header: None, data: Cursor::new(text) };
        while head.header.is_none() {
            match Top::take(table, &mut head.data) {
                Ok(Top::Filler) => {}
                Ok(Top::Title(title)) => head.titles.push(title),
                Ok(Top::Header(header)) => head.header = Some(header),
                Ok(Top::Data) | Err(Incomplete) => break,
            }
        }
        head
    }
}

/// The row that names the columns.
pub struct Header {
    number: usize,
    text: String,
    pub grid: Grid,
    /// As [`Table::columns`] gave them.
    pub columns: Vec<usize>,
    /// The first and the last of them, if they are side by side and in order.
    side_by_side: Option<(usize, usize)>,
}

impl Header {
    /// Takes the next row from `lines` if it is a header.
    pub fn take(table: &impl Table, lines: &mut Cursor<'_>) -> Result<Option<Self>, Incomplete> {
        let mut after_line = lines.clone();
        let Some(line @ Line { text, .. }) = after_line.next_or_wait()? else { return Ok(None) };
        // A column of row numbers may be called `#`.
        let is_comment = is_filler(text) && !text.trim_start_matches('#').starts_with(SEPARATORS);
        if is_comment || text.len() > MAX_LINE {
            return Ok(None);
        }
        let mut separators = Vec::from(SEPARATORS);
        separators.push(' ');
        separators.retain(|&separator| text.contains(separator));
        if separators.is_empty() {
            separators.push(',');
        }
        for separator in separators {
            let mut below = after_line.clone();
            let Some(row) = Grid::of(text, separator).finish_row(line, &mut below)? else {
                continue;
            };
            let names = Vec::from_iter(Cells::new(row.text, separator));
            let Some(columns) = table.columns(&names) else { continue };
            let header = Self::new(row, Grid { separator, width: names.len() }, columns);
            if table.is_headed_by(&header, below.clone())? {
                *lines = below;
                return Ok(Some(header));
            }
        }
        Ok(None)
    }

    fn new(row: Line<'_>, grid: Grid, columns: Vec<usize>) -> Self {
        // Several spaces are one separator, which the fast path does not allow for.
        let are_side_by_side = grid.separator != ' ' && columns.is_sorted_by(|&a, &b| a + 1 == b);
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
        if is_plain && line != self.text { line.get(start..end) } else { None }
    }

    /// The same for a line with quotes, if there is one column and every quote is closed.
    fn quoted_cell<'a>(&self, line: &'a str) -> Option<&'a str> {
        let [column] = self.columns[..] else { return None };
        let (mut cells, mut count, mut found) = (Cells::new(line, self.grid.separator), 0, None);
        while let Some(cell) = cells.next_as_written() {
            let inside = match cell.strip_prefix('"') {
                Some(opened) => opened.strip_suffix('"')?,
                None => cell,
            };
            // A separator between quotes may lie between two ditto marks.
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
        if count <= self.grid.width && line.len() <= MAX_LINE && line != self.text {
            found
        } else {
            None
        }
    }

    /// Whether a line under this header holds no data. The header itself comes again where files
    /// were joined. A row that begins with `#` is no comment if that is an id, such as `#1`.
    pub fn is_filler(&self, line: &str) -> bool {
        let has_id = line.strip_prefix('#').is_some_and(|rest| {
            let cells = self.grid.cells(line).count();
            let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
            cells > 1 && (is_number || cells >= self.grid.width && !rest.starts_with(' '))
        });
        line == self.text || is_filler(line) && !has_id
    }
}
