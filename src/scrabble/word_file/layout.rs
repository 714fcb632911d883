//! Where on its rows a file keeps its words.

use super::{
    WordListError,
    case::Case,
    row::{Row, SEPARATORS, Shape, ascend, is_one_of, is_only_words, tokens},
};
use crate::text::{cells, is_padding, trim_padding};

/// Hardly a definition gets by without one of these.
const SMALL_WORDS: [&str; 8] = ["a", "an", "in", "of", "or", "the", "to", "with"];

#[derive(Clone, Copy)]
pub enum Layout {
    /// The first token of a line; the rest is a definition.
    FirstToken,
    /// Likewise, but few lines have more, so one like `ice cream` is a phrase and no definition.
    WordPerLine,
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
                return Self::of_separated(&separated, separator, rows.len() == 1);
            }
        }
        let spaced = with_shape(rows, Shape::Spaced);
        if 2 * spaced.len() < rows.len() {
            return Ok(Self::WordPerLine);
        }
        let may_be_a_list = |row: &Row<'_>| {
            is_phrase(row.bytes) || row.is_only_words() && (rows.len() == 1 || ascend(row.tokens()))
        };
        match spaced.first() {
            Some(row) if spaced.iter().all(may_be_a_list) => {
                Err(several_words(row, "a word and its definition"))
            }
            _ => Ok(Self::FirstToken),
        }
    }

    fn of_separated(
        rows: &[Row<'_>],
        separator: u8,
        whole_file: bool,
    ) -> Result<Self, WordListError> {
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
        // People put a space after a comma and wrap lines where they will. Spreadsheets do
        // neither, and are rarely as wide as a line of words.
        let width = |row: &Row<'_>| cells(row.bytes, separator).count();
        let typed =
            rows[0].bytes.windows(2).any(|pair| pair == [separator, b' ']) || width(&rows[0]) > 6;
        let uneven = rows.len() == 1 || rows.iter().any(|row| width(row) != width(&rows[0]));
        if whole_file || typed && uneven || ascend(rows.iter().flat_map(Row::tokens)) {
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
            Self::WordPerLine if is_phrase(row) => add(trim_padding(row)),
            Self::FirstToken | Self::WordPerLine => add(first_token(row)),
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

fn is_phrase(row: &[u8]) -> bool {
    is_only_words(row)
        && !row.contains(&b'\t')
        && !tokens(row).skip(1).any(|token| is_one_of(token, &SMALL_WORDS))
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
