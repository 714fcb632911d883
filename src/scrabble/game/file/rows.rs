//! What a grid and CGP share, as both give a board row by row.

use super::fault::{LineFault, RowRemedy};
use crate::scrabble::{
    board::{BoardError, Grid, MoveFault, Spot},
    rules::{layout::SIDE, tile::settle_case},
    tile_set::{Alphabet, TurnError},
};

/// A row's squares, and the number of the line that gave them.
pub type NumberedRow = (usize, [u8; SIDE]);

/// How to read the letters of a board's rows.
pub struct RowReader<'a> {
    pub alphabet: &'a Alphabet,
    pub lower_case_is_blank: bool,
}

impl RowReader<'_> {
    pub(super) fn grid_of(&self, mut rows: Vec<NumberedRow>) -> Result<Grid, BoardError> {
        settle_case(rows.iter_mut().flat_map(|(_, squares)| squares), self.lower_case_is_blank);
        let mut grid = Grid::EMPTY;
        for (row, (number, squares)) in rows.into_iter().enumerate() {
            let before = grid;
            grid.0[row] = squares;
            grid.check_blanks(&before).map_err(|fault| LineFault::from(fault).on_line(number))?;
        }
        Ok(grid)
    }

    /// Adds the tiles and empty squares of `text` to the `squares` of a row.
    pub(super) fn add_squares(
        &self,
        text: &str,
        row: usize,
        squares: &mut Vec<u8>,
    ) -> Result<(), LineFault> {
        let text = &text.replace('-', ".");
        // On a line, `?` is an empty square. On a board, it may be a blank with no letter.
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
            return Err(MoveFault::of_letters(error, format!("row {}", row + 1)).into());
        };
        let before = text.split(letter).next().unwrap_or_default();
        let before = self.alphabet.squares(before).map_or(0, |squares| squares.len());
        let place = square_name(row, squares.len() + before);
        if letter == '?' {
            return Err(MoveFault::BlankWithoutLetter { place, mark: letter }.into());
        }
        Err(MoveFault::of_letters(error, place).into())
    }
}

pub fn whole_row(squares: &[u8], row: usize, remedy: RowRemedy) -> Result<[u8; SIDE], LineFault> {
    let fault = |_| LineFault::RowLength { row: row + 1, squares: squares.len(), remedy };
    squares.try_into().map_err(fault)
}

/// What a message calls a square, which may be past the end of its row.
pub fn square_name(row: usize, column: usize) -> String {
    if column < SIDE {
        Spot { row, column }.to_string()
    } else {
        format!("square {} of row {}", column + 1, row + 1)
    }
}

/// The digits at the start of `text`, and the rest.
pub fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
