//! What a list looks like from the top: whether a row is its header, a title or a word.

use std::borrow::Cow;

use super::{
    Column,
    commas::{self, AfterCommas},
    ends::TopRows,
    row::{has_letter, is_content, is_one_of},
    sample::{Sample, is_alphabetical, most},
};
use crate::text::{Cursor, Header, Incomplete, Line, Table};

pub const WORD_HEADINGS: [&str; 2] = ["word", "words"];

/// Beside a column called `word`, one of these leaves no doubt that a row is a header.
pub const OTHER_HEADINGS: [&str; 12] = [
    "count",
    "definition",
    "freq",
    "frequency",
    "id",
    "length",
    "meaning",
    "notes",
    "points",
    "rank",
    "score",
    "value",
];

pub struct ListTable<'a> {
    pub top: TopRows<'a>,
    pub column: Option<&'a Column>,
}

impl Table for ListTable<'_> {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        let find = |headings: &[&str]| names.iter().position(|name| is_one_of(name, headings));
        let column = match self.column {
            None => find(&WORD_HEADINGS),
            Some(Column::Number(number)) => {
                let is_header = find(&WORD_HEADINGS).is_some() && number.get() <= names.len();
                if is_header { Some(number.get() - 1) } else { None }
            }
            Some(Column::Named(name)) => find(&[name]),
            Some(Column::All) => None,
        };
        Some(vec![column?])
    }

    fn is_headed_by(&self, header: &Header, below: Cursor<'_>) -> Result<bool, Incomplete> {
        if header.line().text.trim_start().starts_with("//") {
            return Ok(false);
        }
        let is_asked_for = matches!(self.column, Some(Column::Named(_)));
        Ok(is_asked_for || self.is_unlike_an_entry(header, below))
    }

    /// A lone word may be a title above a header, so no row rules a header out by itself.
    fn is_data(&self, _row: Line<'_>) -> bool {
        false
    }

    fn is_title(&self, row: Line<'_>) -> bool {
        !is_content(row.text) || self.top.is_title(row.number, self.column.is_some())
    }
}

impl ListTable<'_> {
    /// WORD is a word, so a row that has it may be an entry, or a row of words between commas.
    fn is_unlike_an_entry(&self, header: &Header, below: Cursor<'_>) -> bool {
        let (grid, line, names) = (header.grid, header.line(), Vec::from_iter(header.names()));
        if grid.width < 2 || grid.separator == ' ' {
            return false;
        }
        let (above, rows_below) = self.top.round(line.number);
        let filled = |row: &Line<'_>| grid.cells(row.text).filter(|cell| !cell.is_empty()).count();
        let known_names = names.iter().filter(|name| is_one_of(name, &OTHER_HEADINGS)).count();
        if 4 * known_names >= grid.width && above.iter().filter(|row| filled(row) > 1).count() < 3 {
            return true;
        }
        let is_number = |name: &Cow<'_, str>| !has_letter(name) && name.contains(char::is_numeric);
        let has_definition = line.text.split_whitespace().count() > 2 * grid.width;
        let has_full_row_above = above.iter().any(|row| filled(row) >= grid.width);
        if names.iter().any(is_number) || has_definition || has_full_row_above {
            return false;
        }
        if !rows_below.iter().any(|row| has_letter(row.text)) {
            // This is a sheet with no rows, unless it looks like a list on one line.
            let is_long = grid.width > 3 || grid.width == 3 && is_alphabetical([line].into_iter());
            return above.len() < 2 && !is_long && !line.text.contains(", ");
        }
        let has_cells = |row: &Line<'_>| row.text.contains(grid.separator);
        let is_sheet_below = if above.is_empty() {
            rows_below.iter().any(has_cells)
        } else {
            most(rows_below, has_cells)
        };
        is_sheet_below
            && !is_alphabetical([line].into_iter().chain(below.clone()))
            && !is_wrapped(header, rows_below, below)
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
