//! Rows as spreadsheets save and open them. All CSV is read and written here.

use std::mem::{replace, take};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub const SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// The cells of one row at a time.
pub struct Cells {
    reader: Reader,
    separator: char,
    /// The cells' bytes and then spare room, and where each cell ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// How much of `bytes` is filled, if the row has ended inside quotes.
    open: Option<usize>,
}

impl Cells {
    pub fn new(separator: char) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator as u8).build();
        Self { reader, separator, bytes: Vec::new(), ends: Vec::new(), open: None }
    }

    /// Starts a row.
    pub fn split(&mut self, line: &str) -> &mut Self {
        self.reader.reset();
        self.ends.clear();
        self.open = None;
        self.extend(line);
        self
    }

    /// Whether the row goes on in the next line, as it does when a cell has a line break in it.
    pub const fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Adds a line to an open row.
    pub fn extend(&mut self, line: &str) {
        let (mut rest, mut filled) = (line.as_bytes(), self.open.unwrap_or(0));
        self.bytes.resize(self.bytes.len().max(filled + rest.len() + 1), 0);
        let mut in_cell = self.is_open();
        while !rest.is_empty() {
            // A quote opens a cell even after a space, as in `a, "b,c"`.
            if !in_cell && rest[0] == b' ' {
                rest = &rest[1..];
                continue;
            }
            let (result, read, mut written) =
                self.reader.read_field(rest, &mut self.bytes[filled..]);
            // Text after a closing quote must not be joined to the text inside, so it all stays.
            let raw = rest[..read].strip_suffix(&[self.separator as u8]).unwrap_or(&rest[..read]);
            if let (false, [b'"', inside @ .., last]) = (take(&mut in_cell), raw.trim_ascii_end())
                && *last != b'"'
                && memchr::memchr_iter(b'"', inside).count() % 2 == 1
            {
                self.bytes[filled..][..raw.len()].copy_from_slice(raw);
                written = raw.len();
            }
            (rest, filled) = (&rest[read..], filled + written);
            self.ends.extend(matches!(result, ReadFieldResult::Field { .. }).then_some(filled));
        }
        let (_, _, in_quotes) = self.reader.read_field(b"\n", &mut self.bytes[filled..]);
        self.open = (in_quotes > 0).then_some(filled + in_quotes);
        self.ends.extend(self.open.is_none().then_some(filled));
    }

    pub const fn separator(&self) -> char {
        self.separator
    }

    /// The cells, without the white space and quotes round them. An open one comes as it is so far.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.ends.iter().copied().chain(self.open).scan(0, |start, end| {
            let cell = &self.bytes[replace(start, end)..end];
            Some(str::from_utf8(cell).unwrap_or_default().trim())
        })
    }

    pub fn get(&self, column: usize) -> Option<&str> {
        self.iter().nth(column)
    }

    /// The column with this heading, in any case.
    pub fn position(&self, heading: &str) -> Option<usize> {
        self.iter().position(|cell| cell.eq_ignore_ascii_case(heading))
    }
}

/// Appends a row with commas between its cells, none of which a spreadsheet will run.
pub fn write_row(out: &mut Vec<u8>, cells: impl IntoIterator<Item: AsRef<str>>) {
    for (column, cell) in cells.into_iter().enumerate() {
        out.extend((column > 0).then_some(b','));
        let cell = cell.as_ref();
        if cell.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'?') {
            out.extend(cell.as_bytes());
            continue;
        }
        let (cell, mut writer) = (guard_formulas(cell), csv_core::Writer::new());
        let mut written = vec![0; 2 * cell.len() + 2];
        let (_, _, length) = writer.field(cell.as_bytes(), &mut written);
        let (_, closing) = writer.finish(&mut written[length..]);
        out.extend(&written[..length + closing]);
    }
    out.push(b'\n');
}

/// A spreadsheet may split on semicolons or tabs, so a formula can begin after any of them.
fn guard_formulas(cell: &str) -> String {
    let pieces = cell.split_inclusive([';', '\t', '\n', '\r']).flat_map(|piece| {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        [if is_formula { "'" } else { "" }, piece]
    });
    pieces.collect()
}

/// Whether `c` is white space, a separator or a quote.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// A row's one value, without the quotes and empty cells round it.
pub fn trim_padding(row: &str) -> &str {
    row.trim_matches(is_padding)
}

/// Whether a row holds no data: it is blank, a row of empty cells, a `#` comment or a code fence.
pub fn is_filler(row: &str) -> bool {
    let row = row.trim_start_matches(is_padding);
    match row.strip_prefix('#') {
        Some(comment) => !is_sheet_error(comment),
        None => row.is_empty() || row.starts_with("```"),
    }
}

/// What follows the `#` of a cell that a spreadsheet failed to fill, in any language, is one word
/// in capitals. It has a mark, as in `#N/A` and `#SPILL!`, or is a cell of two letters, as `#NV` is.
fn is_sheet_error(text: &str) -> bool {
    let (word, rest) = text.split_at(text.find(is_padding).unwrap_or(text.len()));
    let is_whole_cell = !rest.trim_start_matches(' ').starts_with(|c| !is_padding(c));
    word.starts_with(|c: char| c.is_uppercase() || matches!(c, '¡' | '¿'))
        && !word.contains(char::is_lowercase)
        && (word.contains(['/', '!', '?'])
            || is_whole_cell && (word.len() == 2 || word.contains('_')))
}
