//! Reads a sheet of marks that a person may have typed, or saved from a spreadsheet.

use std::{
    borrow::Cow,
    io::{self, Read},
    path::Path,
};

use encoding_rs::{Encoding, WINDOWS_1252};

use crate::{
    sheet::{self, Cells, FileKind, Head, Header, SEPARATORS},
    text::{self, Cursor, Incomplete, Line, shown},
};

/// Excel reads a file as UTF-8 only if it begins with this mark.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

const MAX_SIZE: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error("cannot read {0}")]
    Unreadable(String, #[source] io::Error),
    #[error("{0} needs a header above its rows, with a column percent, and a column name or id")]
    NoHeader(String),
    #[error("{0} has two columns called {1}; rename one")]
    TwoColumns(String, &'static str),
    #[error("{file}, {line}: {problem}")]
    BadRow { file: String, line: String, problem: String },
}

#[derive(Default)]
pub struct MarksSheet {
    file: String,
    pub columns: Vec<String>,
    pub rows: Vec<MarksRow>,
    pub has_byte_order_mark: bool,
    /// Whether the file is not Unicode, and so was read in the code page of Western Windows.
    pub is_in_code_page: bool,
}

pub struct MarksRow {
    /// The row's line, as a message cites it.
    pub line: String,
    /// There may be fewer than there are columns.
    pub cells: Vec<String>,
    /// The percent and the cell after it, if they also read as one number with a decimal comma.
    pub split_percent: Option<String>,
}

impl MarksRow {
    /// The cell in a column, which is empty if the sheet or this row lacks that column.
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }
}

impl MarksSheet {
    /// A file that does not exist has no rows.
    pub fn read(path: &Path) -> Result<Self, SheetError> {
        let mut sheet = Self { file: shown(path), ..Self::default() };
        if path.symlink_metadata().is_err() {
            return Ok(sheet);
        }
        let text =
            sheet.decode(path).map_err(|error| SheetError::Unreadable(shown(path), error))?;
        let head = Head::of(&Percents, &text);
        let Some(header) = &head.header else {
            let is_empty = head.rows().next().is_none();
            return if is_empty { Ok(sheet) } else { Err(SheetError::NoHeader(sheet.file)) };
        };
        sheet.columns = header.names().map(Cow::into_owned).collect();
        let (grid, width) = (header.grid, sheet.columns.len());
        // A row needs the cell that says whose it is, so that cell is no part of the percent.
        let may_split =
            ["name", "id"].iter().all(|name| sheet.column(name) != Some(header.columns[0] + 1));
        for row in head.rows() {
            let cells = Vec::from_iter(grid.cells(row.line.text).map(Cow::into_owned));
            // A quoted cell may run over several lines. If one of those has a percent in the
            // percent column, it is probably a row that a stray quote has swallowed.
            let hides_a_row = row.lines_in_quotes(grid).iter().any(|line| {
                grid.cells(line.text)
                    .nth(header.columns[0])
                    .is_some_and(|cell| percent(&cell).is_some())
            });
            let problem = if let Some(fault) = row.fault {
                fault.to_string()
            } else if hides_a_row {
                "another row lies inside its quotes; remove them if they are stray".to_owned()
            } else if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
                "it has more cells than the header; quote any that holds the separator".to_owned()
            } else {
                let split_percent = split_percent(row.line.text, header).filter(|_| may_split);
                sheet.rows.push(MarksRow { line: row.line.cite(), cells, split_percent });
                continue;
            };
            return Err(SheetError::BadRow { file: sheet.file, line: row.line.cite(), problem });
        }
        Ok(sheet)
    }

    fn decode(&mut self, path: &Path) -> io::Result<String> {
        let mut bytes = Vec::new();
        text::open(path, MAX_SIZE)?.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_SIZE {
            return Err(text::too_large(MAX_SIZE));
        }
        self.has_byte_order_mark = Encoding::for_bom(&bytes).is_some();
        self.is_in_code_page = !self.has_byte_order_mark && str::from_utf8(&bytes).is_err();
        if self.is_in_code_page {
            bytes = WINDOWS_1252.decode(&bytes).0.into_owned().into_bytes();
        }
        text::read_whole(&bytes[..], bytes.len())
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        let exact = self.columns.iter().position(|column| column == name);
        exact.or_else(|| self.columns_called(name).next())
    }

    pub fn ensure_no_two_called(&self, name: &'static str) -> Result<(), SheetError> {
        match self.columns_called(name).count() {
            0 | 1 => Ok(()),
            _ => Err(SheetError::TwoColumns(self.file.clone(), name)),
        }
    }

    fn columns_called(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&at| self.columns[at].eq_ignore_ascii_case(name))
    }

    pub fn bad_row(&self, row: &MarksRow, problem: String) -> SheetError {
        SheetError::BadRow { file: self.file.clone(), line: row.line.clone(), problem }
    }
}

/// `62,5`, if a row's percent is `62` and its next cell is `5`, with only a comma between them.
fn split_percent(row: &str, header: &Header) -> Option<String> {
    let separator = header.grid.separator;
    let mut cells = Cells::new(row, separator).into_written().skip(header.columns[0]);
    let (whole, next) = (cells.next()?, cells.next()?.trim_end());
    let joined = format!("{whole}{separator}{next}");
    (percent(&joined)? != percent(whole)?).then_some(joined)
}

/// A number from 0 to 100, with a decimal point or comma, and with or without `%`.
pub fn percent(cell: &str) -> Option<f64> {
    let number = cell.strip_suffix('%').unwrap_or(cell).trim_end().replacen(',', ".", 1);
    number.parse().ok().filter(|&number: &f64| number.is_sign_positive() && number <= 100.0)
}

/// A cell without the `'` that we write before whatever could start a formula.
pub fn unguarded(cell: &str) -> String {
    let bare = cell.strip_prefix('\'').unwrap_or(cell).replace(";'", ";");
    let [from_bare, from_cell] = [&bare, cell].map(|cell| {
        let mut written = Vec::new();
        sheet::write_row(&mut written, [cell]);
        written
    });
    if from_bare == from_cell { bare } else { cell.to_owned() }
}

/// Tells the reader of sheets how to recognise the header of a sheet of marks.
struct Percents;

impl FileKind for Percents {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        let named = |name: &str| {
            Vec::from_iter((0..names.len()).filter(|&at| names[at].eq_ignore_ascii_case(name)))
        };
        let says_who = !named("name").is_empty() || !named("id").is_empty();
        Some(named("percent")).filter(|percents| says_who && !percents.is_empty())
    }

    fn is_headed_by(&self, _: &Header, _: Cursor<'_>) -> Result<bool, Incomplete> {
        Ok(true)
    }

    /// A mark that was sorted above the header must not pass for a title.
    fn is_data(&self, row: Line<'_>) -> bool {
        let mut cells = SEPARATORS.iter().flat_map(|&separator| Cells::new(row.text, separator));
        cells.any(|cell| percent(&cell).is_some())
    }
}
