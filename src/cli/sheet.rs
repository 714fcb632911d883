//! What each line of a file is: a question, a bad one, a title, a header, or nothing.

use crate::text::{self, Cells, Line, SEPARATORS};

/// How far down a header is looked for before the rows above it are answered.
const TOP_ROWS: usize = 20;

/// How hands, racks or words are written.
pub trait Notation {
    type Item;

    /// What one is called.
    const NOUN: &str;

    /// The fast path: a row that is written in the commonest way.
    fn plain(&self, _row: &str) -> Option<Self::Item> {
        None
    }

    /// A row with no header to go by. `title` is the row above the first, or empty.
    fn parse(&self, row: &str, title: &str) -> Result<Self::Item, String>;

    /// The columns that hold an item, if `header` names any.
    fn columns(header: &Cells) -> Option<Vec<usize>> {
        header.position(Self::NOUN).map(|column| vec![column])
    }

    /// Whether a row that is no item, above the first that is, may pass as a title.
    fn is_title(_row: &str) -> bool {
        false
    }
}

pub enum Row<T> {
    Item(T),
    /// With its cause.
    Bad(String),
    Title(String),
    Nothing,
}

struct Header {
    text: String,
    cells: Cells,
    columns: Vec<usize>,
    width: usize,
}

impl Header {
    /// A lone name is no header, since `rack` is a rack.
    fn of<N: Notation>(row: &str) -> Option<Self> {
        let is_heading = row.strip_prefix('#').is_some_and(|rest| rest.starts_with(SEPARATORS));
        if text::is_filler(row) && !is_heading {
            return None;
        }
        let separators = SEPARATORS.into_iter().chain([' ']).filter(|&c| row.contains(c));
        separators.map(Cells::new).find_map(|mut cells| {
            let columns = N::columns(cells.split(row))?;
            let (width, is_lone) = (cells.iter().count(), cells.iter().skip(1).all(str::is_empty));
            // Between spaces, one name is only a word of a title.
            let is_title = cells.separator() == ' ' && columns.len() == 1;
            (!is_lone && !is_title).then(|| Self { text: row.to_owned(), cells, columns, width })
        })
    }

    /// A row as wide as the header is no comment, even if its first cell is `#1`.
    fn is_filler(&self, row: &str) -> bool {
        let is_full = row.split(self.cells.separator()).count() >= self.width;
        text::is_filler(row) && !(is_full && row.starts_with('#') && !row.starts_with("# "))
    }

    fn read<N: Notation>(&self, notation: &N) -> Result<N::Item, String> {
        if self.cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            // Under `hand,notes`, the commas may be the hand's own.
            let whole = Vec::from_iter(self.cells.iter()).join(";");
            let whole = notation.parse(&whole, "").ok().filter(|_| self.columns == [0]);
            return whole.ok_or(format!("the row has more cells than the header's {}", self.width));
        }
        let cells = self.columns.iter().filter_map(|&column| self.cells.get(column));
        notation.parse(&Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(";"), "")
    }
}

/// Reads the rows of one file, in order.
#[derive(Default)]
pub struct Sheet {
    /// `None` also if the header names every column, as then the rows can be read without it.
    header: Option<Header>,
    /// The line of a header that is still to come.
    header_line: usize,
    last_title: String,
    has_had_header: bool,
    past_titles: bool,
    /// The first line of a row that has a line break in a cell, and the row's length so far.
    open_row: Option<(usize, usize)>,
}

impl Sheet {
    /// Looks for a header among the lines that have come, as all above it are titles.
    pub fn look_ahead<'a, N: Notation>(
        &mut self,
        notation: &N,
        lines: impl Iterator<Item = Line<'a>>,
    ) {
        for line in lines.take(if self.past_titles { 0 } else { TOP_ROWS }) {
            if Header::of::<N>(line.text).is_some() {
                self.header_line = line.number;
                break;
            } else if self.header.is_some() || notation.parse(line.text, "").is_ok() {
                break;
            }
        }
    }

    /// Whether a row in the commonest notation is an item, with nothing else to consider.
    #[inline]
    pub const fn is_plain(&self) -> bool {
        self.past_titles && self.header.is_none()
    }

    /// Returns the row that ends at `line`, with the number of its first line.
    pub fn read<N: Notation>(&mut self, notation: &N, line: Line<'_>) -> (usize, Row<N::Item>) {
        let number = self.open_row.map_or(line.number, |(number, _)| number);
        let Some(read) = self.item(notation, line) else { return (number, Row::Nothing) };
        if (read.is_err() || number == self.header_line)
            && let Some(header) = Header::of::<N>(line.text)
        {
            let names_every_column = header.columns.iter().copied().eq(0..header.width);
            self.header = (!names_every_column).then_some(header);
            self.has_had_header = true;
            self.last_title.clear();
            return (number, Row::Nothing);
        }
        let may_be_title = !self.past_titles && self.header.is_none() && line.whole().is_ok();
        let row = match read {
            Ok(item) => Row::Item(item),
            Err(cause) if may_be_title && (number < self.header_line || N::is_title(line.text)) => {
                line.text.clone_into(&mut self.last_title);
                return (number, Row::Title(cause));
            }
            Err(cause) => Row::Bad(cause),
        };
        self.past_titles = true;
        (number, row)
    }

    /// The item of the row that ends at `line`, or why it has none. `None` if no row ends there.
    fn item<N: Notation>(
        &mut self,
        notation: &N,
        line: Line<'_>,
    ) -> Option<Result<N::Item, String>> {
        let open_row = self.open_row.take();
        let row = match line.whole() {
            Ok(row) => row,
            Err(error) => return Some(Err(error.to_owned())),
        };
        let Some(header) = &mut self.header else {
            let is_row = !text::is_filler(row) || line.number == self.header_line;
            return is_row.then(|| notation.parse(row, &self.last_title));
        };
        match open_row {
            Some(_) => header.cells.extend(row),
            None if row == header.text || header.is_filler(row) => return None,
            None => drop(header.cells.split(row)),
        }
        if !header.cells.is_open() {
            return Some(header.read(notation));
        }
        let (number, length) = open_row.unwrap_or((line.number, 0));
        self.open_row =
            Some((number, length + row.len() + 1)).filter(|open| open.1 <= text::MAX_LINE);
        self.open_row.is_none().then(|| Err(UNCLOSED.to_owned()))
    }

    /// Whether there has been a header, and no row under it.
    pub const fn is_only_header(&self) -> bool {
        self.has_had_header && !self.past_titles && self.open_row.is_none()
    }

    /// The line and the fault of a row that the input ended in the middle of.
    pub fn unfinished(&self) -> Option<(usize, &str)> {
        self.open_row.map(|(number, _)| (number, UNCLOSED))
    }
}

const UNCLOSED: &str = "a quote is never closed, so the lines after it are part of this row";
