//! What a stream of hands, racks or words looks like from the top: whether a row is its header, a
//! title or data.

use std::borrow::Cow;

use super::Notation;
use crate::text::{self, Cursor, Header, Incomplete, Line, MAX_LINE, Table};

/// This many rows that do not fit a header show it to be none. Fewer may only have a cell missing.
const MISFITS: usize = 5;

pub struct Items<'n, N> {
    pub notation: &'n N,
    /// A person who types a bad row is told at once, with no wait for a header.
    pub is_typed: bool,
}

impl<N: Notation> Items<'_, N> {
    /// Whether a row is an item with no header or title to go by.
    pub fn reads(&self, row: &str) -> bool {
        self.notation.parse(row, "").is_ok()
    }

    pub fn read_under(&self, header: &Header, row: &str) -> Result<N::Item, String> {
        let (cells, width) = (Vec::from_iter(header.grid.cells(row)), header.grid.width);
        if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            // Under `hand,notes`, the commas may be the hand's own.
            return match self.notation.parse(&cells.join(";"), "") {
                Ok(item) if header.columns == [0] => Ok(item),
                _ => Err(format!("the row has more cells than the header's {width}")),
            };
        }
        let read = |columns: &[usize]| {
            let picked = columns.iter().filter_map(|&column| cells.get(column)).map(|cell| &**cell);
            self.notation
                .parse(&Vec::from_iter(picked.filter(|cell| !cell.is_empty())).join(";"), "")
        };
        // Under `d6,d5,d4,d3,d2,d1`, the dice may be sorted by their names or as they stand.
        read(&header.columns).or_else(|cause| {
            let mut as_they_stand = header.columns.clone();
            as_they_stand.sort_unstable();
            read(&as_they_stand).map_err(|_| cause)
        })
    }
}

impl<N: Notation> Table for Items<'_, N> {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        N::columns(names)
    }

    /// A row such as `Week 3,dice` only looks like a header, if the rows below do not fit it and
    /// are good items without it.
    fn is_headed_by(&self, header: &Header, mut below: Cursor<'_>) -> Result<bool, Incomplete> {
        let names = Vec::from_iter(header.names());
        let width = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let has_one_column = header.columns.len() == 1;
        // `rack` alone is a rack, and `Roll the dice` is a title.
        if width == 1 || header.grid.separator == ' ' && has_one_column {
            return Ok(false);
        }
        let is_misfit = |row: &str| {
            let cells = Vec::from_iter(header.grid.cells(row));
            // In a row as wide as the header, five dice in their cell are a bad hand beside an id.
            let fits =
                cells.len() == width && !(has_one_column && cells[header.columns[0]].len() == 1);
            !fits && self.read_under(header, row).is_err() && self.reads(row)
        };
        let is_another_title =
            |row: &str| N::is_title(row) && self.read_under(header, row).is_err();
        if !next_row(&mut below, is_another_title)?.is_some_and(is_misfit) {
            return Ok(true);
        }
        for rows in 1..MISFITS {
            match next_row(&mut below, |_| false)? {
                Some(row) if is_misfit(row) => {}
                Some(_) => return Ok(true),
                // Under `id,d1,…,d6`, a lone row of six cells may be an id and five dice.
                None => return Ok(rows == 1 && !has_one_column && header.columns.len() < width),
            }
        }
        Ok(false)
    }

    fn is_data(&self, row: Line<'_>) -> bool {
        let may_be_title = N::is_title(row.text) || !self.is_typed && !N::is_mistyped(row.text);
        row.text.len() > MAX_LINE || self.reads(row.text) || !may_be_title
    }

    fn is_title(&self, row: Line<'_>) -> bool {
        N::is_title(row.text)
    }
}

/// Looks ahead to the next row, past blank rows, comments and those that it is told to `skip`. An
/// overlong line, or too many lines to skip, counts as an empty row.
pub fn next_row<'a>(
    lines: &mut Cursor<'a>,
    skip: impl Fn(&str) -> bool,
) -> Result<Option<&'a str>, Incomplete> {
    for _ in 0..text::TOP_LINES {
        match lines.next_or_wait()?.map(Line::whole) {
            Some(Ok(row)) if text::is_filler(row) || skip(row) => {}
            row => return Ok(row.map(Result::unwrap_or_default)),
        }
    }
    Ok(Some(""))
}
