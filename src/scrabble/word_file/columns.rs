//! Reading the column that a header or the user picks out, however ragged the rows are.

use super::{
    Collector, Column, WordListError,
    entries::Entries,
    note::Skipped,
    row::{Parts, has_letter, is_content, is_row},
    sample::{SAMPLE_ROWS, most, start_of},
};
use crate::text::{Cursor, Grid, Header, Line, trim_padding};

/// What may stand between the columns of a list with no header.
const SEPARATORS: [char; 5] = ['\t', ',', ';', '|', ':'];

pub struct Columns<'h> {
    grid: Grid,
    header: Option<&'h Header>,
    /// Counted from 0. `None` is all of them.
    picked: Option<usize>,
    /// Whether the user picked, in which case the other columns need no note.
    is_asked_for: bool,
}

impl<'h> Columns<'h> {
    pub fn under(header: &'h Header, is_asked_for: bool) -> Self {
        Self {
            grid: header.grid,
            header: Some(header),
            picked: Some(header.columns[0]),
            is_asked_for,
        }
    }

    /// The column that the user asked for in a list with no header.
    pub fn asked_for(column: &Column, lines: Cursor<'_>) -> Result<Self, WordListError> {
        let rows = lines.filter(|line| is_content(line.text)).take(SAMPLE_ROWS);
        let rows = Vec::from_iter(rows.map(|row| start_of(row).text));
        let separator = usual_separator(&rows);
        let width = rows.iter().map(|row| Grid::of(row, separator).width).max().unwrap_or(1);
        let grid = Grid { separator, width };
        let has_words = |place| {
            rows.iter().any(|row| grid.cells(row).nth(place).is_some_and(|cell| has_letter(&cell)))
        };
        let picked = match column {
            Column::All => None,
            Column::Number(number) if has_words(number.get() - 1) => Some(number.get() - 1),
            Column::Number(number) => return Err(WordListError::NoSuchColumn(number.to_string())),
            Column::Named(name) => return Err(WordListError::no_such_column(name)),
        };
        Ok(Self { grid, header: None, picked, is_asked_for: true })
    }

    pub fn read(
        &self,
        mut lines: Cursor<'_>,
        words: &mut Collector<'_>,
    ) -> Result<(), WordListError> {
        let (mut sample, mut ahead) = (Vec::new(), lines.clone());
        while sample.len() < SAMPLE_ROWS
            && let Some(row) = self.next_row(&mut ahead)?
        {
            let cells = self.grid.cells(start_of(row).text).enumerate();
            sample.extend(cells.filter(|cell| self.is_picked(cell.0)).map(|cell| cell.1));
        }
        let entries = Entries::in_cells(&sample);

        while let Some(row) = self.next_row(&mut lines)? {
            let (mut has_entry, mut beside) = (false, None);
            for (place, cell) in self.grid.cells(row.text).enumerate() {
                if self.is_picked(place) {
                    has_entry = true;
                    entries.add_cell(Line { text: &cell, ..row }, words);
                } else if !self.is_asked_for && beside.is_none() && has_letter(&cell) {
                    beside = Some(cell);
                }
            }
            if !has_entry {
                words.skip_entry(Skipped::NotAWord, row);
            } else if let Some(cell) = beside {
                words.skip_beside(Line { text: &cell, ..row });
            }
        }
        Ok(())
    }

    fn is_picked(&self, place: usize) -> bool {
        self.picked.is_none_or(|picked| picked == place)
    }

    fn next_row<'a>(&self, lines: &mut Cursor<'a>) -> Result<Option<Line<'a>>, WordListError> {
        let Some(line) = lines.find(|line| is_row(line.text, self.header)) else { return Ok(None) };
        match self.grid.finish_row(line, lines) {
            Ok(Some(row)) => Ok(Some(row)),
            _ => Err(WordListError::UnclosedQuote(line.number)),
        }
    }
}

/// The separator that is next to the entry in most rows. Failing that, it is a space if most rows
/// have one.
fn usual_separator(rows: &[&str]) -> char {
    let beside_entry = |row: &&str| {
        let parts = Parts::of(row)?;
        let is_separator = |c: &char| SEPARATORS.contains(c);
        parts.after.chars().find(is_separator).or(row.chars().find(is_separator))
    };
    let found = Vec::from_iter(rows.iter().filter_map(beside_entry));
    let count = |separator: &char| found.iter().filter(|&found| found == separator).count();
    let commonest = SEPARATORS.into_iter().rev().max_by_key(count).unwrap_or(',');
    let is_spaced = most(rows, |row| trim_padding(row).contains(' '));
    if is_spaced && 2 * count(&commonest) < rows.len() { ' ' } else { commonest }
}
