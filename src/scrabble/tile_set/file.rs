//! Reads a tile set from its file, which has a tile, a setting or a row of the board on each line.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    alphabet::Spelling,
    columns::{self, small_number},
    error::{GOOD_TILE, GOOD_TILE_WITH_COUNT, TileFileFault, TileSetError, is_not},
    settings::{Settings, VALUE_WORDS},
};
use crate::{
    scrabble::rules::{
        layout::{Premium, SIDE},
        packed_rack::MAX_BLANKS,
        tile::MAX_KINDS,
    },
    sheet::{FileKind, Head, Header, TOP_LINES, is_filler, is_padding},
    text::{Cursor, Incomplete, Line},
};

const MAX_LETTERS: usize = 3;

/// What may stand between the letters of a tile, as in Catalan L·L and Breton C'H.
const JOINERS: [char; 3] = ['·', '\'', '’'];

/// What a file says.
#[derive(Default)]
pub struct TileFile {
    pub tiles: Vec<(Spelling, u8)>,
    /// How many of each tile the bag has: a count for every tile, or none.
    pub counts: Vec<u8>,
    pub settings: Settings,
    /// The settings that the file has given so far, in lower case.
    keys: Vec<String>,
    /// Every row of the board, or none.
    pub layout: Vec<[u8; SIDE]>,
}

pub fn parse(text: &str) -> Result<TileFile, TileSetError> {
    // The reader of sheets takes only lines that have ended.
    let text = format!("{text}\n");
    let head = Head::of(&TileSheet, &text);
    let mut file = TileFile::default();
    let mut line_of_last_row = 0;
    let above = head.titles.iter().filter(|line| is_setting_or_row(line.text));
    let above = above.map(|&line| (line, None));
    for (line, row_fault) in above.chain(head.rows().map(|row| (row.line, row.fault))) {
        let fields = Vec::from_iter(fields(line.text));
        let added = match (&head.header, row_fault) {
            (_, Some(fault)) => return Err(TileSetError::Line(line.number, fault.to_string())),
            _ if is_row(&fields) => {
                line_of_last_row = line.number;
                file.add_row(&fields.concat())
            }
            (Some(header), _) if !is_setting_or_row(line.text) => {
                file.add_headed(line.text, header)
            }
            _ if columns::has_letter_heading(&fields) => Err(TileFileFault::NotAHeader),
            _ => file.add(line.text, &fields),
        };
        added.map_err(|fault| TileSetError::Line(line.number, fault.to_string()))?;
    }
    if ![0, SIDE].contains(&file.layout.len()) {
        let fault = TileFileFault::RowCount(file.layout.len()).to_string();
        return Err(TileSetError::Line(line_of_last_row, fault));
    }
    if file.tiles.is_empty() {
        return Err(TileSetError::Empty);
    }
    Ok(file)
}

/// Tells the header and the titles of a file from its other lines.
struct TileSheet;

impl FileKind for TileSheet {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        columns::find(names)
    }

    /// A title or a comment may have the words of a header, and so may the end of a tile's line.
    fn is_headed_by(&self, header: &Header, below: Cursor<'_>) -> Result<bool, Incomplete> {
        let line = header.line();
        if self.is_data(line) || self.is_title(line) {
            return Ok(false);
        }
        let rows = below.take(TOP_LINES).map(|row| row.text);
        let mut tiles = rows.filter(|row| !is_filler(row) && !is_setting_or_row(row));
        let (first, is_digit) = (tiles.next().unwrap_or_default(), |c: char| c.is_ascii_digit());
        Ok(if is_filler(line.text) {
            // A column that is called `#` holds the number of each row.
            first.starts_with(is_digit)
        } else {
            header.grid.separator != ' ' || first.contains(is_digit)
        })
    }

    /// A word and a value is no title, since it may be a tile, or a setting that was mistyped.
    fn is_data(&self, row: Line<'_>) -> bool {
        let is_value = |field: &str| field.parse::<f64>().is_ok() || VALUE_WORDS.contains(&field);
        fields(row.text).nth(1).is_some_and(is_value) && !is_setting_or_row(row.text)
    }

    /// A header may come below these lines, which are read all the same.
    fn is_title(&self, row: Line<'_>) -> bool {
        is_setting_or_row(row.text)
    }
}

fn is_setting_or_row(line: &str) -> bool {
    let fields = Vec::from_iter(fields(line));
    fields.first().is_some_and(|key| Settings::has(key)) || is_row(&fields)
}

/// The pieces of a line between its spaces and separators, up to any `#` comment.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(is_padding).filter(|piece| !piece.is_empty());
    pieces.take_while(|piece| !piece.starts_with('#'))
}

/// Whether a line is meant as a row of the board: it is longer than a tile, and most of it is the
/// marks of squares. A tile or a setting has two fields, or a number as its third, so it never is.
fn is_row(fields: &[&str]) -> bool {
    let row = fields.concat();
    let marks = row.bytes().filter(|&mark| Premium::of(mark).is_some()).count();
    let is_tile_or_setting = match fields {
        [_, _, count] => count.bytes().all(|byte| byte.is_ascii_digit()),
        _ => fields.len() == 2,
    };
    !is_tile_or_setting && row.len() > MAX_LETTERS && 2 * marks > row.len()
}

impl TileFile {
    fn add_row(&mut self, row: &str) -> Result<(), TileFileFault> {
        let marks = <[u8; SIDE]>::try_from(row.as_bytes()).ok();
        let marks = marks.filter(|marks| marks.iter().all(|&mark| Premium::of(mark).is_some()));
        let wanted = format!("a row of {SIDE} squares, each of them ., d, t, D or T");
        self.layout.push(marks.ok_or_else(|| is_not(row, &wanted, "T..d...T...d..T"))?);
        Ok(())
    }

    /// Adds the tile of a `line` under a header. A table of tiles often lists the blanks too.
    fn add_headed(&mut self, line: &str, header: &Header) -> Result<(), TileFileFault> {
        let cells = columns::pick(header, line)?;
        let cells = Vec::from_iter(
            cells.iter().map(|cell| cell.split(" #").next().unwrap_or_default().trim()),
        );
        match cells[..] {
            [tile, value, ref count @ ..] if tile == "?" || tile.eq_ignore_ascii_case("blank") => {
                let are_ours = small_number(value) == Some(0)
                    && count
                        .iter()
                        .all(|count| small_number(count).map(usize::from) == Some(MAX_BLANKS));
                if are_ours { Ok(()) } else { Err(TileFileFault::OtherBlanks) }
            }
            _ => self.add(line, &cells),
        }
    }

    fn add(&mut self, line: &str, fields: &[&str]) -> Result<(), TileFileFault> {
        let (key, value, count) = match *fields {
            [key, value] => (key, value, None),
            [key, value, count] if spelling(key).is_ok() => (key, value, Some(count)),
            _ => return Err(is_not(line, "a tile and its value, or a setting", GOOD_TILE)),
        };
        let is_new = if self.settings.set(key, value)? {
            let is_new = !self.keys.contains(&key.to_lowercase());
            self.keys.push(key.to_lowercase());
            is_new
        } else {
            self.add_tile(key, value, count)?
        };
        if is_new {
            return Ok(());
        }
        Err(TileFileFault::Repeated { key: key.to_owned(), line: line.to_owned() })
    }

    /// Adds a tile, and returns whether it is a new one.
    fn add_tile(
        &mut self,
        typed: &str,
        value: &str,
        count: Option<&str>,
    ) -> Result<bool, TileFileFault> {
        if self.tiles.len() == MAX_KINDS {
            return Err(TileFileFault::TooManyTiles);
        }
        let tile = spelling(typed)?;
        let fault = || is_not(value, "a value from 0 to 255", GOOD_TILE);
        let is_new = self.tiles.iter().all(|(other, _)| other.upper != tile.upper);
        self.tiles.push((tile, small_number(value).ok_or_else(fault)?));
        self.add_count(typed, count)?;
        Ok(is_new)
    }

    /// Adds the count of the tile that was added last.
    fn add_count(&mut self, tile: &str, count: Option<&str>) -> Result<(), TileFileFault> {
        if let Some(count) = count {
            let fault = || is_not(count, "a count from 0 to 255", GOOD_TILE_WITH_COUNT);
            self.counts.push(small_number(count).ok_or_else(fault)?);
        }
        if self.counts.is_empty() || self.counts.len() == self.tiles.len() {
            return Ok(());
        }
        Err(TileFileFault::CountForSome(tile.to_owned()))
    }
}

/// A tile in either case, or in both as `İ/i`. It may be in brackets, as it is on a rack.
fn spelling(typed: &str) -> Result<Spelling, TileFileFault> {
    let text = typed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(typed);
    let text: String = if text.is_ascii() { text.to_owned() } else { text.nfc().collect() };
    let (upper, lower) = match text.split_once('/') {
        Some((upper, lower)) => (upper.to_owned(), lower.to_owned()),
        None => (text.to_uppercase(), text.to_lowercase()),
    };
    if text.contains(char::REPLACEMENT_CHARACTER) {
        Err(TileFileFault::NotUtf8)
    } else if !is_tile(&upper) || !is_tile(&lower) {
        Err(is_not(typed, "a setting, or a tile of 1 to 3 letters", GOOD_TILE))
    } else if upper.chars().count() != lower.chars().count() {
        Err(TileFileFault::UnequalCases(text))
    } else {
        Ok(Spelling { upper, lower })
    }
}

fn is_tile(text: &str) -> bool {
    let is_letters = |part: &str| {
        part.starts_with(char::is_alphabetic)
            && part.chars().all(|c| c.is_alphabetic() || is_combining_mark(c))
    };
    text.split(JOINERS).all(is_letters)
        && text.chars().filter(|c| !JOINERS.contains(c)).count() <= MAX_LETTERS
}
