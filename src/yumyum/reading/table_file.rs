//! Someone else's table of hands and answers, in the text, CSV or JSON format.

use std::{
    borrow::Cow,
    io::{self, Read},
    iter,
};

use serde_json::Value;

use super::hand_file::{is_surely_dice, resembles_hand, whole_number};
use crate::{
    sheet::{FileKind, Head, Header, Row, RowFault, Rows, SEPARATORS, SheetGrid, column_named},
    text::{self, Cursor, Incomplete, Line},
    yumyum::{Hand, HandError, rules::answer_line},
};

/// A hundred times the size of a whole table.
const MAX_SIZE: usize = 16 << 20;

/// A hand, and the answer that the table gives for it.
pub struct TableEntry {
    pub hand: Hand,
    pub answer: String,
    /// The cell that names the rule, if there is one.
    pub rule: Option<String>,
}

/// Why a row of a table has no entry.
#[derive(Debug, thiserror::Error)]
pub enum EntryError {
    #[error("{0}")]
    Unfinished(RowFault),
    #[error("there is no tab after the hand")]
    NoTab,
    #[error("it is not JSON")]
    NotJson,
    #[error("there is no {0}")]
    NoField(&'static str),
    #[error("there is no column {number}")]
    NoColumn { number: usize },
    #[error(transparent)]
    Dice(#[from] HandError),
}

pub struct TableRow<'a> {
    pub line: Line<'a>,
    pub entry: Result<TableEntry, EntryError>,
    /// The lines in its quoted cells that would have entries if they were rows of their own.
    pub rows_in_quotes: Vec<Line<'a>>,
}

pub struct TableFile {
    text: String,
}

impl TableFile {
    pub fn read(reader: impl Read) -> io::Result<Self> {
        Ok(Self { text: text::read_whole(reader, MAX_SIZE)? })
    }

    /// The rows that stand above the table, and are skipped.
    pub fn titles(&self) -> Vec<Line<'_>> {
        Head::of(&Answers, &self.text).titles
    }

    pub fn rows(&self) -> impl Iterator<Item = TableRow<'_>> {
        let mut head = Head::of(&Answers, &self.text);
        let mut layout = TableLayout::below(&head);
        iter::from_fn(move || {
            loop {
                let mut rows = Rows::new(head.data.clone(), head.header.as_ref(), layout.grid());
                let row = rows.next()?;
                head.data = rows.lines;
                let read = layout.read_row(row);
                // Files that were joined together have a header each.
                let may_be_header = head.header.is_some() && read.entry.is_err();
                if may_be_header && let Some(header) = Header::of_row(&Answers, row.line) {
                    head.header = Some(header);
                    layout = TableLayout::below(&head);
                } else {
                    return Some(read);
                }
            }
        })
    }
}

/// A table of answers, as the search for its header sees it.
struct Answers;

impl FileKind for Answers {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        FieldColumns::named(names).map(|columns| vec![columns.hand, columns.answer])
    }

    fn is_headed_by(&self, header: &Header, _below: Cursor<'_>) -> Result<bool, Incomplete> {
        // An answer has spaces in it, so they cannot set its cell apart.
        Ok(header.grid.separator != ' ')
    }

    fn is_data(&self, row: Line<'_>) -> bool {
        TableLayout::that_reads(row.text).is_some()
    }

    /// A row that begins with a bad hand, or is bad JSON, is reported and not skipped.
    fn is_title(&self, row: Line<'_>) -> bool {
        let first_cell = row.text.split(SEPARATORS).next().unwrap_or_default();
        !resembles_hand(row.text) && !is_surely_dice(first_cell) && !row.text.starts_with('{')
    }
}

#[derive(Clone, Copy)]
enum TableLayout {
    /// A hand, a tab and the answer.
    Text,
    Csv(SheetGrid, FieldColumns),
    Json,
}

/// Where each field is. With a `score`, `answer` is only the description.
#[derive(Clone, Copy, Default)]
struct FieldColumns {
    hand: usize,
    rule: Option<usize>,
    answer: usize,
    score: Option<usize>,
}

impl TableLayout {
    /// The layout that the header gives, or else the first in which any row can be read.
    fn below(head: &Head<'_>) -> Self {
        let layout = match &head.header {
            Some(header) => FieldColumns::named(&Vec::from_iter(header.names()))
                .map(|columns| Self::Csv(header.grid, columns)),
            None => head.rows().find_map(|row| Self::that_reads(row.line.text)),
        };
        layout.unwrap_or(Self::Text)
    }

    /// The layout in which a row with no header above it can be read.
    fn that_reads(row: &str) -> Option<Self> {
        let grids = SEPARATORS.into_iter().map(|separator| SheetGrid::of(row, separator));
        let sheets =
            grids.filter_map(|grid| Some(Self::Csv(grid, FieldColumns::fitting(grid, row)?)));
        sheets.chain([Self::Text, Self::Json]).find(|layout| layout.read(row).is_ok())
    }

    const fn grid(self) -> Option<SheetGrid> {
        match self {
            Self::Csv(grid, _) => Some(grid),
            Self::Text | Self::Json => None,
        }
    }

    fn read_row(self, row: Row<'_>) -> TableRow<'_> {
        let entry = match row.fault {
            // A quote that is never closed spoils no row, since the other cells can be read.
            None | Some(RowFault::OpenQuote) => self.read(row.line.text),
            Some(fault) => Err(EntryError::Unfinished(fault)),
        };
        let mut rows_in_quotes =
            self.grid().map_or_else(Vec::new, |grid| row.lines_in_quotes(grid));
        rows_in_quotes.retain(|line| self.read(line.text).is_ok());
        TableRow { line: row.line, entry, rows_in_quotes }
    }

    fn read(self, row: &str) -> Result<TableEntry, EntryError> {
        match self {
            Self::Text => {
                let (hand, answer) = row.split_once('\t').ok_or(EntryError::NoTab)?;
                // A spreadsheet adds empty cells and quotes, so those are dropped. Spaces stay,
                // since the player may have printed them.
                let answer = answer.trim_end_matches('\t');
                let unquoted = answer.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                entry(hand, None, unquoted.unwrap_or(answer), None)
            }
            Self::Csv(grid, columns) => columns.read(&Vec::from_iter(grid.cells(row))),
            Self::Json => {
                let object: Value = serde_json::from_str(row).map_err(|_| EntryError::NotJson)?;
                let field = |name: &'static str| match &object[name] {
                    Value::Null => Err(EntryError::NoField(name)),
                    Value::String(text) => Ok(text.clone()),
                    other => Ok(other.to_string()),
                };
                let (hand, rule) = (field("hand")?, field("rule").ok());
                entry(&hand, rule.as_deref(), &field("description")?, Some(&field("score")?))
            }
        }
    }
}

impl FieldColumns {
    fn named(names: &[Cow<'_, str>]) -> Option<Self> {
        let column = |name| column_named(names, name);
        let (answer, score) = match (column("description"), column("score")) {
            (Some(description), score @ Some(_)) => (description, score),
            _ => (column("answer")?, None),
        };
        Some(Self { hand: column("hand")?, rule: column("rule"), answer, score })
    }

    /// The columns of our text or CSV format, as a spreadsheet saves it without a header.
    fn fitting(grid: SheetGrid, row: &str) -> Option<Self> {
        let second = grid.cells(row).nth(1)?;
        match (second.starts_with("Rule "), grid.separator) {
            // A tab and then an answer is the text format, in which spaces round the answer count.
            (true, '\t') => None,
            (true, _) => Some(Self { answer: 1, ..Self::default() }),
            _ if second.starts_with(char::is_alphabetic) => {
                Some(Self { hand: 0, rule: Some(1), answer: 2, score: Some(3) })
            }
            _ => None,
        }
    }

    fn read(self, cells: &[Cow<'_, str>]) -> Result<TableEntry, EntryError> {
        let cell = |column: usize| match cells.get(column) {
            Some(cell) => Ok(&**cell),
            None => Err(EntryError::NoColumn { number: column + 1 }),
        };
        let (rule, score) = (self.rule.map(cell).transpose(), self.score.map(cell).transpose());
        entry(cell(self.hand)?, rule?, cell(self.answer)?, score?)
    }
}

/// With a `score`, `answer` is only the description.
fn entry(
    hand: &str,
    rule: Option<&str>,
    answer: &str,
    score: Option<&str>,
) -> Result<TableEntry, EntryError> {
    Ok(TableEntry {
        hand: whole_number(hand).parse()?,
        answer: score.map_or(answer.to_owned(), |score| answer_line(answer, whole_number(score))),
        rule: rule.map(str::to_owned),
    })
}
