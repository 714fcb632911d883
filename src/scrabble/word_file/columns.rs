//! Reading the column that a header or the user picks out, however ragged the rows are.

use std::borrow::Cow;

use super::{
    Collector, Column, WordListError,
    commas::{self, has_several_words, is_single_word},
    entries::Entries,
    error::Doubt,
    note::Skipped,
    row::{has_letter, split_after_letters},
    sample::{SAMPLE_ROWS, are_labels, most},
};
use crate::text::{Cells, Fault, Grid, Line, Rows};

/// Which cells of each row have the words.
#[derive(Clone, Copy)]
pub enum Picked<'c> {
    All,
    /// Counted from 0.
    Place(usize),
    /// The value after this name, in rows such as `word=lake,f=90`.
    Key(&'c str),
}

impl<'c> Picked<'c> {
    /// The column that the user asked for in a list with no header.
    pub fn asked_for(column: &'c Column, rows: &Rows<'_, '_>) -> Result<Self, WordListError> {
        let (picked, name) = match column {
            Column::All => return Ok(Self::All),
            Column::Number(number) => (Self::Place(number.get() - 1), number.to_string()),
            Column::Named(name) => (Self::Key(name), name.clone()),
        };
        let has_words = picked.sample(rows).iter().any(|cell| has_letter(cell));
        if has_words { Ok(picked) } else { Err(WordListError::no_such_column(&name)) }
    }

    /// The text of the cell at `place`, if it is picked.
    #[inline]
    fn text_of(self, place: usize, cell: &str) -> Option<&str> {
        match self {
            Self::All => Some(cell),
            Self::Place(picked) => (place == picked).then_some(cell),
            Self::Key(name) => {
                let (key, value) = cell.split_once('=')?;
                key.trim().eq_ignore_ascii_case(name).then_some(value.trim())
            }
        }
    }

    /// The picked cells of the first rows.
    fn sample(self, rows: &Rows<'_, '_>) -> Vec<String> {
        let mut sample = Vec::new();
        for row in rows.clone().take(SAMPLE_ROWS) {
            for (place, cell) in grid_of(rows).cells(row.line.start().text).enumerate() {
                sample.extend(self.text_of(place, &cell).map(str::to_owned));
            }
            if sample.len() >= SAMPLE_ROWS {
                break;
            }
        }
        sample
    }
}

/// What to ask for to get the words of a list that was refused: a key, or else the first few places
/// whose cells are words and not labels.
pub fn candidates(rows: &Rows<'_, '_>, doubt: Doubt<'_>) -> Vec<String> {
    /// A list has its words this near the start of its rows.
    const COLUMNS: usize = 12;
    let holds_words = |picked: Picked<'_>| {
        let cells = picked.sample(rows);
        most(&cells, |cell| is_single_word(cell) || has_several_words(cell)) && !are_labels(&cells)
    };
    // The first row of `name=value` pairs often describes the file.
    let late_row = rows.clone().take(COLUMNS).last().map_or("", |row| row.line.start().text);
    let cells = Vec::from_iter(grid_of(rows).cells(late_row).take(COLUMNS));
    let mut keys = cells.iter().filter_map(|cell| Some(cell.split_once('=')?.0.trim()));
    if let Some(key) = keys.find(|key| holds_words(Picked::Key(key))) {
        return vec![key.to_owned()];
    }
    let first_text = (0..COLUMNS).find(|&place| has_text(rows, place)).unwrap_or(0);
    let (first, choices) = match doubt {
        Doubt::Labels(_) => (first_text + 1, 3),
        Doubt::WordsOrColumns(_) | Doubt::Records(_) => (first_text, 3),
        Doubt::WordsOrDefinition(_) => (first_text, 1),
    };
    let places = (first..COLUMNS).filter(|&place| holds_words(Picked::Place(place)));
    let places = Vec::from_iter(places.take(choices));
    let places = if places.is_empty() { vec![first] } else { places };
    places.into_iter().map(|place| (place + 1).to_string()).collect()
}

/// Reads the picked cells. If the column `is_asked_for`, the other columns need no note.
pub fn read(
    rows: Rows<'_, '_>,
    picked: Picked<'_>,
    is_asked_for: bool,
    words: &mut Collector<'_>,
) -> Result<(), WordListError> {
    let (grid, sample) = (grid_of(&rows), picked.sample(&rows));
    let entries = Entries::in_cells(&sample);
    // As after the label in `Animals: cat, dog`.
    let are_cells_lists = is_asked_for
        && !matches!(picked, Picked::Place(0))
        && most(&sample, |cell| has_several_words(cell));
    let add = |cell: Line<'_>, words: &mut Collector<'_>| {
        if are_cells_lists {
            let list = commas::without_full_stop(cell.text);
            let separator = if list.contains(',') { ',' } else { ';' };
            Cells::new(list, separator)
                .for_each(|field| entries.add_cell(Line { text: &field, ..cell }, words));
        } else {
            entries.add_cell(cell, words);
        }
    };

    for row in rows {
        words.skip_rows_in_quotes(row, grid);
        let row = match row.fault {
            None => row.line,
            Some(Fault::OpenQuote) => return Err(WordListError::UnclosedQuote(row.line.number)),
            Some(Fault::LongCell | Fault::LongLine) => {
                return Err(WordListError::CellTooLong(row.line.number));
            }
        };
        if let Picked::Place(0) = picked
            && add_plain_first_cell(row, grid, is_asked_for, words)
        {
            continue;
        }
        let (mut has_entry, mut beside) = (false, None::<Cow<'_, str>>);
        for (place, cell) in grid.cells(row.text).enumerate() {
            if let Some(text) = picked.text_of(place, &cell) {
                has_entry = true;
                add(Line { text, ..row }, words);
            } else if !is_asked_for && beside.is_none() && has_letter(&cell) {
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

/// The fast path: adds the first cell of a row if it is a word of A to Z, and says whether it was.
#[inline]
fn add_plain_first_cell(
    row: Line<'_>,
    grid: Grid,
    is_asked_for: bool,
    words: &mut Collector<'_>,
) -> bool {
    // The note quotes the first of the other cells, which must be cut out with care.
    let needs_example = !is_asked_for && !words.has_skipped_beside();
    let (word, rest) = split_after_letters(row.text);
    let is_added = !needs_example
        && rest.starts_with(grid.separator)
        && words.add_word(Line { text: word, ..row });
    if is_added && !is_asked_for {
        words.skip_beside(Line { text: rest, ..row });
    }
    is_added
}

/// Whether most rows have a letter in the cell at `place`.
pub fn has_text(rows: &Rows<'_, '_>, place: usize) -> bool {
    most(&Picked::Place(place).sample(rows), |cell| has_letter(cell))
}

/// Rows with no separator are one column.
fn grid_of(rows: &Rows<'_, '_>) -> Grid {
    rows.grid().unwrap_or(Grid { separator: ',', width: 1 })
}
