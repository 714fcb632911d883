//! Finding the table in a file: its titles, its header, and the separator between its cells.
//!
//! Word lists, hands, racks and answer tables all come through here. Each kind of file says what
//! its own rows look like, as a [`FileKind`]. No decision rests on how many lines happen to have
//! arrived: one that needs more of them gives [`Incomplete`], and is made again when they come.

use std::borrow::Cow;

use super::{Cells, Header, Row, Rows, SEPARATORS, SheetGrid, is_filler};
use crate::text::{Cursor, Incomplete, Line, MAX_LINE};

/// How many rows down a header is looked for.
const TOP_ROWS: usize = 20;

/// How many lines down a header is looked for, blank ones and comments included. This bounds the
/// memory of a stream.
pub const TOP_LINES: usize = 200;

/// What one kind of file knows about its own rows.
pub trait FileKind {
    /// The columns that hold the data, if a header with these names has them.
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>>;

    /// Whether a row that has the right names is truly the header of the rows `below` it.
    fn is_headed_by(&self, header: &Header, below: Cursor<'_>) -> Result<bool, Incomplete>;

    /// Whether a row is surely data, good or bad, so that no header need be looked for below it.
    fn is_data(&self, row: Line<'_>) -> bool;

    /// Whether a row that looks like data is a title if a header is directly below it.
    fn may_be_top_of_header(&self, _row: Line<'_>) -> bool {
        false
    }

    /// Whether a row above the data is a title even if no header follows it.
    fn is_title(&self, _row: Line<'_>) -> bool {
        false
    }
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
    pub fn take(kind: &impl FileKind, lines: &mut Cursor<'a>) -> Result<Self, Incomplete> {
        if let Some(header) = Header::take(kind, lines)? {
            return Ok(Self::Header(header));
        }
        let mut below = lines.clone();
        let Some(row) = below.next_or_wait()? else { return Ok(Self::Data) };
        let top = if is_filler(row.text) {
            Self::Filler
        } else if !is_data(kind, row, &below)?
            && (kind.is_title(row) || has_header(kind, below.clone())?)
        {
            Self::Title(row)
        } else {
            return Ok(Self::Data);
        };
        *lines = below;
        Ok(top)
    }
}

fn is_data(kind: &impl FileKind, row: Line<'_>, below: &Cursor<'_>) -> Result<bool, Incomplete> {
    let is_top_of_header =
        kind.may_be_top_of_header(row) && Header::take(kind, &mut below.clone())?.is_some();
    Ok(!is_top_of_header && kind.is_data(row))
}

/// Whether a header comes in `lines` before any data.
fn has_header(kind: &impl FileKind, mut lines: Cursor<'_>) -> Result<bool, Incomplete> {
    let mut rows = 0;
    for _ in 0..TOP_LINES {
        if Header::take(kind, &mut lines)?.is_some() {
            return Ok(true);
        }
        let Some(row) = lines.next_or_wait()? else { break };
        if !is_filler(row.text) {
            rows += 1;
            if rows == TOP_ROWS || is_data(kind, row, &lines)? {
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
    pub fn of(kind: &impl FileKind, text: &'a str) -> Self {
        let mut head = Self { titles: Vec::new(), header: None, data: Cursor::new(text) };
        while head.header.is_none() {
            match Top::take(kind, &mut head.data) {
                Ok(Top::Filler) => {}
                Ok(Top::Title(title)) => head.titles.push(title),
                Ok(Top::Header(header)) => head.header = Some(header),
                Ok(Top::Data) | Err(Incomplete) => break,
            }
        }
        head
    }

    /// The rows of data.
    pub fn rows(&self) -> Rows<'a, '_> {
        Rows::new(self.data.clone(), self.header.as_ref(), None)
    }
}

impl Header {
    /// `row` as a header, for a kind of file that needs no look at the rows below.
    pub fn of_row(kind: &impl FileKind, row: Line<'_>) -> Option<Self> {
        Self::take_rest(kind, row, &mut Cursor::new("")).ok()?
    }

    /// Takes the next row from `lines` if it is a header.
    pub fn take(kind: &impl FileKind, lines: &mut Cursor<'_>) -> Result<Option<Self>, Incomplete> {
        let mut after_line = lines.clone();
        let Some(line) = after_line.next_or_wait()? else { return Ok(None) };
        let header = Self::take_rest(kind, line, &mut after_line)?;
        if header.is_some() {
            *lines = after_line;
        }
        Ok(header)
    }

    /// The header that begins with `line`, which has just been taken from `lines`.
    fn take_rest<'a>(
        kind: &impl FileKind,
        line: Line<'a>,
        lines: &mut Cursor<'a>,
    ) -> Result<Option<Self>, Incomplete> {
        let text = line.text;
        // A column of row numbers may be called `#`.
        let is_comment = is_filler(text) && !text.trim_start_matches('#').starts_with(SEPARATORS);
        if is_comment || text.len() > MAX_LINE {
            return Ok(None);
        }
        let mut separators = Vec::from(SEPARATORS);
        separators.extend(['|', ' ']);
        separators.retain(|&separator| text.contains(separator));
        if separators.is_empty() {
            separators.push(',');
        }
        for separator in separators {
            let mut below = lines.clone();
            let Row { line: row, fault: None, .. } =
                SheetGrid::of(text, separator).finish_row(line, &mut below)?
            else {
                continue;
            };
            let names = Vec::from_iter(Cells::new(row.text, separator));
            let Some(columns) = kind.columns(&names) else { continue };
            let header = Self::new(row, SheetGrid { separator, width: names.len() }, columns);
            if kind.is_headed_by(&header, below.clone())? {
                *lines = below;
                return Ok(Some(header));
            }
        }
        Ok(None)
    }
}
