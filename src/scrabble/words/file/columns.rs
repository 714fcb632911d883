//! Rule 2: reading the column that a header or the user picks, however ragged the rows are.

use std::borrow::Cow;

use super::{
    Collector, Column, SAMPLE_ROWS, WordListError, most,
    note::{Reading, Skipped},
    row::{Row, has_letter, is_content, lone_word},
    rows::add_fields,
};
use crate::{
    sheet::{Header, RowFault, Rows, SheetGrid},
    text::{Cursor, Line},
};

/// What may stand between the columns of a list with no header, besides spaces. The later wins a tie.
const SEPARATORS: [char; 5] = [':', '|', ';', ',', '\t'];

/// Which cells of a row have the words.
#[derive(Clone, Copy)]
pub enum Pick<'c> {
    All,
    /// Counted from 0.
    Place(usize),
    /// The same where two or more spaces divide the cells, so that `ice cream` is one.
    AlignedPlace(usize),
    /// The value after this name, in rows such as `term=lake,f=90`.
    Key(&'c str),
}

impl<'c> Pick<'c> {
    pub fn of(column: &'c Column) -> Self {
        match column {
            Column::All => Self::All,
            Column::Number(number) => Self::Place(number.get() - 1),
            Column::Named(name) => Self::Key(name),
        }
    }

    /// Gives each cell of `row` to one function or the other.
    #[inline]
    fn each_cell(
        self,
        row: &str,
        grid: SheetGrid,
        mut picked: impl FnMut(&str),
        mut other: impl FnMut(&str),
    ) {
        let sort = |(place, cell): (usize, Cow<'_, str>)| match self {
            Self::All => picked(&cell),
            Self::Place(wanted) | Self::AlignedPlace(wanted) if place == wanted => picked(&cell),
            Self::Place(_) | Self::AlignedPlace(_) => other(&cell),
            Self::Key(name) => match cell.split_once('=') {
                Some((key, value)) if key.trim().eq_ignore_ascii_case(name) => picked(value.trim()),
                _ => other(&cell),
            },
        };
        if let Self::AlignedPlace(_) = self {
            aligned_cells(row).map(Cow::from).enumerate().for_each(sort);
        } else {
            grid.cells(row).enumerate().for_each(sort);
        }
    }
}

pub fn aligned_cells(row: &str) -> impl Iterator<Item = &str> {
    row.split("  ").map(str::trim).filter(|cell| !cell.is_empty())
}

/// The rows of a list, how they are divided into cells, and the first of them.
pub struct Sheet<'a, 'h> {
    pub rows: Rows<'a, 'h>,
    pub grid: SheetGrid,
    /// Each row is cut short if it is very long.
    pub sample: Vec<Row<'a>>,
}

impl<'a, 'h> Sheet<'a, 'h> {
    fn new(lines: Cursor<'a>, header: Option<&'h Header>, grid: SheetGrid) -> Self {
        let rows = Rows::new(lines, header, Some(grid)).with_slash_comments();
        let sample = rows.clone().filter_map(|row| Row::cut(row.line.start())).take(SAMPLE_ROWS);
        Self { sample: sample.collect(), rows, grid }
    }

    /// The separator is the one that comes first in most of the `top` lines, but it is a space if
    /// most rows have spaces and lack that one.
    pub fn without_header(lines: Cursor<'a>, top: &[Line<'a>]) -> Self {
        let first_separator = |line: &Line<'_>| line.text.chars().find(|c| SEPARATORS.contains(c));
        let content = top.iter().filter(|line| is_content(line.text));
        let divided =
            Vec::from_iter(content.filter_map(|line| Some((first_separator(line)?, line))));
        let count = |separator: &char| divided.iter().filter(|row| row.0 == *separator).count();
        let separator = SEPARATORS.into_iter().max_by_key(count).unwrap_or(',');
        let example = divided.iter().find(|row| row.0 == separator).map_or("", |row| row.1.text);

        let sheet = Self::new(lines.clone(), None, SheetGrid::of(example, separator));
        let has_only_spaces = |text: &str| text.trim().contains(' ') && !text.contains(separator);
        if most(&sheet.sample, |row| has_only_spaces(row.line.text)) {
            return Self::new(lines, None, SheetGrid::of("", ' '));
        }
        sheet
    }

    /// The picked cells of the first rows, if they have a letter.
    pub fn first_cells(&self, pick: Pick<'_>) -> Vec<String> {
        let mut cells = Vec::new();
        for row in &self.sample {
            let keep = |cell: &str| cells.extend(has_letter(cell).then(|| cell.to_owned()));
            pick.each_cell(row.line.text, self.grid, keep, |_| {});
        }
        cells
    }
}

/// How many words a cell has, if it is one word or several between commas, and otherwise 0.
pub fn words_in(cell: &str) -> usize {
    let fields = cell.split([',', ';']);
    if fields.clone().all(|field| lone_word(field).is_some()) { fields.count() } else { 0 }
}

/// If the column `is_asked_for`, leaving the others out needs no note.
pub fn read_under(
    header: &Header,
    lines: Cursor<'_>,
    is_asked_for: bool,
    words: &mut Collector<'_>,
) -> Result<Reading, WordListError> {
    let (line, place) = (header.line(), header.columns[0]);
    let heading = header.names().nth(place).unwrap_or_default().into_owned();
    let is_aligned = header.grid.separator == ' ' && line.text.trim().contains("  ");
    let aligned_place = aligned_cells(line.text).position(|name| is_aligned && name == heading);
    let pick = aligned_place.map_or(Pick::Place(place), Pick::AlignedPlace);
    read(Sheet::new(lines, Some(header), header.grid), pick, is_asked_for, words)?;
    if is_asked_for {
        return Ok(Reading::Plain);
    }
    words.skip(Skipped::Header, line);
    Ok(Reading::Column { heading })
}

pub fn read_asked_for(
    column: &Column,
    sheet: Sheet<'_, '_>,
    words: &mut Collector<'_>,
) -> Result<Reading, WordListError> {
    let pick = Pick::of(column);
    if sheet.first_cells(pick).is_empty() {
        return Err(WordListError::no_such_column(column));
    }
    read(sheet, pick, true, words)?;
    Ok(Reading::Plain)
}

fn read(
    sheet: Sheet<'_, '_>,
    pick: Pick<'_>,
    is_asked_for: bool,
    words: &mut Collector<'_>,
) -> Result<(), WordListError> {
    // As after the label in `Animals: cat, dog`.
    let are_cells_lists = most(&sheet.first_cells(pick), |cell| words_in(cell) > 1);
    let Sheet { rows, grid, .. } = sheet;
    for row in rows {
        words.skip_rows_in_quotes(row, grid);
        let line = match row.fault {
            None => row.line,
            Some(RowFault::OpenQuote) => return Err(WordListError::UnclosedQuote(row.line.number)),
            Some(_) => return Err(WordListError::CellTooLong(row.line.number)),
        };
        if add_plain_first_cell(line, grid, pick, is_asked_for, words) {
            continue;
        }
        let (mut has_entry, mut beside) = (false, None);
        let add = |text: &str| {
            has_entry |= has_letter(text);
            let cell = Line { text, ..line };
            if are_cells_lists { add_fields(cell, words) } else { words.add_cell(cell) }
        };
        pick.each_cell(line.text, grid, add, |cell| {
            if beside.is_none() && has_letter(cell) {
                beside = Some(cell.to_owned());
            }
        });
        match beside {
            Some(_) if !has_entry => words.skip(Skipped::NotAWord, line),
            Some(text) if !is_asked_for => words.skip_beside(Line { text: &text, ..line }, false),
            _ => {}
        }
    }
    Ok(())
}

/// The fast path: adds the first cell if it is picked and is a word of A to Z, and says whether it
/// did. The rest of the row need not be divided.
#[inline]
fn add_plain_first_cell(
    line: Line<'_>,
    grid: SheetGrid,
    pick: Pick<'_>,
    is_asked_for: bool,
    words: &mut Collector<'_>,
) -> bool {
    let letters = line.text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (word, rest) = line.text.split_at(letters);
    let is_added = matches!(pick, Pick::Place(0))
        && rest.starts_with(grid.separator)
        && words.add_word(Line { text: word, ..line });
    if is_added && !is_asked_for {
        words.skip_beside(Line { text: &rest[1..], ..line }, false);
    }
    is_added
}
