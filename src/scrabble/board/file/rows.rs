//! The two forms that give a board row by row: a grid, and CGP.

use super::{BoardFile, on_line};
use crate::{
    scrabble::{
        board::{BoardError, at::Spot, error::not_a_tile, grid::Grid, written::EXAMPLE},
        rules::{
            layout::SIDE,
            tile::{BLANK, settle_case},
        },
        tile_set::{TurnError, fields},
    },
    text::{Cells, SEPARATORS, count, excerpt, is_padding},
};

/// A row's squares, and the number of the line that gave them.
pub type Row = (usize, [u8; SIDE]);

const COLUMN_LETTERS: &str = "ABCDEFGHIJKLMNO";

impl BoardFile<'_> {
    pub(super) fn grid_of(&self, mut rows: Vec<Row>) -> Result<Grid, BoardError> {
        settle_case(rows.iter_mut().flat_map(|(_, squares)| squares), self.lower_case_is_blank);
        let mut grid = Grid::EMPTY;
        for (row, (number, squares)) in rows.into_iter().enumerate() {
            let before = grid;
            grid.0[row] = squares;
            grid.check_blanks(&before).map_err(on_line(number))?;
        }
        Ok(grid)
    }

    /// The first field of the only line: rows between slashes, with a number for empty squares.
    pub(super) fn cgp_rows(&self) -> Result<Vec<Row>, BoardError> {
        let mut rows = Vec::new();
        for (number, line) in self.content() {
            if !rows.is_empty() {
                let fault = "a position in CGP is one line; put # before the others".to_owned();
                return Err(BoardError::Line(number, fault));
            }
            let written = Vec::from_iter(fields(line).next().unwrap_or_default().split('/'));
            if written.len() != SIDE {
                let found = count(written.len(), "row");
                let fault = format!("CGP has {SIDE} rows between slashes, and this has {found}");
                return Err(BoardError::Line(number, format!("{fault}; write an empty one as 15")));
            }
            for (row, text) in written.into_iter().enumerate() {
                rows.push((number, self.cgp_row(text, row).map_err(on_line(number))?));
            }
        }
        Ok(rows)
    }

    fn cgp_row(&self, text: &str, row: usize) -> Result<[u8; SIDE], String> {
        let (mut squares, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let (digits, after) = split_number(rest);
            let empty = if digits.is_empty() { Ok(0) } else { digits.parse::<u8>() };
            let empty = empty.map_err(|_| {
                let (row, digits) = (row + 1, excerpt(digits));
                format!("row {row} cannot have {digits} empty squares; give it {SIDE} in all")
            })?;
            squares.resize(squares.len() + usize::from(empty), BLANK);
            let letters = after.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
            self.add_squares(letters, row, &mut squares)?;
            rest = &after[letters.len()..];
        }
        whole_row(&squares, row, "check its numbers, which count empty squares")
    }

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

    /// Adds the tiles and empty squares of `text` to the `squares` of a row.
    fn add_squares(&self, text: &str, row: usize, squares: &mut Vec<u8>) -> Result<(), String> {
        let text = &text.replace('-', ".");
        // On a line this is an empty square, but on a board it may be a blank with no letter.
        let read = match text.find('?') {
            Some(_) => Err(TurnError::NotATile('?')),
            None => self.alphabet.squares(text),
        };
        let error = match read {
            Ok(more) => {
                squares.extend(more);
                return Ok(());
            }
            Err(error) => error,
        };
        let TurnError::NotATile(letter) = error else {
            return Err(format!("in row {}, {error}", row + 1));
        };
        let before = text.split(letter).next().unwrap_or_default();
        let before = self.alphabet.squares(before).map_or(0, |squares| squares.len());
        let square = square_name(row, squares.len() + before);
        if letter == '?' {
            return Err(format!("{square} has a ?; write a blank as its letter, in lower case"));
        }
        Err(not_a_tile(letter, square))
    }
}

const EMPTY_HINT: &str = "a dot for each empty square";

fn whole_row(squares: &[u8], row: usize, remedy: &str) -> Result<[u8; SIDE], String> {
    let fault = |_| format!("row {} has {}; {remedy}", row + 1, count(squares.len(), "square"));
    squares.try_into().map_err(fault)
}

/// What a message calls a square, which may be past the end of its row.
fn square_name(row: usize, column: usize) -> String {
    if column < SIDE {
        Spot { row, column }.to_string()
    } else {
        format!("square {} of row {}", column + 1, row + 1)
    }
}

/// The digits at the start of `text`, and the rest.
fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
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
