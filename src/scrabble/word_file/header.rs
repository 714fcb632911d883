//! What a list looks like from the top: whether a row is its header, a title or a word.

use std::borrow::Cow;

use super::{
    Column,
    commas::{self, AfterCommas},
    headings::{names_another_column, names_the_words},
    margin::Margin,
    row::{Parts, has_letter, is_content},
    sample::{Sample, is_alphabetical, most},
};
use crate::text::{Cursor, Header, Incomplete, Line, Rows, Table, trim_padding};

/// What may stand between the columns of a list with no header, besides spaces.
const SEPARATORS: [char; 5] = ['\t', ',', ';', '|', ':'];

/// How many rows are looked at to tell whether a table lies below a row.
const ROWS_BELOW: usize = 200;

/// A word list, as the search for its header sees it.
pub struct ListTable<'t, 'a> {
    pub top: &'t Margin<'a>,
    pub last_title_line: usize,
    pub column: Option<&'t Column>,
}

impl Table for ListTable<'_, '_> {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        let word_column = names.iter().position(|name| names_the_words(name));
        let column = match self.column {
            None => word_column?,
            Some(Column::Number(number)) if word_column.is_some() => number.get() - 1,
            Some(Column::Named(wanted)) => {
                names.iter().position(|name| name.eq_ignore_ascii_case(wanted))?
            }
            Some(Column::Number(_) | Column::All) => return None,
        };
        (column < names.len()).then(|| vec![column])
    }

    /// WORD is a word, so a row that has it may be an entry, or a row of words between commas.
    fn is_headed_by(&self, header: &Header, below: Cursor<'_>) -> Result<bool, Incomplete> {
        let is_comment = header.line().text.trim_start().starts_with("//");
        let is_asked_for = matches!(self.column, Some(Column::Named(_)));
        let is_unlike_an_entry = || {
            has_columns(header)
                && (self.has_known_names(header) || self.heads_a_table(header, below))
        };
        Ok(!is_comment && (is_asked_for || is_unlike_an_entry()))
    }

    /// A lone word may be a title above a header, so no row rules a header out by itself.
    fn is_data(&self, _row: Line<'_>) -> bool {
        false
    }

    fn is_title(&self, row: Line<'_>) -> bool {
        !is_content(row.text) || row.number <= self.last_title_line
    }

    /// The separator after the entry, or else before it, or else a space.
    fn separator_in(&self, row: &str) -> Option<char> {
        let parts = Parts::of(row).filter(|_| is_content(row))?;
        let mut signs = parts.after.chars().chain(parts.before.chars());
        signs.find(|c| SEPARATORS.contains(c)).or(trim_padding(row).contains(' ').then_some(' '))
    }
}

impl ListTable<'_, '_> {
    /// Whether a quarter of the names are like `count`, and at most two rows of cells are above.
    fn has_known_names(&self, header: &Header) -> bool {
        let above = self.top.above(header.line().number);
        let known_names = header.names().filter(|name| names_another_column(name)).count();
        let rows_of_cells = above.iter().filter(|row| filled_cells(header, row) > 1).count();
        4 * known_names >= full_width(header) && rows_of_cells < 3
    }

    /// Whether the row has only short names, and is the first of a table.
    fn heads_a_table(&self, header: &Header, below: Cursor<'_>) -> bool {
        let (line, width) = (header.line(), full_width(header));
        let above = self.top.above(line.number);
        let rows = Rows::new(below.clone(), Some(header), None).with_slash_comments();
        let rows_below = &Vec::from_iter(rows.take(ROWS_BELOW).map(|row| row.line.start()));
        let is_number = |name: Cow<'_, str>| !has_letter(&name) && name.contains(char::is_numeric);
        let has_definition = line.text.split_whitespace().filter(|&c| c != "|").count() > 2 * width;
        let has_full_row_above = above.iter().any(|row| filled_cells(header, row) >= width);
        if header.names().any(is_number) || has_definition || has_full_row_above {
            return false;
        }
        if !rows_below.iter().any(|row| has_letter(row.text)) {
            // This is a sheet with no rows, unless it looks like a list on one line.
            let is_long = width > 3 || width == 3 && is_alphabetical([line].into_iter());
            return above.len() < 2 && !is_long && !line.text.contains(", ");
        }
        let has_cells = |row: &Line<'_>| row.text.contains(header.grid.separator);
        let is_sheet_below = match above {
            [] => rows_below.iter().any(has_cells),
            _ => most(rows_below, has_cells),
        };
        is_sheet_below
            && !is_alphabetical([line].into_iter().chain(below.clone()))
            && !is_wrapped(header, rows_below, below)
    }
}

/// Whether the row has several cells. Any sentence has spaces, so those divide cells only if they
/// set `word` well apart, or if every name is a known one.
fn has_columns(header: &Header) -> bool {
    let is_known = |name: Cow<'_, str>| {
        names_the_words(&name) || names_another_column(&name) || !has_letter(&name)
    };
    let is_aligned = || header.line().text.split("  ").any(|name| names_the_words(name.trim()));
    let is_one_name = header.names().filter(|name| has_letter(name)).count() < 2;
    match header.grid.separator {
        ' ' => !is_one_name && (is_aligned() || header.names().all(is_known)),
        _ => header.grid.width > 1,
    }
}

fn filled_cells(header: &Header, row: &Line<'_>) -> usize {
    header.grid.cells(row.text).filter(|cell| !cell.is_empty()).count()
}

/// How many cells of a full row are filled. The bars at the sides of a table begin no column.
fn full_width(header: &Header) -> usize {
    match header.grid.separator {
        '|' | ' ' => filled_cells(header, &header.line()),
        _ => header.grid.width,
    }
}

/// Whether the rows are words between commas, as many as fit on each line. Those of a table are
/// all as wide as its header, or mostly narrower.
fn is_wrapped<'a>(header: &Header, rows: &[Line<'a>], start: Cursor<'a>) -> bool {
    let widths = Vec::from_iter(rows.iter().map(|row| header.grid.cells(row.text).count()));
    let width = header.grid.width;
    let is_even = widths.iter().all(|&cells| cells == width);
    let has_wider_row = widths.iter().any(|&cells| cells > width);
    let is_typed = header.line().text.contains(", ");
    let may_be_ragged = width == 2 || !is_typed && most(&widths, |&cells| cells < width);
    if is_even || may_be_ragged && !has_wider_row {
        return false;
    }
    let mut sample = Sample::starting_at(start);
    rows.iter().for_each(|&row| sample.push(row));
    commas::ask(&sample).is_ok_and(|answer| answer != AfterCommas::Remarks)
}
