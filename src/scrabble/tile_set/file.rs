//! Reads a tile set from its file, which has a tile, a setting or a row of the board on each line.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    alphabet::Spelling,
    error::{GOOD_TILE, GOOD_TILE_WITH_COUNT, TileFileFault, TileSetError},
};
use crate::{
    scrabble::rules::{
        layout::{Premium, SIDE},
        tile::MAX_KINDS,
    },
    sheet::{is_filler, is_padding},
};

const MAX_LETTERS: usize = 3;

/// What may stand between the letters of a tile, as in Catalan L·L and Breton C'H.
const JOINERS: [char; 3] = ['·', '\'', '’'];

/// What a file says. A setting that it leaves out is `None`.
#[derive(Default)]
pub struct TileFile {
    pub tiles: Vec<(Spelling, u8)>,
    /// How many of each tile the bag has: a count for every tile, or none.
    pub counts: Vec<u8>,
    pub bonus: Option<u16>,
    pub drops_accents: Option<bool>,
    pub capitals_are_words: Option<bool>,
    /// Every row of the board, or none.
    pub layout: Vec<[u8; SIDE]>,
}

pub fn parse(text: &str) -> Result<TileFile, TileSetError> {
    let mut file = TileFile::default();
    let mut line_of_last_row = 0;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_filler(line)) {
        let fields = Vec::from_iter(fields(line));
        let added = if is_row(&fields) {
            line_of_last_row = number;
            file.add_row(&fields.concat())
        } else {
            file.add(line, &fields)
        };
        added.map_err(|fault| TileSetError::Line(number, fault.to_string()))?;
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

    fn add(&mut self, line: &str, fields: &[&str]) -> Result<(), TileFileFault> {
        let (key, value, count) = match *fields {
            [key, value] => (key, value, None),
            [key, value, count] if spelling(key).is_ok() => (key, value, Some(count)),
            _ => return Err(is_not(line, "a tile and its value, or a setting", GOOD_TILE)),
        };
        let choice = |no: &str, yes: &str| match value.to_lowercase() {
            value if value == no || value == yes => Ok(value == yes),
            _ => Err(is_not(value, &format!("{no} or {yes}"), &format!("{key} {no}"))),
        };
        let is_new = match &key.to_lowercase()[..] {
            "bonus" => {
                let fault = |_| is_not(value, "a bonus from 0 to 65535", "bonus 50");
                self.bonus.replace(value.parse().map_err(fault)?).is_none()
            }
            "accents" => self.drops_accents.replace(choice("skip", "drop")?).is_none(),
            "capitals" => self.capitals_are_words.replace(choice("names", "words")?).is_none(),
            _ if self.tiles.len() == MAX_KINDS => {
                return Err(TileFileFault::TooManyTiles);
            }
            _ => {
                let tile = spelling(key)?;
                let fault = |_| is_not(value, "a value from 0 to 255", GOOD_TILE);
                let is_new = self.tiles.iter().all(|(other, _)| other.upper != tile.upper);
                self.tiles.push((tile, value.parse().map_err(fault)?));
                self.add_count(key, count)?;
                is_new
            }
        };
        if is_new {
            return Ok(());
        }
        Err(TileFileFault::Repeated { key: key.to_owned(), line: line.to_owned() })
    }

    /// Adds the count of the tile that was added last.
    fn add_count(&mut self, tile: &str, count: Option<&str>) -> Result<(), TileFileFault> {
        if let Some(count) = count {
            let fault = |_| is_not(count, "a count from 0 to 255", GOOD_TILE_WITH_COUNT);
            self.counts.push(count.parse().map_err(fault)?);
        }
        if self.counts.is_empty() || self.counts.len() == self.tiles.len() {
            return Ok(());
        }
        Err(TileFileFault::CountForSome(tile.to_owned()))
    }
}

/// The fault that `found` is not what was `wanted`, with a line that would do.
fn is_not(found: &str, wanted: &str, good_line: &str) -> TileFileFault {
    TileFileFault::Unwanted {
        found: found.into(),
        wanted: wanted.into(),
        good_line: good_line.into(),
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
