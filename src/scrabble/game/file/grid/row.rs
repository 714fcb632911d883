//! One row of a grid.

use crate::{
    scrabble::{
        game::file::{
            fault::{LineFault, RowRemedy},
            rows::{RowReader, split_number, square_name, whole_row},
        },
        rules::layout::SIDE,
        tile_set::fields,
    },
    sheet::{Cells, SEPARATORS, is_padding},
};

/// What a terminal shows on the empty squares that have a premium.
pub const PREMIUMS: [&str; 4] = ["2L", "3L", "2W", "3W"];

/// Where a sheet's column letters place its squares.
#[derive(Clone, Copy)]
pub struct LetteredColumns {
    separator: char,
    /// Which cell has the A.
    first: usize,
}

impl LetteredColumns {
    pub fn of(letters: &str) -> Option<Self> {
        let separator = separator_of(letters)?;
        let first =
            Cells::new(letters, separator).position(|cell| cell.eq_ignore_ascii_case("A"))?;
        Some(Self { separator, first })
    }
}

impl RowReader<'_> {
    /// The squares of a line, which may have its number before them.
    pub(super) fn grid_row(
        &self,
        line: &str,
        row: usize,
        columns: Option<LetteredColumns>,
    ) -> Result<[u8; SIDE], LineFault> {
        let (label, rest) = split_number(line.trim_start_matches(is_padding));
        if !label.is_empty() && label.parse() != Ok(row + 1) {
            return Err(LineFault::RowLabel { row: row + 1, label: label.to_owned() });
        }
        let rest = PREMIUMS.iter().fold(rest.to_owned(), |rest, mark| rest.replace(mark, "."));
        let mut squares = Vec::new();
        let typed = fields(&rest).try_for_each(|piece| self.add_squares(piece, row, &mut squares));
        let has_field_for_each = columns.is_none() || fields(&rest).count() == SIDE;
        let has_every_square = typed.is_ok() && squares.len() == SIDE && has_field_for_each;
        // A sheet may leave the cell of an empty square empty, and `fields` passes over those.
        let separator = separator_of(line).or(columns.map(|columns| columns.separator));
        if !has_every_square && let Some(separator) = separator {
            let cells = Vec::from_iter(Cells::new(line, separator));
            return self.sheet_row(&cells, label, row, columns.map(|columns| columns.first));
        }
        typed?;
        whole_row(&squares, row, RowRemedy::AddDots)
    }

    fn sheet_row(
        &self,
        cells: &[impl AsRef<str>],
        label: &str,
        row: usize,
        first_column: Option<usize>,
    ) -> Result<[u8; SIDE], LineFault> {
        let cells = Vec::from_iter(cells.iter().map(AsRef::as_ref));
        let after_label = &cells[usize::from(!label.is_empty())..];
        let Some(first) = first_column.filter(|_| after_label.len() != SIDE) else {
            // Empty cells to spare could belong on either side, so none is dropped.
            let squares = self.cell_squares(after_label.iter(), row)?;
            return whole_row(&squares, row, RowRemedy::LabelColumns);
        };
        let mut outside = cells.iter().take(first).chain(cells.iter().skip(first + SIDE));
        // A remark may stand beside the board, but a tile there has been put in the wrong cell.
        let is_tile = |cell: &&&str| self.alphabet.word(cell).is_some_and(|tiles| tiles.len() == 1);
        if let Some(cell) = outside.find(is_tile) {
            return Err(LineFault::TileOutside { row: row + 1, cell: (*cell).to_owned() });
        }
        // Some spreadsheets save no separator for the empty cells that end a row.
        let inside = (first..first + SIDE).map(|place| cells.get(place).unwrap_or(&""));
        whole_row(&self.cell_squares(inside, row)?, row, RowRemedy::SplitCells)
    }

    /// A square for each cell.
    fn cell_squares(
        &self,
        cells: impl Iterator<Item: AsRef<str>>,
        row: usize,
    ) -> Result<Vec<u8>, LineFault> {
        let mut squares = Vec::new();
        for (column, cell) in cells.enumerate() {
            let cell = cell.as_ref();
            self.add_squares(if cell.is_empty() { "." } else { cell }, row, &mut squares)?;
            if squares.len() > column + 1 {
                let (square, cell) = (square_name(row, column), cell.to_owned());
                return Err(LineFault::CrowdedCell { square, cell });
            }
        }
        Ok(squares)
    }
}

/// The separator of a line's cells, if the line has more than two cells.
fn separator_of(line: &str) -> Option<char> {
    let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator))?;
    (Cells::new(line, separator).count() > 2).then_some(separator)
}
