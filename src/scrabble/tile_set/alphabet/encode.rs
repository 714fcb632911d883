//! Turns the letters of a word into a set's tiles, by the set's rules for accents and for tiles of
//! several letters.

use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_canonical, is_combining_mark},
};

use super::Alphabet;
use crate::scrabble::rules::tile::{FIRST, LOWER, to_capitals};

impl Alphabet {
    /// Appends the tiles of `text`, each in its case. The error is a character that has no tile.
    #[inline]
    pub fn encode(&self, text: &str, tiles: &mut Vec<u8>) -> Result<(), char> {
        let start = tiles.len();
        let quick = |c: char| self.quick.get(c as usize).copied().unwrap_or(0);
        // Bytes need no decoding, and their number is known beforehand.
        if text.is_ascii() {
            tiles.extend(text.bytes().map(char::from).map(quick));
        } else {
            tiles.extend(text.chars().map(quick));
        }
        if !tiles[start..].contains(&0) {
            return Ok(());
        }
        tiles.truncate(start);
        self.encode_slowly(text, tiles)
    }

    /// The tiles of `text`, each in its case, if it is a word.
    pub fn word(&self, text: &str) -> Option<Vec<u8>> {
        let mut tiles = Vec::new();
        self.encode(text, &mut tiles).ok()?;
        if tiles.is_empty() { None } else { Some(tiles) }
    }

    /// The tiles of `text` in upper case, if it is a word.
    pub fn capitals(&self, text: &str) -> Option<Vec<u8>> {
        let mut tiles = self.word(text)?;
        to_capitals(&mut tiles);
        Some(tiles)
    }

    /// In a word, brackets may stand round a tile of several letters, and round nothing else.
    #[cold]
    fn encode_slowly(&self, text: &str, tiles: &mut Vec<u8>) -> Result<(), char> {
        let mut rest = text;
        while let Some((loose, opened)) = rest.split_once('[') {
            let (inside, after) = opened.split_once(']').ok_or('[')?;
            self.encode_letters(loose, tiles)?;
            let start = tiles.len();
            self.encode_letters(inside, tiles)?;
            if !matches!(tiles[start..], [tile] if self.spelling(tile).has_several_letters()) {
                return Err('[');
            }
            rest = after;
        }
        self.encode_letters(rest, tiles)
    }

    fn encode_letters(&self, text: &str, tiles: &mut Vec<u8>) -> Result<(), char> {
        // `cases` has the case of each byte of `capitals`.
        let (mut capitals, mut cases) = (String::new(), Vec::new());
        for c in text.nfc() {
            match self.capital(c) {
                Some(capital) => capitals.push(capital),
                None if !self.drops_accents => return Err(c),
                None if is_combining_mark(c) && !capitals.is_empty() => {}
                None if !c.is_alphabetic() => return Err(c),
                None => self.push_without_accent(c, &mut capitals),
            }
            cases.resize(capitals.len(), if c.is_lowercase() { LOWER } else { 0 });
        }
        // The longest tile wins, so that CH is never C and H.
        let mut rest = &capitals[..];
        while let Some(next) = rest.chars().next() {
            let fitting = (FIRST..).zip(self.tiles()).filter(|(_, upper)| rest.starts_with(upper));
            let (tile, upper) = fitting.max_by_key(|(_, upper)| upper.len()).ok_or(next)?;
            tiles.push(tile | cases[capitals.len() - rest.len()]);
            rest = &rest[upper.len()..];
        }
        Ok(())
    }

    /// The set's own capital for `letter`, if some tile has that letter. If two tiles have it, the
    /// later one counts, as it does in `quick`.
    fn capital(&self, letter: char) -> Option<char> {
        let tiles = self.spellings.iter().rev();
        let mut pairs = tiles.flat_map(|tile| tile.upper.chars().zip(tile.lower.chars()));
        pairs.find(|&(upper, lower)| letter == upper || letter == lower).map(|(upper, _)| upper)
    }

    /// The accent comes off in lower case, and the set then gives the capital. That makes î and Î
    /// the Turkish İ, where Unicode's capital would be the other Turkish tile, I.
    fn push_without_accent(&self, letter: char, capitals: &mut String) {
        for lower in letter.to_lowercase() {
            decompose_canonical(lower, |plain| match plain {
                _ if is_combining_mark(plain) => {}
                _ if self.capital(plain).is_some() => capitals.extend(self.capital(plain)),
                'æ' => capitals.push_str("AE"),
                'œ' => capitals.push_str("OE"),
                'ĳ' => capitals.push_str("IJ"),
                'ŀ' => capitals.push_str("L·"),
                _ => capitals.extend(plain.to_uppercase()),
            });
        }
    }
}
