//! A word list as rows of cells, a sample of its first rows, and the cells that a column picks.

use std::borrow::Cow;

use super::{
    Column, SAMPLE_ROWS, most,
    row::{CutRow, has_letter, is_content, lone_word},
};
use crate::{
    sheet::{Header, Rows, SheetGrid},
    text::{Cursor, Line},
};

/// What may stand between the columns of a list with no header, besides spaces. If two are
/// equally common, the later one here is taken.
const SEPARATORS: [char; 5] = [':', '|', ';', ',', '\t'];

/// Which cells of a row have the words.
#[derive(Clone, Copy)]
pub enum Pick<'c> {
    All,
    /// Counted from 0.
    Place(usize),
    /// A place where two or more spaces divide the cells, so that `ice cream` is one cell.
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

    /// Gives the cells of `row` that have words to `picked`, and the rest to `other`.
    #[inline]
    pub fn each_cell(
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

/// The rows of a list, and how they are divided into cells.
pub struct ListSheet<'a, 'h> {
    pub rows: Rows<'a, 'h>,
    pub grid: SheetGrid,
    /// The first rows, by which the whole list is judged. A very long one is cut short.
    pub sample: Vec<CutRow<'a>>,
}

impl<'a, 'h> ListSheet<'a, 'h> {
    pub fn new(lines: Cursor<'a>, header: Option<&'h Header>, grid: SheetGrid) -> Self {
        let rows = Rows::new(lines, header, Some(grid)).with_slash_comments();
        let sample = rows.clone().filter_map(|row| CutRow::cut(row.line.start())).take(SAMPLE_ROWS);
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
