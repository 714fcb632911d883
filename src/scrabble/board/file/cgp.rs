//! A position in CGP, as in `15/15/…/3WINDY7/…/15`.

use super::{
    BoardFile, on_line,
    rows::{Row, split_number, whole_row},
};
use crate::{
    scrabble::{
        board::BoardError,
        rules::{layout::SIDE, tile::BLANK},
        tile_set::fields,
    },
    text::{count, excerpt},
};

impl BoardFile<'_> {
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
}
