//! Reads a tile set from its file, which has a tile or a setting on each line.

use std::{error::Error, fmt, io};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::alphabet::Spelling;
use crate::{
    scrabble::rules::tile::MAX_KINDS,
    text::{excerpt, is_filler, is_padding},
};

const MAX_LETTERS: usize = 3;

/// What may stand between the letters of a tile, as in Catalan L·L and Breton C'H.
const JOINERS: [char; 3] = ['·', '\'', '’'];

const GOOD_TILE: &str = "A 1";

/// Why there is no [`TileSet`](super::TileSet).
#[derive(Debug)]
#[non_exhaustive]
pub enum TileSetError {
    /// The input is not text, is over the size limit, or cannot be read.
    Unreadable(io::Error),
    /// It names no tile.
    Empty,
    /// The line with this number has this fault.
    Line(usize, String),
}

impl fmt::Display for TileSetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Unreadable(error) => error.to_string(),
            Self::Empty => format!("it has no tiles: give each a line, such as \"{GOOD_TILE}\""),
            Self::Line(number, fault) => format!("line {number}: {fault}"),
        })
    }
}

impl Error for TileSetError {}

/// What a file says. A setting that it leaves out is `None`.
#[derive(Default)]
pub struct TileFile {
    pub tiles: Vec<(Spelling, u8)>,
    pub bonus: Option<u16>,
    pub drops_accents: Option<bool>,
    pub capitals_are_words: Option<bool>,
}

pub fn parse(text: &str) -> Result<TileFile, TileSetError> {
    let mut file = TileFile::default();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_filler(line)) {
        file.add(line).map_err(|fault| TileSetError::Line(number, fault))?;
    }
    if file.tiles.is_empty() {
        return Err(TileSetError::Empty);
    }
    Ok(file)
}

impl TileFile {
    fn add(&mut self, line: &str) -> Result<(), String> {
        let fields = line.split(is_padding).filter(|field| !field.is_empty());
        let fields: Vec<_> = fields.take_while(|field| !field.starts_with('#')).collect();
        let [key, value] = fields[..] else {
            return Err(is_not(line, "a tile and its value, or a setting", GOOD_TILE));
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
                return Err(format!("a set has at most {MAX_KINDS} tiles"));
            }
            _ => {
                let tile = spelling(key)?;
                let fault = |_| is_not(value, "a value from 0 to 255", GOOD_TILE);
                let is_new = self.tiles.iter().all(|(other, _)| other.upper != tile.upper);
                self.tiles.push((tile, value.parse().map_err(fault)?));
                is_new
            }
        };
        if is_new {
            return Ok(());
        }
        Err(format!(
            "{} is given twice; give it one line, such as \"{}\"",
            excerpt(key),
            excerpt(line)
        ))
    }
}

/// The fault that `found` is not what was `wanted`, with a line that would do.
fn is_not(found: &str, wanted: &str, good_line: &str) -> String {
    format!("\"{}\" is not {wanted}; a good line is \"{good_line}\"", excerpt(found))
}

/// A tile in either case, or in both as `İ/i`. It may be in brackets, as it is on a rack.
fn spelling(typed: &str) -> Result<Spelling, String> {
    let text = typed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(typed);
    let text: String = if text.is_ascii() { text.to_owned() } else { text.nfc().collect() };
    let (upper, lower) = match text.split_once('/') {
        Some((upper, lower)) => (upper.to_owned(), lower.to_owned()),
        None => (text.to_uppercase(), text.to_lowercase()),
    };
    if text.contains(char::REPLACEMENT_CHARACTER) {
        Err("the file must be saved as UTF-8".to_owned())
    } else if !is_tile(&upper) || !is_tile(&lower) {
        Err(is_not(typed, "a setting, or a tile of 1 to 3 letters", GOOD_TILE))
    } else if upper.chars().count() != lower.chars().count() {
        let tile = excerpt(text);
        Err(format!("give both cases of {tile}, in as many letters each, as in \"İ/i 1\""))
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
