//! A position in CGP, as in `15/15/…/3WINDY7/…/15`.

use super::{
    Start,
    fault::{LineFault, RowRemedy},
    rows::{RowReader, split_number, whole_row},
};
use crate::scrabble::{
    board::BoardError,
    rules::{layout::SIDE, tile::BLANK},
    tile_set::fields,
};

/// The fields of a line in CGP: rows, racks, scores and the count of scoreless turns, and then
/// opcodes. MAGPIE and macondo take the line as a command, with `cgp` before it.
fn cgp_fields(line: &str) -> impl Iterator<Item = &str> {
    fields(line).skip_while(|field| field.eq_ignore_ascii_case("cgp"))
}

/// Whether a line is meant as CGP. A date has fewer slashes.
pub fn is_cgp(line: &str) -> bool {
    cgp_fields(line).next().is_some_and(|rows| rows.matches('/').count() > 2)
}

/// Each opcode and its value, as in `lex CSW21; ld english;`.
pub fn opcodes(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.split(';').filter_map(|part| {
        let is_name = |field: &str| field.bytes().all(|byte| byte.is_ascii_lowercase());
        let mut fields = cgp_fields(part).skip_while(|field| !is_name(field));
        Some((fields.next()?, fields.next()?))
    })
}

impl RowReader<'_> {
    /// Only the rows must be right. A rack or a score that cannot be read is not known.
    pub(super) fn cgp<'a>(&self, number: usize, line: &'a str) -> Result<Start<'a>, BoardError> {
        let mut fields = cgp_fields(line);
        let mut next_list = || Vec::from_iter(fields.next().unwrap_or_default().split('/'));
        let (written, racks, scores, scoreless) =
            (next_list(), next_list(), next_list(), next_list());
        if written.len() != SIDE {
            return Err(LineFault::CgpRowCount(written.len()).on_line(number));
        }
        let mut rows = Vec::new();
        for (row, text) in written.into_iter().enumerate() {
            rows.push((number, self.cgp_row(text, row).map_err(|fault| fault.on_line(number))?));
        }
        Ok(Start {
            grid: self.grid_of(rows)?,
            racks,
            scores: scores.iter().map_while(|score| score.parse().ok()).collect(),
            scoreless_turns: scoreless[0].parse().unwrap_or(0),
        })
    }

    fn cgp_row(&self, text: &str, row: usize) -> Result<[u8; SIDE], LineFault> {
        let (mut squares, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let (digits, after) = split_number(rest);
            let empty = if digits.is_empty() { Ok(0) } else { digits.parse::<u8>() };
            let empty =
                empty.map_err(|_| LineFault::CgpGap { row: row + 1, digits: digits.to_owned() })?;
            squares.resize(squares.len() + usize::from(empty), BLANK);
            let letters = after.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
            self.add_squares(letters, row, &mut squares)?;
            rest = &after[letters.len()..];
        }
        whole_row(&squares, row, RowRemedy::CheckNumbers)
    }
}
