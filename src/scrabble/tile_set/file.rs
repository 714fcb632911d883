//! The plain format in which sets are kept.

use std::{error::Error, fmt, io};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    TileSet,
    spelling::{Alphabet, Spelling},
};
use crate::{
    scrabble::rules::{BINGO_BONUS, tile::MAX_KINDS},
    text::{excerpt, is_filler, is_padding},
};

const MAX_LETTERS: usize = 3;

/// Why there is no [`TileSet`].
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
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::Empty => write!(f, "it has no tiles: give each a line, such as \"A 1\""),
            Self::Line(number, fault) => write!(f, "line {number}: {fault}"),
        }
    }
}

impl Error for TileSetError {}

#[derive(Default)]
struct Draft {
    tiles: Vec<(Spelling, u8)>,
    bonus: Option<u16>,
    drops_accents: Option<bool>,
    capitals_are_words: Option<bool>,
}

pub fn parse(text: &str) -> Result<TileSet, TileSetError> {
    let mut draft = Draft::default();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_filler(line)) {
        draft.add(line).map_err(|fault| TileSetError::Line(number, fault))?;
    }
    if draft.tiles.is_empty() {
        return Err(TileSetError::Empty);
    }
    let mut values = [0; _];
    values[1..].iter_mut().zip(&draft.tiles).for_each(|(value, tile)| *value = tile.1);
    let spellings = draft.tiles.into_iter().map(|(spelling, _)| spelling).collect();
    Ok(TileSet {
        alphabet: Alphabet::new(spellings, draft.drops_accents == Some(true)),
        values,
        bonus: draft.bonus.map_or(BINGO_BONUS, u32::from),
        capitals_mark_names: draft.capitals_are_words != Some(true),
    })
}

impl Draft {
    fn add(&mut self, line: &str) -> Result<(), String> {
        let fields = line.split(is_padding).filter(|field| !field.is_empty());
        let fields: Vec<_> = fields.take_while(|field| !field.starts_with('#')).collect();
        let [key, value] = fields[..] else {
            return Err(format!("\"{}\" is not a tile and its value, or a setting", excerpt(line)));
        };
        let wrong = |wanted: &str| format!("\"{}\" is not {wanted}", excerpt(value));
        let choice = |no: &str, yes: &str| match value.to_lowercase() {
            value if value == no || value == yes => Ok(value == yes),
            _ => Err(wrong(&format!("{no} or {yes}"))),
        };
        let is_new = match &key.to_lowercase()[..] {
            "bonus" => self
                .bonus
                .replace(value.parse().map_err(|_| wrong("a bonus from 0 to 65535"))?)
                .is_none(),
            "accents" => self.drops_accents.replace(choice("skip", "drop")?).is_none(),
            "capitals" => self.capitals_are_words.replace(choice("names", "words")?).is_none(),
            _ if self.tiles.len() == MAX_KINDS => {
                return Err(format!("a set has at most {MAX_KINDS} tiles"));
            }
            _ => {
                let tile = spelling(key)?;
                let is_new = self.tiles.iter().all(|(other, _)| other.upper != tile.upper);
                self.tiles.push((tile, value.parse().map_err(|_| wrong("a value from 0 to 255"))?));
                is_new
            }
        };
        if is_new { Ok(()) } else { Err(format!("{} is given twice", excerpt(key))) }
    }
}

/// A tile in either case, or in both as `İ/i`.
fn spelling(text: &str) -> Result<Spelling, String> {
    let text: String = if text.is_ascii() { text.to_owned() } else { text.nfc().collect() };
    let (upper, lower) = match text.split_once('/') {
        Some((upper, lower)) => (upper.to_owned(), lower.to_owned()),
        None => (text.to_uppercase(), text.to_lowercase()),
    };
    let is_tile = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && text.chars().all(|c| c.is_alphabetic() || is_combining_mark(c))
            && text.chars().count() <= MAX_LETTERS
    };
    if text.contains(char::REPLACEMENT_CHARACTER) {
        Err("the file must be saved as UTF-8".to_owned())
    } else if !is_tile(&upper) || !is_tile(&lower) {
        Err(format!("\"{}\" is not a setting, or a tile of 1 to 3 letters", excerpt(text)))
    } else if upper.chars().count() != lower.chars().count() {
        Err(format!("give both cases of {}, in as many letters each, as in İ/i", excerpt(text)))
    } else {
        Ok(Spelling { upper, lower })
    }
}
