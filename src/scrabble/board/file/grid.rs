//! A grid of fifteen rows, typed or from a spreadsheet.

use super::{
    BoardFile, on_line,
    rows::{Row, split_number, square_name, whole_row},
};
use crate::{
    scrabble::{
        board::{BoardError, written::EXAMPLE},
        rules::layout::SIDE,
        tile_set::fields,
    },
    text::{Cells, SEPARATORS, count, excerpt, is_padding},
};

const COLUMN_LETTERS: &str = "ABCDEFGHIJKLMNO";

const EMPTY_HINT: &str = "a dot for each empty square";

impl BoardFile<'_> {
    /// Fifteen lines, which may have row numbers before them and column letters above them.
    pub(super) fn grid_rows(&self) -> Result<Vec<Row>, BoardError> {
        let is_row = |&(_, line): &(usize, &str)| !is_column_letters(line);
        let mut lines = Vec::from_iter(self.content().filter(is_row));
        // In a spreadsheet, a row with no tile may be only empty cells. Such lines are rows
        // unless the board is complete without them.
        if lines.len() < SIDE {
            lines.extend(self.lines().filter(|(_, line)| is_empty_cells(line)));
            lines.sort_unstable();
        }
        let mut rows = Vec::new();
        for (row, &(number, line)) in lines.iter().enumerate() {
            if row == SIDE {
                let fault = format!("a grid has {SIDE} rows, and this is one more");
                return Err(BoardError::Line(
                    number,
                    format!("{fault}; put # before any other line"),
                ));
            }
            let squares = self.grid_row(line, row).map_err(|fault| {
                if row == 0 && !looks_like_row(line) { of_no_form(line) } else { fault }
            });
            rows.push((number, squares.map_err(on_line(number))?));
        }
        if rows.len() < SIDE {
            let last = lines.last().or(self.content().last().as_ref()).map_or(1, |line| line.0);
            let found = count(rows.len(), "row");
            let fault = format!("the grid ends after {found}; give all {SIDE}, with {EMPTY_HINT}");
            return Err(BoardError::Line(last, fault));
        }
        Ok(rows)
    }

    fn grid_row(&self, line: &str, row: usize) -> Result<[u8; SIDE], String> {
        let (label, rest) = split_number(line.trim_start_matches(is_padding));
        if !label.is_empty() && label.parse() != Ok(row + 1) {
            let (row, label) = (row + 1, excerpt(label));
            return Err(format!("row {row} is numbered {label}; give rows 1 to {SIDE} in order"));
        }
        let mut squares = Vec::new();
        let typed = fields(rest).try_for_each(|piece| self.add_squares(piece, row, &mut squares));
        let has_every_square = typed.is_ok() && squares.len() == SIDE;
        // A sheet may leave the cell of an empty square empty, and `fields` passes over those.
        if !has_every_square && let Some(cells) = sheet_cells(line) {
            let cells = cells.skip(usize::from(!label.is_empty()));
            // Empty cells to spare could belong on either side, so none is dropped.
            let remedy = format!("give the sheet exactly {SIDE} columns of squares");
            return whole_row(&self.cell_squares(cells, row)?, row, &remedy);
        }
        typed?;
        whole_row(&squares, row, &format!("give it {SIDE}, with {EMPTY_HINT}"))
    }

    /// A square for each cell.
    fn cell_squares(
        &self,
        cells: impl Iterator<Item: AsRef<str>>,
        row: usize,
    ) -> Result<Vec<u8>, String> {
        let mut squares = Vec::new();
        for (column, cell) in cells.enumerate() {
            let cell = cell.as_ref();
            self.add_squares(if cell.is_empty() { "." } else { cell }, row, &mut squares)?;
            if squares.len() > column + 1 {
                let (square, cell) = (square_name(row, column), excerpt(cell));
                return Err(format!(
                    "{square} holds \"{cell}\"; give each square a cell of its own"
                ));
            }
        }
        Ok(squares)
    }
}

/// The cells of a line, if it has more than two.
fn sheet_cells(line: &str) -> Option<Cells<'_>> {
    let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator))?;
    Some(Cells::new(line, separator)).filter(|cells| cells.clone().count() > 2)
}

/// Whether a line has more empty squares or cells than a title or a mistyped move would have. This
/// only chooses the message for a first line that cannot be read.
fn looks_like_row(line: &str) -> bool {
    line.matches(['.', '_', '-']).count() + line.matches(SEPARATORS).count() > 2
}

fn of_no_form(line: &str) -> String {
    format!(
        "\"{}\" is neither a move such as \"{EXAMPLE}\" nor a row of {SIDE} squares; put # before \
         a title",
        excerpt(line)
    )
}

fn is_column_letters(line: &str) -> bool {
    String::from_iter(fields(line)).eq_ignore_ascii_case(COLUMN_LETTERS)
}

fn is_empty_cells(line: &str) -> bool {
    line.chars().all(is_padding) && line.matches(SEPARATORS).count() > 1
}
