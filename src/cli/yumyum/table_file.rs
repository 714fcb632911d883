//! Someone else's table of hands and answers, in the text, CSV or JSON format.

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::hand_file::{resembles_hand, whole_number};
use crate::{
    cli::{
        self,
        input::{Input, cannot_read},
    },
    text::{self, Cells, Line, SEPARATORS},
    yumyum::{Hand, rules::answer_line},
};

/// A hundred times the size of a whole table.
const MAX_SIZE: usize = 16 << 20;

/// How far down a header is looked for.
const TOP_ROWS: usize = 20;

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
    /// The number of the last line of titles and header, or 0.
    head: usize,
}

impl TableFile {
    /// Refuses a file in which no row can be read.
    pub fn open(path: &Path) -> Result<Self> {
        let Input { name, reader } = Input::open(path)?;
        let text = text::read_whole(reader, MAX_SIZE).with_context(|| cannot_read(&name))?;
        let found = rows(&text).take(TOP_ROWS).find_map(Layout::shown_by);
        let (layout, header) = found.unwrap_or((Layout::Text, None));
        let is_title = |row: &Line<'_>| match header {
            Some(header) => row.number < header,
            None => !resembles_hand(row.text) && !row.text.starts_with('{'),
        };
        let titles = Vec::from_iter(rows(&text).take(TOP_ROWS).take_while(is_title));
        let (title_count, last_title) = (titles.len(), titles.last().map(|row| row.number));
        let mut table = Self { name, text, layout, head: header.or(last_title).unwrap_or(0) };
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
    pub fn entries(&mut self) -> impl Iterator<Item = (Line<'_>, Result<Entry, String>)> {
        let body = rows(&self.text).filter(|row| row.number > self.head);
        body.map(|row| (row, self.layout.read(row.text)))
    }
}

fn rows(text: &str) -> impl Iterator<Item = Line<'_>> {
    text::split_lines(text, 1).filter(|line| !text::is_filler(line.text))
}

enum Layout {
    /// A hand, a tab and the answer.
    Text,
    Csv(Box<Cells>, Columns),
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
    /// The layout that a header names or a readable row has, and the line of the header.
    fn shown_by(row: Line<'_>) -> Option<(Self, Option<usize>)> {
        for mut cells in SEPARATORS.map(|separator| Box::new(Cells::new(separator))) {
            if let Some(columns) = Columns::named_by(cells.split(row.text)) {
                return Some((Self::Csv(cells, columns), Some(row.number)));
            }
            if let Some(columns) = Columns::fitting(&cells).filter(|c| c.read(&cells).is_ok()) {
                return Some((Self::Csv(cells, columns), None));
            }
        }
        let reads = |mut layout: Self| layout.read(row.text).is_ok().then_some((layout, None));
        reads(Self::Text).or_else(|| reads(Self::Json))
    }

    fn read(&mut self, row: &str) -> Result<Entry, String> {
        match self {
            Self::Text => {
                let (hand, answer) =
                    row.split_once('\t').ok_or("there is no tab after the hand")?;
                // Empty cells and quotes are a spreadsheet's doing. Spaces may be the player's.
                let answer = answer.trim_end_matches('\t');
                let unquoted = answer.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                entry(hand, None, unquoted.unwrap_or(answer), None)
            }
            Self::Csv(cells, columns) => columns.read(cells.split(row)),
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
    fn named_by(header: &Cells) -> Option<Self> {
        let (answer, score) = match (header.position("description"), header.position("score")) {
            (Some(description), score @ Some(_)) => (description, score),
            _ => (header.position("answer")?, None),
        };
        Some(Self { hand: header.position("hand")?, rule: header.position("rule"), answer, score })
    }

    /// The columns of our text or CSV format, as a spreadsheet saves it without a header.
    fn fitting(row: &Cells) -> Option<Self> {
        let second = row.get(1).filter(|cell| cell.starts_with(char::is_alphabetic))?;
        if second.starts_with("Rule ") {
            (row.separator() != '\t').then_some(Self { answer: 1, ..Self::default() })
        } else {
            Some(Self { hand: 0, rule: Some(1), answer: 2, score: Some(3) })
        }
    }

    fn read(self, row: &Cells) -> Result<Entry, String> {
        let cell =
            |column: usize| row.get(column).ok_or(format!("there is no column {}", column + 1));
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
