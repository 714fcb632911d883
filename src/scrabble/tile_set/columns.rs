//! A tile set's file as a sheet, whose header says which column of the tiles is which.

use std::borrow::Cow;

use super::error::TileFileFault;
use crate::sheet::{Header, column_named};

const LETTER_NAMES: [&str; 4] = ["letter", "letters", "tile", "tiles"];
const VALUE_NAMES: [&str; 6] = ["value", "values", "points", "point value", "pts", "score"];
const COUNT_NAMES: [&str; 6] =
    ["count", "counts", "number", "quantity", "frequency", "distribution"];

/// The columns of the letters and the values, and then any column of the counts.
pub fn find(names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
    let column = |known: &[&str]| known.iter().find_map(|name| column_named(names, name));
    let needed = [column(&LETTER_NAMES)?, column(&VALUE_NAMES)?];
    Some(needed.into_iter().chain(column(&COUNT_NAMES)).collect())
}

/// Whether a line with these `fields` is meant as a header.
pub fn has_letter_heading(fields: &[&str]) -> bool {
    fields.iter().any(|field| LETTER_NAMES.iter().any(|name| field.eq_ignore_ascii_case(name)))
}

/// The cells of a tile's `row` in the order of a plain line: letter, value, and any count.
pub fn pick<'a>(header: &Header, row: &'a str) -> Result<Vec<Cow<'a, str>>, TileFileFault> {
    let cells = Vec::from_iter(header.grid.cells(row));
    let has_counts = header.columns.len() == 3;
    let is_number = |cell: &str| small_number(cell).is_some();
    let mut names = header.names();
    for (column, cell) in cells.iter().enumerate() {
        match names.next() {
            None if cell.starts_with('#') => break,
            None if !cell.is_empty() => return Err(TileFileFault::Unheaded(cell.to_string())),
            // Counts under a name that we do not know would be lost, and the set would have no bag.
            Some(name) if !has_counts && !header.columns.contains(&column) && is_number(cell) => {
                let numbers_the_rows = column == 0 && matches!(&*name, "" | "#");
                if !numbers_the_rows {
                    return Err(TileFileFault::UnknownColumn(name.into_owned()));
                }
            }
            _ => {}
        }
    }
    Ok(header
        .columns
        .iter()
        .map(|&column| cells.get(column).cloned().unwrap_or_default())
        .collect())
}

/// A whole number from 0 to 255, which a spreadsheet may write as `9.0`.
pub fn small_number(cell: &str) -> Option<u8> {
    let number: f64 = cell.parse().ok()?;
    (f64::from(number as u8) == number).then_some(number as u8)
}
