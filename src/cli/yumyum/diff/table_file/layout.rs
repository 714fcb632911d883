//! Where a table keeps its hands and answers.

use crate::{
    text::{Line, cells},
    yumyum::{Hand, Rule, rules::answer_line},
};

const SEPARATORS: [u8; 3] = [b'\t', b',', b';'];

/// How far down a header is looked for.
const HEAD_ROWS: usize = 20;

pub struct Layout {
    /// 0 if there is no header.
    pub header_line: u64,
    /// `None` for the text format: a hand, a tab and the answer.
    columns: Option<Columns>,
}

struct Columns {
    separator: u8,
    hand: usize,
    rule: Option<usize>,
    answer: AnswerColumns,
}

enum AnswerColumns {
    Whole(usize),
    Parts { description: usize, score: usize },
}

pub struct Entry<'a> {
    pub hand: Hand,
    pub answer: Vec<u8>,
    pub rule: Option<&'a [u8]>,
}

impl Layout {
    /// Goes by the header or, if there is none, by the first row that can be read.
    pub fn detect<'a>(rows: impl Iterator<Item = Line<'a>>) -> Self {
        let text_format = || Self { header_line: 0, columns: None };
        for Line { number, bytes } in rows.take(HEAD_ROWS) {
            for separator in SEPARATORS {
                if let Some(columns) = Columns::named_by(bytes, separator) {
                    return Self { header_line: number, columns: Some(columns) };
                }
                if let Some(columns) = Columns::shown_by(bytes, separator) {
                    return Self { header_line: 0, columns: Some(columns) };
                }
            }
            if text_format().read(bytes).is_ok() {
                break;
            }
        }
        text_format()
    }

    /// The row's entry, or why it has none.
    pub fn read<'a>(&self, row: &'a [u8]) -> Result<Entry<'a>, String> {
        if let Some(columns) = &self.columns {
            return columns.read(row);
        }
        let tab = memchr::memchr(b'\t', row).ok_or("there is no tab after the hand")?;
        // Empty cells and quotes are a spreadsheet's doing. Spaces may be the player's fault.
        let end = row.iter().rposition(|&byte| byte != b'\t').map_or(0, |last| last + 1);
        let answer = match row.get(tab + 1..end).unwrap_or_default() {
            [b'"', inside @ .., b'"'] => inside,
            bare => bare,
        };
        Ok(Entry { hand: parse_hand(&row[..tab])?, answer: answer.to_vec(), rule: None })
    }
}

impl Columns {
    /// The columns of either of our formats, as a spreadsheet saves it without a header.
    fn shown_by(row: &[u8], separator: u8) -> Option<Self> {
        let second = String::from_utf8_lossy(cells(row, separator).nth(1)?);
        let (rule, answer) = if second.parse::<Rule>().is_ok() {
            (Some(1), AnswerColumns::Parts { description: 2, score: 3 })
        } else if second.starts_with("Rule ") && separator != b'\t' {
            (None, AnswerColumns::Whole(1))
        } else {
            return None;
        };
        Some(Self { separator, hand: 0, rule, answer }).filter(|columns| columns.read(row).is_ok())
    }

    fn named_by(header: &[u8], separator: u8) -> Option<Self> {
        let column = |name: &str| {
            cells(header, separator).position(|cell| cell.eq_ignore_ascii_case(name.as_bytes()))
        };
        let answer = match (column("description"), column("score")) {
            (Some(description), Some(score)) => AnswerColumns::Parts { description, score },
            _ => AnswerColumns::Whole(column("answer")?),
        };
        Some(Self { separator, hand: column("hand")?, rule: column("rule"), answer })
    }

    fn read<'a>(&self, row: &'a [u8]) -> Result<Entry<'a>, String> {
        let cell = |column: usize| {
            let missing = || format!("there is no column {}", column + 1);
            cells(row, self.separator).nth(column).ok_or_else(missing)
        };
        let hand = parse_hand(cell(self.hand)?)?;
        let answer = match self.answer {
            AnswerColumns::Whole(column) => cell(column)?.to_vec(),
            AnswerColumns::Parts { description, score } => {
                let description = String::from_utf8_lossy(cell(description)?);
                answer_line(&description, whole_number(cell(score)?)).into_bytes()
            }
        };
        Ok(Entry { hand, answer, rule: self.rule.map(cell).transpose()? })
    }
}

fn parse_hand(cell: &[u8]) -> Result<Hand, String> {
    String::from_utf8_lossy(cell).parse::<Hand>().map_err(|error| error.to_string())
}

/// A spreadsheet may save 39 as `39.0`, `39,00` or `3.9E+01`. Anything else stays as it is.
fn whole_number(cell: &[u8]) -> String {
    let text = String::from_utf8_lossy(cell);
    match text.replace(',', ".").parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && number.abs() < 1e9 => number.to_string(),
        _ => text.into_owned(),
    }
}
