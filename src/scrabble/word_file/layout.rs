//! Where on its rows a file keeps its words.

use super::{
    WordListError,
    case::Case,
    row::{Row, SEPARATORS, Shape, ascend},
};
use crate::text::{cells, is_padding, trim_padding};

#[derive(Clone, Copy)]
pub enum Layout {
    /// The first token of a line; the rest is a definition.
    FirstToken,
    /// One cell of a row.
    Column { separator: u8, column: usize },
    /// Every cell of a row.
    List { separator: u8 },
}

impl Layout {
    pub fn detect(rows: &[Row<'_>]) -> Result<Self, WordListError> {
        for separator in SEPARATORS {
            let separated = with_shape(rows, Shape::Separated(separator));
            // A stray comma in a long list makes one bad entry, and not another layout.
            if 10 * separated.len() > rows.len() {
                return Self::of_separated(&separated, separator);
            }
        }
        let spaced = with_shape(rows, Shape::Spaced);
        let only_words = |row: &Row<'_>| {
            let case = Case::of(row.first_token());
            case != Case::NotAWord
                && row.tokens().all(|token| Case::of(token) == case)
                && (rows.len() == 1 || ascend(row.tokens()))
        };
        if 2 * spaced.len() > rows.len() && spaced.iter().all(only_words) {
            return Err(several_words(&spaced[0], "a word and its definition"));
        }
        Ok(Self::FirstToken)
    }

    fn of_separated(rows: &[Row<'_>], separator: u8) -> Result<Self, WordListError> {
        let filled = |row: &Row<'_>| cells(row.bytes, separator).filter(|c| !c.is_empty()).count();
        let (mut like_first, mut later) = (0, 0);
        for row in rows {
            let is_upper = Case::of(row.first_token()) == Case::Upper;
            for cell in cells(row.bytes, separator).filter(|cell| !cell.is_empty()).skip(1) {
                let is_word = cell.iter().any(u8::is_ascii_alphabetic) && !cell.contains(&b' ');
                let is_gloss = rows.len() > 1 && is_upper && Case::of(cell) == Case::Lower;
                like_first += usize::from(is_word && !is_gloss);
                later += 1;
            }
        }
        if 2 * like_first <= later && rows.len() > 1 || like_first == 0 {
            return Ok(Self::Column { separator, column: 0 });
        }
        let wrapped = rows.iter().rev().skip(1).all(|row| row.bytes.ends_with(&[separator]));
        let ragged = filled(&rows[0]) > 2 && rows.iter().any(|row| filled(row) != filled(&rows[0]));
        if wrapped || ragged || ascend(rows.iter().flat_map(Row::tokens)) {
            Ok(Self::List { separator })
        } else {
            Err(several_words(&rows[0], "a word and other columns"))
        }
    }

    /// Whether a line that is one bare word is an entry.
    pub const fn has_word_first(self) -> bool {
        !matches!(self, Self::Column { column: 1.., .. })
    }

    /// Whether the row ends inside a quoted cell.
    pub fn leaves_cell_open(self, row: &[u8]) -> bool {
        matches!(self, Self::Column { separator, .. } if has_odd_quotes(row)
            && cells(row, separator).last().is_some_and(|cell| cell.starts_with(b"\"")))
    }

    pub fn entries<'a>(self, row: &'a [u8], mut add: impl FnMut(&'a [u8])) {
        match self {
            Self::FirstToken => add(first_token(row)),
            Self::Column { separator, column } => {
                cells(row, separator).nth(column).into_iter().for_each(add)
            }
            Self::List { separator } => cells(row, separator).for_each(add),
        }
    }
}

pub fn has_odd_quotes(line: &[u8]) -> bool {
    line.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
}

fn with_shape<'a>(rows: &[Row<'a>], shape: Shape) -> Vec<Row<'a>> {
    rows.iter().filter(|row| row.shape() == shape).copied().collect()
}

fn first_token(row: &[u8]) -> &[u8] {
    let value = trim_padding(row);
    if !value.iter().any(is_padding) {
        return value;
    }
    match row.split(u8::is_ascii_whitespace).next().unwrap_or_default() {
        [b'"', word @ .., b'"'] | [word @ .., b':'] | word => word,
    }
}

fn several_words(row: &Row<'_>, other_reading: &str) -> WordListError {
    WordListError::Ambiguous(format!(
        "{} may be several words, or {other_reading}; put one word on each line",
        row.cite()
    ))
}
