//! Someone else's table of hands and answers, in the text, CSV or JSON format.

use std::{borrow::Cow, iter, path::Path};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::hand_file::{is_surely_dice, resembles_hand, whole_number};
use crate::{
    cli::{
        self,
        input::{Input, cannot_read},
    },
    text::{self, Cursor, Grid, Head, Header, Incomplete, Line, SEPARATORS, Table},
    yumyum::{Hand, rules::answer_line},
};

/// A hundred times the size of a whole table.
const MAX_SIZE: usize = 16 << 20;

pub struct Entry {
    pub hand: Hand,
    pub answer: String,
    /// The cell that names the rule, if there is one.
    pub rule: Option<String>,
}

pub struct TableFile {
    /// What messages call it.
    pub name: String,
    text: String,
    layout: Layout,
    /// How many lines its titles and its header take.
    head_lines: usize,
}

impl TableFile {
    /// Refuses a file in which no row can be read.
    pub fn open(path: &Path) -> Result<Self> {
        let Input { name, reader, .. } = Input::open(path)?;
        let text = text::read_whole(reader, MAX_SIZE).with_context(|| cannot_read(&name))?;
        let Head { titles, header, mut data } = Head::of(&Answers, &text);
        let layout = match header {
            Some(header) => Columns::named(&Vec::from_iter(header.names()))
                .map(|columns| Layout::Csv(header.grid, columns)),
            None => data.clone().find_map(|row| Layout::that_reads(row.text)),
        };
        let title_count = titles.len();
        let head_lines = data.next().map_or(usize::MAX, |first| first.number - 1);
        let table = Self { name, text, layout: layout.unwrap_or(Layout::Text), head_lines };
        if !table.entries().any(|(_, entry)| entry.is_ok()) {
            bail!("{} is not a table: no row in it has a hand and an answer", table.name);
        }
        if title_count > 0 {
            let rows = text::count(title_count, "row");
            cli::complain(format_args!("note: skipped {rows} above the table"));
        }
        Ok(table)
    }

    /// Each row, and its entry or why it has none.
    pub fn entries(&self) -> impl Iterator<Item = (Line<'_>, Result<Entry, String>)> {
        let mut lines = Cursor::new(&self.text);
        iter::from_fn(move || {
            let mut row =
                lines.find(|line| line.number > self.head_lines && !text::is_filler(line.text))?;
            // A quote that is never closed spoils no row but its own.
            let mut below = lines.clone();
            if let Layout::Csv(grid, _) = self.layout
                && let Ok(Some(whole)) = grid.finish_row(row, &mut below)
            {
                (row, lines) = (whole, below);
            }
            Some((row, self.layout.read(row.text)))
        })
    }
}

/// A table of answers, as the search for its header sees it.
struct Answers;

impl Table for Answers {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        Columns::named(names).map(|columns| vec![columns.hand, columns.answer])
    }

    fn is_headed_by(&self, header: &Header, _below: Cursor<'_>) -> Result<bool, Incomplete> {
        Ok(SEPARATORS.contains(&header.grid.separator))
    }

    fn is_data(&self, row: Line<'_>) -> bool {
        Layout::that_reads(row.text).is_some()
    }

    /// A row that begins with a bad hand, or is bad JSON, is reported and not skipped.
    fn is_title(&self, row: Line<'_>) -> bool {
        let first_cell = row.text.split(SEPARATORS).next().unwrap_or_default();
        !resembles_hand(row.text) && !is_surely_dice(first_cell) && !row.text.starts_with('{')
    }
}

#[derive(Clone, Copy)]
enum Layout {
    /// A hand, a tab and the answer.
    Text,
    Csv(Grid, Columns),
    Json,
}

/// Where each field is. With a `score`, `answer` is only the description.
#[derive(Clone, Copy, Default)]
struct Columns {
    hand: usize,
    rule: Option<usize>,
    answer: usize,
    score: Option<usize>,
}

impl Layout {
    /// The layout in which a row with no header above it can be read.
    fn that_reads(row: &str) -> Option<Self> {
        let sheets = SEPARATORS.into_iter().filter_map(|separator| {
            let grid = Grid::of(row, separator);
            Some(Self::Csv(grid, Columns::fitting(grid, row)?))
        });
        sheets.chain([Self::Text, Self::Json]).find(|layout| layout.read(row).is_ok())
    }

    fn read(self, row: &str) -> Result<Entry, String> {
        match self {
            Self::Text => {
                let (hand, answer) =
                    row.split_once('\t').ok_or("there is no tab after the hand")?;
                // Empty cells and quotes are a spreadsheet's doing. Spaces may be the player's.
                let answer = answer.trim_end_matches('\t');
                let unquoted = answer.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                entry(hand, None, unquoted.unwrap_or(answer), None)
            }
            Self::Csv(grid, columns) => columns.read(&Vec::from_iter(grid.cells(row))),
            Self::Json => {
                let object: Value = serde_json::from_str(row).map_err(|_| "it is not JSON")?;
                let field = |name: &str| match &object[name] {
                    Value::Null => Err(format!("there is no {name}")),
                    Value::String(text) => Ok(text.clone()),
                    other => Ok(other.to_string()),
                };
                let (hand, rule) = (field("hand")?, field("rule").ok());
                entry(&hand, rule.as_deref(), &field("description")?, Some(&field("score")?))
            }
        }
    }
}

impl Columns {
    fn named(names: &[Cow<'_, str>]) -> Option<Self> {
        let column =
            |heading: &str| names.iter().position(|name| name.eq_ignore_ascii_case(heading));
        let (answer, score) = match (column("description"), column("score")) {
            (Some(description), score @ Some(_)) => (description, score),
            _ => (column("answer")?, None),
        };
        Some(Self { hand: column("hand")?, rule: column("rule"), answer, score })
    }

    /// The columns of our text or CSV format, as a spreadsheet saves it without a header.
    fn fitting(grid: Grid, row: &str) -> Option<Self> {
        let second = grid.cells(row).nth(1)?;
        match (second.starts_with("Rule "), grid.separator) {
            // That is the text format itself, in which spaces round the answer count.
            (true, '\t') => None,
            (true, _) => Some(Self { answer: 1, ..Self::default() }),
            _ if second.starts_with(char::is_alphabetic) => {
                Some(Self { hand: 0, rule: Some(1), answer: 2, score: Some(3) })
            }
            _ => None,
        }
    }

    fn read(self, cells: &[Cow<'_, str>]) -> Result<Entry, String> {
        let cell = |column: usize| match cells.get(column) {
            Some(cell) => Ok(&**cell),
            None => Err(format!("there is no column {}", column + 1)),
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
) -> Result<Entry, String> {
    Ok(Entry {
        hand: whole_number(hand).parse::<Hand>().map_err(|error| error.to_string())?,
        answer: score.map_or(answer.to_owned(), |score| answer_line(answer, whole_number(score))),
        rule: rule.map(str::to_owned),
    })
}
