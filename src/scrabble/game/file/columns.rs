//! The columns of a sheet of turns, and the turn in one of its rows.

use std::borrow::Cow;

use super::{
    entry::GameEntry,
    fault::LineFault,
    typed::{POINTS_WORDS, is_among, is_turn_number},
};
use crate::{
    scrabble::tile_set::{Alphabet, fields},
    sheet::{Header, SheetGrid, column_named, trim_padding},
};

// What each column may be called.
const PLAYER: &[&str] = &["player", "name"];
const RACK: &[&str] = &["rack"];
const SQUARE: &[&str] = &["square", "at", "position", "coordinates"];
const MOVE: &[&str] = &["move", "play"];
const WORD: &[&str] = &["word"];
const POINTS: &[&str] = &["points", "pts", "score"];
const TOTAL: &[&str] = &["total"];
const NOTES: &[&str] = &["notes"];
/// These say nothing of the game.
const ASIDE: &[&str] = &["turn", "no", "number", "notes", "time"];

pub struct Columns {
    pub grid: SheetGrid,
    player: Option<usize>,
    rack: Option<usize>,
    /// Those that together say what was done, with the square first.
    deed: Vec<usize>,
    points: Option<usize>,
    total: Option<usize>,
    notes: Option<usize>,
    /// The headings that we do not know.
    pub unknown: Vec<String>,
}

impl Columns {
    /// `None` unless the header says where the moves are.
    pub fn of(header: &Header) -> Option<Self> {
        let headings = Vec::from_iter(header.names());
        let first = |names| named(&headings, names).first().copied();
        let deed = [SQUARE, MOVE, WORD].map(|names| named(&headings, names));
        if deed[0].is_empty() && deed[1].is_empty() {
            return None;
        }
        let [player, rack, points, total] = [PLAYER, RACK, POINTS, TOTAL].map(first);
        let deed = deed.concat();
        let is_known = |column: usize| {
            [player, rack, points, total].contains(&Some(column))
                || deed.contains(&column)
                || first_word(&headings[column]).is_none_or(|word| is_among(word, ASIDE))
        };
        let unknown = (0..headings.len()).filter(|&column| !is_known(column));
        let unknown = unknown.map(|column| headings[column].to_string()).collect();
        Some(Self {
            grid: header.grid,
            player,
            rack,
            deed,
            points,
            total,
            notes: first(NOTES),
            unknown,
        })
    }

    /// The turn in a `row`, by its columns.
    pub fn entry<'a>(&self, row: &'a str, alphabet: &Alphabet) -> Result<GameEntry<'a>, LineFault> {
        let cells = Vec::from_iter(self.grid.cells(row).into_written().map(trim_padding));
        let cell = |column: Option<usize>| cells.get(column?).copied().filter(|it| !it.is_empty());
        let has_spare_cell = cells.iter().skip(self.grid.width).any(|cell| !cell.is_empty());
        // A column that is called Move may only count the moves.
        let is_count = |text: &&str| self.deed.len() > 2 && is_turn_number(text);
        let deed = self.deed.iter().filter_map(|&column| cell(Some(column)));
        let mut deed = Vec::from_iter(deed.filter(|text| !is_count(text)).flat_map(fields));
        if deed.first().is_some_and(|first| is_turn_number(first)) {
            deed.remove(0);
        }
        let mut entry = GameEntry::of_fields(&deed, row, alphabet)?;
        // A name may stand before a move only in a cell that is the whole turn.
        let is_whole_turn = self.deed.len() == 1 && cell(self.player).or(cell(self.rack)).is_none();
        if has_spare_cell || entry.player.is_some() && !is_whole_turn {
            return Err(LineFault::NotUnderHeadings(row.to_owned()));
        }
        if let Some(name) = self.player.and_then(|column| self.grid.cells(row).nth(column))
            && !name.is_empty()
        {
            entry.set_player(&name)?;
        }
        (entry.note, entry.line_count) = (cell(self.notes), row.lines().count());
        entry.rack = cell(self.rack).unwrap_or(entry.rack);
        if let Some(points) = cell(self.points).and_then(number_in) {
            entry.set_points(points);
        }
        if let Some(total) = cell(self.total).and_then(number_in) {
            entry.set_total(total);
        }
        Ok(entry)
    }
}

/// A cell such as `32 pts`, without its word and any remark.
fn number_in(cell: &str) -> Option<&str> {
    let cell = cell.split('#').next()?.trim_end();
    let number = cell.rsplit_once(' ').filter(|(_, word)| is_among(word, &POINTS_WORDS));
    Some(number.map_or(cell, |(number, _)| number)).filter(|number| !number.is_empty())
}

/// The columns that have one of these `names`. If none has, those whose heading begins with one,
/// as `Word played` does.
fn named(headings: &[Cow<'_, str>], names: &[&str]) -> Vec<usize> {
    let exact = names.iter().find(|name| column_named(headings, name).is_some());
    let has_name = |heading: &str| match exact {
        Some(name) => heading.eq_ignore_ascii_case(name),
        None => first_word(heading).is_some_and(|word| is_among(word, names)),
    };
    (0..headings.len()).filter(|&column| has_name(&headings[column])).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn first_word(heading: &str) -> Option<&str> {
    words(heading).next()
}

/// Whether a line is the header of a sheet of turns: it has no number, and names two columns, or
/// only that of the moves.
pub fn is_header(line: &str) -> bool {
    let columns = [PLAYER, RACK, SQUARE, MOVE, WORD, POINTS, TOTAL, ASIDE];
    let is_name = |word: &&str| columns.iter().any(|names| is_among(word, names));
    let has_move_cell =
        || line.split(['\t', ',', ';', '|']).any(|cell| is_among(trim_padding(cell), MOVE));
    !line.contains(|c: char| c.is_ascii_digit())
        && !has_empty_squares(line)
        && (words(line).filter(is_name).count() >= 2 || has_move_cell())
}

/// Whether a line has more marks of empty squares than a title or a mistyped move would have.
pub fn has_empty_squares(line: &str) -> bool {
    line.matches(['.', '_', '-']).count() > 2
}
