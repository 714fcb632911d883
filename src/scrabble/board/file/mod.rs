//! Reads a whole board in any of its four forms: a list of moves, a GCG record, a grid or CGP.
//!
//! Nothing is guessed. A file with a line that begins with `>` is a record. In any other, the first
//! line that says anything tells the form. A line that does not fit the form is an error.

mod cgp;
pub mod gcg;
mod grid;
mod rows;

use std::io::Read;

use super::{BoardError, at::At, grid::Grid, written::WrittenMove};
use crate::{
    scrabble::{
        rules::tile::settle_case,
        tile_set::{Alphabet, fields},
    },
    text::{self, is_filler},
};

const MAX_SIZE: usize = 1 << 20;

/// A board's file, and how to read its letters.
pub struct BoardFile<'a> {
    text: String,
    alphabet: &'a Alphabet,
    lower_case_is_blank: bool,
}

/// Turns a fault into the error of the line with this number.
pub fn on_line(number: usize) -> impl Fn(String) -> BoardError {
    move |fault| BoardError::Line(number, fault)
}

impl<'a> BoardFile<'a> {
    pub fn read(
        reader: impl Read,
        alphabet: &'a Alphabet,
        lower_case_is_blank: bool,
    ) -> Result<Self, BoardError> {
        let text = text::read_whole(reader, MAX_SIZE).map_err(BoardError::Unreadable)?;
        Ok(Self { text, alphabet, lower_case_is_blank })
    }

    pub fn grid(&self) -> Result<Grid, BoardError> {
        // A record's note may run over several lines before the first event, and no other form has
        // a line like an event. So any such line shows a record.
        if self.is_record() {
            return Ok(self.record()?.last_grid);
        }
        match self.content().next().and_then(|(_, line)| fields(line).next()) {
            None => Ok(Grid::EMPTY),
            Some(first) if At::is_shape_of(first) => self.play_moves(),
            Some(first) if first.contains('/') => self.grid_of(self.cgp_rows()?),
            Some(_) => self.grid_of(self.grid_rows()?),
        }
    }

    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines())
    }

    /// The lines that are neither empty nor comments.
    fn content(&self) -> impl Iterator<Item = (usize, &str)> {
        self.lines().filter(|(_, line)| !is_filler(line))
    }

    fn play_moves(&self) -> Result<Grid, BoardError> {
        let mut moves = Vec::new();
        for (number, line) in self.content() {
            moves.push((
                number,
                WrittenMove::of_line(line, self.alphabet).map_err(on_line(number))?,
            ));
        }
        let tiles = moves.iter_mut().flat_map(|(_, written)| written.tiles_mut());
        settle_case(tiles, self.lower_case_is_blank);
        let mut grid = Grid::EMPTY;
        for (number, written) in moves {
            let before = grid;
            grid.put(&written, self.alphabet).map_err(on_line(number))?;
            grid.check_blanks(&before).map_err(on_line(number))?;
        }
        Ok(grid)
    }
}
