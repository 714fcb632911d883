//! Rule 2: finding the header that says which column has the words.

use std::borrow::Cow;

use super::{
    Column,
    list_sheet::aligned_cells,
    row::{has_letter, is_letters},
};
use crate::{
    sheet::{FileKind, Head, Header, is_slash_comment},
    text::{Cursor, Incomplete, Line},
};

const WORDS: [&str; 4] = ["word", "words", "headword", "headwords"];

/// Flash cards, corpora and R head their words with these. They are everyday words too, so they
/// make a header only beside [`OTHER_COLUMNS`].
const ALSO_WORDS: [&str; 4] = ["term", "lemma", "front", "x"];

const OTHER_COLUMNS: [&str; 10] = [
    "back",
    "count",
    "definition",
    "freq",
    "frequency",
    "id",
    "meaning",
    "points",
    "rank",
    "score",
];

pub fn find<'a>(text: &'a str, column: Option<&Column>) -> Head<'a> {
    Head::of(&List { text, column }, text)
}

/// A word list, as the search for its header sees it.
struct List<'a> {
    text: &'a str,
    column: Option<&'a Column>,
}

impl FileKind for List<'_> {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        let place = match self.column {
            None => place_of_words(names)?,
            Some(Column::Number(number)) => place_of_words(names).and(Some(number.get() - 1))?,
            Some(Column::Named(wanted)) => {
                names.iter().position(|name| name.to_lowercase() == wanted.to_lowercase())?
            }
            Some(Column::All) => return None,
        };
        (place < names.len()).then(|| vec![place])
    }

    /// `word` is itself a word, so a row that has it may be a row of the list and no header.
    fn is_headed_by(&self, header: &Header, mut below: Cursor<'_>) -> Result<bool, Incomplete> {
        let grid = header.grid;
        if is_slash_comment(header.line().text) {
            return Ok(false);
        }
        let has_columns = grid.width > 1 && (grid.separator != ' ' || is_aligned(header));
        let has_number = header.names().any(|name| name.parse::<u64>().is_ok());
        let is_whole_list = grid.width > 3 && !below.any(|line| has_letter(line.text));
        let is_asked_for = matches!(self.column, Some(Column::Named(_)));
        Ok(is_asked_for
            || has_columns && !has_number && !is_whole_list && !self.follows_words(header))
    }

    /// A lone word may be a title above a header, so no row rules a header out.
    fn is_data(&self, _row: Line<'_>) -> bool {
        false
    }
}

impl List<'_> {
    /// Whether a row of words above the header is as wide as it is, so that the list has begun. Two
    /// words may be a title such as `Name,Ada`, if the header has a name that is known.
    fn follows_words(&self, header: &Header) -> bool {
        let has_known_name = header.names().any(|name| is_one_of(&name, &OTHER_COLUMNS));
        let is_row_of_words = |row: Line<'_>| {
            let cells = Vec::from_iter(header.grid.cells(row.start().text));
            let words = cells.iter().filter(|cell| is_letters(cell)).count();
            cells.len() >= header.grid.width && words >= if has_known_name { 3 } else { 2 }
        };
        let mut above = Cursor::new(self.text).take(header.line().number - 1);
        header.grid.separator != ' ' && above.any(is_row_of_words)
    }
}

fn is_one_of(name: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(name))
}

fn place_of_words(names: &[Cow<'_, str>]) -> Option<usize> {
    let place_of = |known: &[&str]| names.iter().position(|name| is_one_of(name, known));
    // A first column of row numbers may have no name.
    let is_known = |(place, name): (usize, &Cow<'_, str>)| {
        is_one_of(name, &ALSO_WORDS)
            || is_one_of(name, &OTHER_COLUMNS)
            || place == 0 && name.is_empty()
    };
    let are_all_known = names.iter().enumerate().all(is_known);
    place_of(&WORDS).or(if are_all_known { place_of(&ALSO_WORDS) } else { None })
}

/// Whether the names are set apart by two spaces or more. With single spaces, a row is a sentence.
fn is_aligned(header: &Header) -> bool {
    let names = Vec::from_iter(aligned_cells(header.line().text).map(Cow::from));
    names.len() > 1 && place_of_words(&names).is_some()
}
