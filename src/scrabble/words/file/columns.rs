//! Rule 2: reading the column that a header or the user picks, however ragged the rows are.

use super::{
    Collector, Column, WordListError,
    list_sheet::{ListSheet, Pick, aligned_cells, words_in},
    most,
    note::{FoundIn, Skipped},
    row::{has_letter, split_ascii_word},
};
use crate::{
    sheet::{Header, RowFault, SheetGrid},
    text::{Cursor, Line},
};

/// Reads the column that `header` picks. If the user asked for it, the others are left out with no
/// note.
pub fn read_under(
    header: &Header,
    lines: Cursor<'_>,
    is_asked_for: bool,
    words: &mut Collector<'_>,
) -> Result<FoundIn, WordListError> {
    let (line, place) = (header.line(), header.columns[0]);
    let heading = header.names().nth(place).unwrap_or_default().into_owned();
    let is_aligned = header.grid.separator == ' ' && line.text.trim().contains("  ");
    let aligned_place = aligned_cells(line.text).position(|name| is_aligned && name == heading);
    let pick = aligned_place.map_or(Pick::Place(place), Pick::AlignedPlace);
    read(ListSheet::new(lines, Some(header), header.grid), pick, is_asked_for, words)?;
    if is_asked_for {
        return Ok(FoundIn::Plain);
    }
    words.skip(Skipped::Header, line);
    Ok(FoundIn::Column { heading })
}

/// Reads the column that the user asked for, in a list with no header.
pub fn read_asked_for(
    column: &Column,
    sheet: ListSheet<'_, '_>,
    words: &mut Collector<'_>,
) -> Result<FoundIn, WordListError> {
    let pick = Pick::of(column);
    if sheet.first_cells(pick).is_empty() {
        return Err(WordListError::no_such_column(column));
    }
    read(sheet, pick, true, words)?;
    Ok(FoundIn::Plain)
}

fn read(
    sheet: ListSheet<'_, '_>,
    pick: Pick<'_>,
    is_asked_for: bool,
    words: &mut Collector<'_>,
) -> Result<(), WordListError> {
    // A cell may hold several words, as the second of `Animals: cat, dog` does.
    let are_cells_lists = most(&sheet.first_cells(pick), |cell| words_in(cell) > 1);
    let ListSheet { rows, grid, .. } = sheet;
    for row in rows {
        words.skip_rows_in_quotes(row, grid);
        let line = match row.fault {
            None => row.line,
            Some(RowFault::OpenQuote) => return Err(WordListError::UnclosedQuote(row.line.number)),
            Some(_) => return Err(WordListError::CellTooLong(row.line.number)),
        };
        if add_plain_first_cell(line, grid, pick, is_asked_for, words) {
            continue;
        }
        let (mut has_entry, mut beside) = (false, None);
        let add = |text: &str| {
            has_entry |= has_letter(text);
            let cell = Line { text, ..line };
            if are_cells_lists { words.add_fields(cell) } else { words.add_cell(cell) }
        };
        pick.each_cell(line.text, grid, add, |cell| {
            if beside.is_none() && has_letter(cell) {
                beside = Some(cell.to_owned());
            }
        });
        match beside {
            Some(_) if !has_entry => words.skip(Skipped::NotAWord, line),
            Some(text) if !is_asked_for => words.skip_beside(Line { text: &text, ..line }, false),
            _ => {}
        }
    }
    Ok(())
}

/// The fast path: adds the first cell if it is picked and is a word of A to Z, and says whether it
/// did. The rest of the row need not be divided.
#[inline]
fn add_plain_first_cell(
    line: Line<'_>,
    grid: SheetGrid,
    pick: Pick<'_>,
    is_asked_for: bool,
    words: &mut Collector<'_>,
) -> bool {
    let (word, rest) = split_ascii_word(line.text);
    let is_added = matches!(pick, Pick::Place(0))
        && rest.starts_with(grid.separator)
        && words.add_word(Line { text: word, ..line });
    if is_added && !is_asked_for {
        words.skip_beside(Line { text: &rest[1..], ..line }, false);
    }
    is_added
}
