//! Finds the header of a sheet of turns, and its rows, by the reader that all sheets share.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

use super::{
    NumberedLine,
    columns::{Columns, has_empty_squares, is_header},
    entry::GameEntry,
    fault::LineFault,
    notes::Notes,
};
use crate::{
    scrabble::{
        board::At,
        tile_set::{Alphabet, fields},
    },
    sheet::{FileKind, Head, Header, SEPARATORS, is_filler, is_padding, is_rule},
    text::{Cursor, Incomplete, Line},
};

struct Turns<'a>(&'a Alphabet);

impl FileKind for Turns<'_> {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        is_header(&names.join(",")).then(|| (0..names.len()).collect())
    }

    /// Of two lines that name columns, the first is a title.
    fn is_headed_by(&self, header: &Header, mut below: Cursor<'_>) -> Result<bool, Incomplete> {
        let next = below.find(|line| !is_filler(line.text));
        let is_title = next.is_some_and(|line| is_header(line.text));
        Ok(!is_title && !header.line().text.starts_with('>'))
    }

    /// A turn, even with a slip, is never a title. Nor is a row of a grid.
    fn is_data(&self, Line { text, .. }: Line<'_>) -> bool {
        let is_event = text.trim_start_matches(is_padding).starts_with('>');
        let is_grid_row = has_empty_squares(text)
            && fields(text).all(|field| field.len() == 1 || field.contains(['.', '_', '-']));
        is_event
            || is_grid_row
            || fields(text).any(At::is_shape_of)
            || GameEntry::typed(text, self.0).is_ok() && !is_header(text)
    }
}

pub struct TurnSheet<'a> {
    header_line: usize,
    /// `None` if the header does not say where the moves are. The rows are then typed turns.
    columns: Option<Columns>,
    /// The rows that have a line break in a cell, by the number of their first line.
    joined_rows: HashMap<usize, &'a str>,
    /// The titles, the header and its repeats, blank rows, and the later lines of the
    /// `joined_rows`.
    other_lines: HashSet<usize>,
}

impl<'a> TurnSheet<'a> {
    /// The sheet that begins after the first `skipped` lines of a file, if one does.
    pub fn find(file: &'a str, skipped: usize, alphabet: &Alphabet) -> Option<Self> {
        let start: usize = file.split_inclusive('\n').take(skipped).map(str::len).sum();
        let (text, kind) = (&file[start..], Turns(alphabet));
        let head = Head::of(&kind, text);
        let header = head.header.as_ref()?;
        let is_header_line = |line: &Line<'_>| line.text.eq_ignore_ascii_case(header.line().text);
        let headings = head.titles.iter().copied().chain(Cursor::new(text).filter(is_header_line));
        let mut sheet = Self {
            header_line: skipped + header.line().number,
            columns: Columns::of(header),
            joined_rows: HashMap::new(),
            other_lines: headings.map(|line| skipped + line.number).collect(),
        };
        for Line { number, text } in head.rows().map(|row| row.line) {
            // A dash is a pass only in a column of moves. Elsewhere it marks an empty cell.
            let is_blank =
                text.contains(SEPARATORS) && text.chars().all(|c| c == '-' || is_padding(c));
            if is_blank && !text.contains("--") && !sheet.fits(text, alphabet) {
                sheet.other_lines.insert(skipped + number);
            }
            // Two stray quotes must not hide the turns between them.
            let later = Vec::from_iter(text.lines().skip(1));
            let first = text.lines().next().unwrap_or_default();
            let hides_turn = || {
                sheet.fits(first, alphabet)
                    && later.iter().any(|line| line.starts_with('>') || sheet.fits(line, alphabet))
            };
            if !later.is_empty() && !hides_turn() {
                sheet.joined_rows.insert(skipped + number, text);
                sheet.other_lines.extend((1..=later.len()).map(|line| skipped + number + line));
            }
        }
        Some(sheet)
    }

    /// Whether the line with this number is part of the sheet, but begins no row of turns.
    pub fn skips(&self, number: usize) -> bool {
        self.other_lines.contains(&number)
    }

    /// Whether the first row among `lines` is meant as a turn, if there is one.
    pub fn begins_with_turn(&self, lines: &[NumberedLine<'_>], alphabet: &Alphabet) -> bool {
        let is_row = |&&(number, line): &&NumberedLine<'_>| {
            !self.skips(number) && !is_filler(line) && !is_rule(line)
        };
        lines.iter().find(is_row).is_none_or(|&(number, line)| {
            let row = self.joined_rows.get(&number).copied().unwrap_or(line);
            self.fits(row, alphabet)
                || GameEntry::typed(row, alphabet).is_ok()
                || fields(row).any(At::is_shape_of)
        })
    }

    /// Whether a row is a turn of this sheet.
    pub fn fits(&self, row: &str, alphabet: &Alphabet) -> bool {
        match &self.columns {
            Some(columns) => columns.entry(row, alphabet).is_ok(),
            None => GameEntry::typed(row, alphabet).is_ok(),
        }
    }

    /// The turn in the row that begins with this `line`. A turn may also be typed below a sheet,
    /// with no regard to its columns.
    pub fn entry(
        &self,
        number: usize,
        line: &'a str,
        alphabet: &Alphabet,
        notes: &mut Notes,
    ) -> Result<GameEntry<'a>, LineFault> {
        let row = self.joined_rows.get(&number).copied().unwrap_or(line);
        let typed = || GameEntry::typed(line, alphabet);
        // Spaces may also part the words of one cell, so they count only if the row fits.
        let has_cells = |columns: &&Columns| match columns.grid.cells(row).count() {
            cells if columns.grid.separator == ' ' => cells == columns.grid.width,
            cells => cells > 1,
        };
        let Some(columns) = self.columns.as_ref().filter(has_cells) else { return typed() };
        match columns.entry(row, alphabet) {
            Ok(entry) => {
                notes.unknown_columns(self.header_line, &columns.unknown);
                Ok(entry)
            }
            Err(fault) => {
                let entry = typed().map_err(|_| fault)?;
                if columns.grid.separator != ' ' {
                    notes.row_as_typed(number);
                }
                Ok(entry)
            }
        }
    }
}
