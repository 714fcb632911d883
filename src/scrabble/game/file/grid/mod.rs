//! A grid of fifteen rows: typed, from a spreadsheet, in Markdown, or as a terminal drew it.
//!
//! This finds which lines are its rows. Labels place a grid, so with them it may have a title,
//! and spare rows and columns.

mod row;

use std::borrow::Cow;

use super::{
    NumberedLine,
    body::is_numbered_turn,
    columns::{has_empty_squares, is_header},
    entry::GameEntry,
    fault::LineFault,
    rows::{RowReader, split_number},
};
use crate::{
    scrabble::{
        board::{At, BoardError, Grid},
        rules::layout::SIDE,
        tile_set::fields,
    },
    sheet::{SEPARATORS, is_filler, is_padding},
};
use row::{LetteredColumns, PREMIUMS};

const COLUMN_LETTERS: &str = "ABCDEFGHIJKLMNO";

/// The end of the key, the line that explains the premium squares under a drawn board.
const END_OF_KEY: &str = "multiply a letter, and 2W and 3W a word.";

impl RowReader<'_> {
    /// The grid that `lines` begin with, if they do, and how many lines it takes up.
    pub(super) fn grid(
        &self,
        lines: &[NumberedLine<'_>],
    ) -> Result<Option<(Grid, usize)>, BoardError> {
        let lines = &lines[..lines.iter().take_while(|(_, line)| !self.is_turn(line)).count()];
        let has_hash_squares =
            lines.iter().filter(|(_, line)| is_hash_row(line)).count() > SIDE / 2;
        let letters = lines.iter().find(|(_, line)| is_column_letters(line));
        // What a command prints above a board that it draws may look like a move with a slip.
        let is_above = |number| letters.is_some_and(|&(letters, _)| number <= letters);
        let is_drawn = lines.iter().any(|(_, line)| fields(line).any(|it| PREMIUMS.contains(&it)));
        let width = letters.filter(|_| is_drawn).and_then(|(_, line)| drawn_width(line));
        let before_turns = lines
            .iter()
            .map(|&(number, line)| {
                (number, width.map_or(line, |width| without_text_beside(line, width)))
            })
            .take_while(|&(number, line)| is_above(number) || !is_mistyped_move(line));
        let plain = before_turns.map(|(number, line)| (number, plain_row(line, has_hash_squares)));
        let plain = Vec::from_iter(plain);
        let all = Vec::from_iter(plain.iter().map(|(number, line)| (*number, &**line)));
        if all.iter().all(|(_, line)| is_filler(line) || is_header(line)) {
            return Ok(None);
        }
        let below_title = &all[title_length(&all)..];
        let letters = below_title.iter().find(|(_, line)| is_column_letters(line));
        let columns = letters.and_then(|(_, line)| LetteredColumns::of(line));
        let mut rows = Vec::new();
        for (row, (number, line)) in row_lines(below_title)?.into_iter().enumerate() {
            let squares = self.grid_row(line, row, columns).map_err(|fault| {
                if row == 0 && !looks_like_row(line) {
                    LineFault::NeitherMoveNorRow(line.to_owned())
                } else {
                    fault
                }
            });
            rows.push((number, squares.map_err(|fault| fault.on_line(number))?));
        }
        if rows.len() < SIDE {
            let last = all.iter().rfind(|(_, line)| !is_filler(line)).map_or(1, |line| line.0);
            return Err(LineFault::TooFewRows(rows.len()).on_line(last));
        }
        Ok(Some((self.grid_of(rows)?, all.len())))
    }

    fn is_turn(&self, line: &str) -> bool {
        if is_filler(line) {
            return is_numbered_turn(line, self.alphabet);
        }
        GameEntry::typed(line, self.alphabet).is_ok()
    }
}

/// Whether a line has a square near its start, as a turn does. So may a row that was drawn, since
/// it shows premiums such as `2L`, but that has a field for most of its squares.
fn is_mistyped_move(line: &str) -> bool {
    let is_drawn_row = fields(line).next() == Some(label(line)) && fields(line).count() > SIDE / 2;
    fields(line).take(4).any(At::is_shape_of) && !is_drawn_row && !is_key(line)
}

fn is_key(line: &str) -> bool {
    line.trim_end().ends_with(END_OF_KEY)
}

/// How many lines stand above the labels of a grid, if it has labels.
fn title_length(lines: &[NumberedLine<'_>]) -> usize {
    let letters = lines.iter().position(|(_, line)| is_column_letters(line));
    let letters_above = letters.filter(|place| lines.len() - place > SIDE);
    let is_first_row = |(_, line): &NumberedLine<'_>| label(line) == "1" && looks_like_row(line);
    let has_last_row = lines.iter().any(|(_, line)| label(line) == "15");
    letters_above
        .or_else(|| lines.iter().position(is_first_row).filter(|_| has_last_row))
        .unwrap_or(0)
}

/// Those of `lines` that are rows. There may be too few.
fn row_lines<'a>(lines: &[NumberedLine<'a>]) -> Result<Vec<NumberedLine<'a>>, BoardError> {
    let is_row = |(_, line): &NumberedLine<'_>| {
        !is_filler(line) && !is_column_letters(line) && !is_header(line) && !is_key(line)
    };
    let mut rows = Vec::from_iter(lines.iter().copied().filter(is_row));
    // In a spreadsheet, a row with no tile may be only empty cells. Such lines are rows unless the
    // board is complete without them.
    if rows.len() < SIDE {
        rows.extend(lines.iter().filter(|(_, line)| is_empty_cells(line)));
        rows.sort_unstable();
    }
    match rows.get(SIDE) {
        Some(_) if !looks_like_row(rows[0].1) && !is_empty_cells(rows[0].1) => {
            Err(LineFault::NeitherMoveNorRow(rows[0].1.to_owned()).on_line(rows[0].0))
        }
        Some(&(number, line)) => {
            let is_spare_row = label(rows[0].1).is_empty() && looks_like_row(line);
            let fault = if is_spare_row { LineFault::SpareRow } else { LineFault::TextBelowGrid };
            Err(fault.on_line(number))
        }
        None => Ok(rows),
    }
}

/// A line with the bars of a Markdown table as separators, and with dots for any `#` that is an
/// empty square.
fn plain_row(line: &str, has_hash_squares: bool) -> Cow<'_, str> {
    let is_comment =
        line.starts_with('#') && line.matches('#').count() == 1 && squares_in(line) != SIDE;
    let line: Cow<'_, str> =
        if has_hash_squares && !is_comment { line.replace('#', ".").into() } else { line.into() };
    let Some(inside) = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) else {
        return line;
    };
    // The rule under a table's headings has three dashes to a cell, or a colon. A row has one.
    let is_rule = inside.chars().all(|c| "|-: ".contains(c))
        && (inside.contains("--") || inside.contains(':'));
    if is_rule { "".into() } else { inside.replace('|', ",").into() }
}

/// How many characters wide a drawn board is, going by its column `letters`.
fn drawn_width(letters: &str) -> Option<usize> {
    let (a, b, o) = (letters.find(" A  ")?, letters.find(" B  ")?, letters.find("  O")?);
    Some(o + "  O".len() + b.checked_sub(a)? / 2)
}

/// A row of a drawn board may have the score and other text beside it.
fn without_text_beside(line: &str, width: usize) -> &str {
    let is_row = fields(line).next() == Some(label(line));
    let end = line.char_indices().nth(width).filter(|_| is_row);
    end.map_or(line, |(end, _)| &line[..end])
}

/// Whether a line is a row with `#` for its empty squares. It may have a square too many or too
/// few, so that such a row is refused, and not skipped as a comment.
fn is_hash_row(line: &str) -> bool {
    line.matches('#').count() > 2 && !line.contains('.') && squares_in(line).abs_diff(SIDE) < 2
}

fn squares_in(line: &str) -> usize {
    line.chars().filter(|&c| c == '#' || c.is_alphabetic()).count()
}

/// The number that a line begins with.
fn label(line: &str) -> &str {
    split_number(line.trim_start_matches(is_padding)).0
}

/// Whether a line has several empty squares, or else several cells, none of which holds a word.
fn looks_like_row(line: &str) -> bool {
    let has_word = fields(line).any(|field| field.chars().count() > "[CH]".len());
    has_empty_squares(line) || line.matches(SEPARATORS).count() > 2 && !has_word
}

/// In a sheet, other headings may stand beside the letters.
fn is_column_letters(line: &str) -> bool {
    let is_letters = |fields: &[&str]| fields.concat().eq_ignore_ascii_case(COLUMN_LETTERS);
    let fields = Vec::from_iter(fields(line));
    is_letters(&fields) || fields.windows(SIDE).any(is_letters)
}

fn is_empty_cells(line: &str) -> bool {
    line.chars().all(is_padding) && line.matches(SEPARATORS).count() > 1
}
