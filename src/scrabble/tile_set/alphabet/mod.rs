//! The letters on a set's tiles, and how tiles are printed.

mod encode;

use std::{
    ops::Deref,
    sync::{Arc, LazyLock},
};

use crate::{
    scrabble::rules::{
        PackedRack,
        packed_rack::Keys,
        tile::{BLANK, FIRST, LOWER, index},
    },
    text::append_start,
};

/// Covers the Latin, Greek and Cyrillic letters. Other scripts are read more slowly.
const QUICK_CHARS: usize = 0x500;

/// One tile's letters in both cases, which have as many characters as each other.
#[derive(Clone, PartialEq, Eq)]
pub struct Spelling {
    pub upper: String,
    pub lower: String,
}

impl Spelling {
    pub fn has_several_letters(&self) -> bool {
        self.upper.chars().nth(1).is_some()
    }
}

pub struct Alphabet {
    pub(super) spellings: Vec<Spelling>,
    pub(super) drops_accents: bool,
    /// For each character of a word, its tile, with [`LOWER`] added if it is in lower case. It is 0
    /// if the character is no tile, or may begin a tile of several letters.
    pub(super) quick: [u8; QUICK_CHARS],
    /// The tile of each ASCII character of a rack.
    pub(super) keys: Keys,
    is_ascii: bool,
}

impl Alphabet {
    fn new(spellings: Vec<Spelling>, drops_accents: bool) -> Self {
        let (mut quick, mut keys) = ([0; QUICK_CHARS], Keys::BLANKS_ONLY);
        let mut longer_tile_starts = Vec::new();
        for (tile, spelling) in (FIRST..).zip(&spellings) {
            for (text, case) in [(&spelling.lower, LOWER), (&spelling.upper, 0)] {
                let first = text.chars().next().map_or(usize::MAX, |c| c as usize);
                if first >= QUICK_CHARS {
                    continue;
                }
                if spelling.has_several_letters() {
                    longer_tile_starts.push(first);
                    continue;
                }
                quick[first] = tile | case;
                if let [key] = *text.as_bytes() {
                    keys.set(key, tile);
                }
            }
        }
        longer_tile_starts.into_iter().for_each(|first| quick[first] = 0);
        let is_ascii = spellings == english_spellings();
        let mut alphabet = Self { spellings, drops_accents, quick, keys, is_ascii };
        if drops_accents {
            alphabet.add_quick_accents();
        }
        alphabet
    }

    /// Works out once which tile each accented letter becomes. Two in five French words have one,
    /// and the list would otherwise take five times as long to read.
    fn add_quick_accents(&mut self) {
        for letter in ('\u{80}'..).take_while(|&c| (c as usize) < QUICK_CHARS) {
            let [tile] = self.word(letter.encode_utf8(&mut [0; 4])).unwrap_or_default()[..] else {
                continue;
            };
            let plain = &self.spelling(tile).upper;
            let begins_longer_tile = |other: &str| other != plain && other.starts_with(plain);
            if !self.tiles().any(begins_longer_tile) {
                self.quick[letter as usize] = tile;
            }
        }
    }

    /// The tiles in upper case, in order.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = &str> {
        self.spellings.iter().map(|spelling| &spelling.upper[..])
    }

    /// Whether the tiles are A to Z, so that each tile's number is its own capital in ASCII.
    #[inline]
    pub const fn is_ascii(&self) -> bool {
        self.is_ascii
    }

    /// Whether it reads words as English does.
    pub fn is_a_to_z(&self) -> bool {
        !self.drops_accents
            && self.tiles().map(str::as_bytes).eq(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ".chunks(1))
    }

    /// The tile of each character, indexed by its code point, or 0 if only
    /// [`encode`](Self::encode) can tell.
    pub fn quick_tiles(&self) -> &[u8] {
        &self.quick
    }

    /// A word as it is printed.
    pub fn decode(&self, tiles: &[u8]) -> String {
        tiles.iter().map(|&tile| self.letters(tile)).collect()
    }

    /// A rack or a line as it is typed: with brackets round a tile of several letters, and with
    /// `blank` for a blank or an empty square.
    pub fn decode_apart(&self, tiles: &[u8], blank: &str) -> String {
        let mut text = String::new();
        for &tile in tiles {
            if tile == BLANK {
                text += blank;
            } else if self.spelling(tile).has_several_letters() {
                text.extend(["[", self.letters(tile), "]"]);
            } else {
                text += self.letters(tile);
            }
        }
        text
    }

    /// Appends what [`decode_apart`](Self::decode_apart) gives for a rack.
    #[inline(always)]
    pub fn write_rack(&self, rack: &PackedRack, out: &mut Vec<u8>) {
        if self.is_ascii {
            append_start(out, &rack.0, rack.len());
        } else {
            out.extend_from_slice(self.decode_apart(rack.tiles(), "?").as_bytes());
        }
    }

    pub(super) fn spelling(&self, tile: u8) -> &Spelling {
        &self.spellings[index(tile) - 1]
    }

    /// One tile as it is printed.
    pub fn letters(&self, tile: u8) -> &str {
        let Spelling { upper, lower } = self.spelling(tile);
        if tile & LOWER == 0 { upper } else { lower }
    }
}

/// An alphabet that is cheap to copy. English is built only when it is first used, so that an
/// English answer from the table needs no memory and no set-up.
#[derive(Clone)]
pub struct SharedAlphabet(Option<Arc<Alphabet>>);

static ENGLISH: LazyLock<Box<Alphabet>> =
    LazyLock::new(|| Box::new(Alphabet::new(english_spellings(), false)));

fn english_spellings() -> Vec<Spelling> {
    let spelling = |c: char| Spelling { upper: c.into(), lower: c.to_ascii_lowercase().into() };
    ('A'..='Z').map(spelling).collect()
}

impl SharedAlphabet {
    pub const ENGLISH: Self = Self(None);

    pub fn new(spellings: Vec<Spelling>, drops_accents: bool) -> Self {
        Self(Some(Arc::new(Alphabet::new(spellings, drops_accents))))
    }
}

impl Deref for SharedAlphabet {
    type Target = Alphabet;

    #[inline(always)]
    fn deref(&self) -> &Alphabet {
        match &self.0 {
            Some(alphabet) => alphabet,
            None => &ENGLISH,
        }
    }
}

impl PartialEq for SharedAlphabet {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq::<Alphabet>(&**self, &**other)
            || (self.spellings == other.spellings && self.drops_accents == other.drops_accents)
    }
}

impl Eq for SharedAlphabet {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::TileSet;

    #[test]
    fn an_accented_letter_is_read_quickly_unless_it_may_begin_a_longer_tile() {
        let tiles: TileSet = "accents drop\nE 1\nC 3\nCH 5".parse().unwrap();
        let quick = |letter: char| tiles.alphabet.quick_tiles()[letter as usize];
        assert_eq!(['É', 'é', 'ç'].map(quick), [FIRST, FIRST | LOWER, 0]);
    }

    #[test]
    fn a_tile_may_be_just_past_the_quick_letters() {
        let letter = char::from_u32(QUICK_CHARS as u32).unwrap();
        let tiles: TileSet = format!("accents drop\n{letter} 2").parse().unwrap();
        assert_eq!(tiles.points(&letter.to_string()), Some(2));
    }

    #[test]
    fn every_set_of_a_to_z_is_printed_the_quick_way() {
        let is_ascii = |name: &&str| TileSet::named(name).unwrap().alphabet.is_ascii();
        assert!(TileSet::names().filter(is_ascii).eq(["english", "wwf", "french", "dutch"]));
    }
}
