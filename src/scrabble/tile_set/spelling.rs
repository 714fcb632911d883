//! Letters into tile numbers, and back.

use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_canonical, is_combining_mark},
};

use crate::scrabble::rules::tile::{BLANK, FIRST, LOWER, index};

/// Covers the Latin, Greek and Cyrillic letters. Other scripts take the slower way.
const QUICK_CHARS: usize = 0x500;

#[derive(Clone)]
pub struct Spelling {
    pub upper: String,
    pub lower: String,
}

#[derive(Clone)]
pub struct Alphabet {
    spellings: Vec<Spelling>,
    drops_accents: bool,
    /// The tile of each character that is a tile whatever follows it, or else 0.
    quick: Box<[u8; QUICK_CHARS]>,
}

impl Alphabet {
    pub fn new(spellings: Vec<Spelling>, drops_accents: bool) -> Self {
        let mut quick = Box::new([0; _]);
        let mut letters = Vec::new();
        for (tile, Spelling { upper, lower }) in (FIRST..).zip(&spellings) {
            let tiles = if upper.chars().count() == 1 { [tile | LOWER, tile] } else { [0; 2] };
            letters.extend(
                [lower, upper].into_iter().filter_map(|text| text.chars().next()).zip(tiles),
            );
        }
        // The zeros go last, for the letters that begin a longer tile.
        letters.sort_by_key(|&(_, tile)| tile == 0);
        for (letter, tile) in letters.into_iter().filter(|&(c, _)| (c as usize) < QUICK_CHARS) {
            quick[letter as usize] = tile;
        }
        Self { spellings, drops_accents, quick }
    }

    pub fn tiles(&self) -> impl Iterator<Item = &str> {
        self.spellings.iter().map(|spelling| &spelling.upper[..])
    }

    /// Whether it reads words as English does.
    pub fn is_a_to_z(&self) -> bool {
        !self.drops_accents
            && self.tiles().map(str::as_bytes).eq(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ".chunks(1))
    }

    /// For each character from the first on, its tile in its case, or 0 if only
    /// [`encode`](Self::encode) can tell.
    pub fn quick_tiles(&self) -> &[u8] {
        &self.quick[..]
    }

    /// Appends the tiles of `text`, each in its case. The error is a character that has no tile.
    #[inline]
    pub fn encode(&self, text: &str, tiles: &mut Vec<u8>) -> Result<(), char> {
        let start = tiles.len();
        tiles.extend(text.chars().map(|c| self.quick.get(c as usize).copied().unwrap_or(0)));
        if !tiles[start..].contains(&0) {
            return Ok(());
        }
        tiles.truncate(start);
        self.encode_slowly(text, tiles)
    }

    /// The tiles of a word in upper case, if it is one.
    pub fn word(&self, text: &str) -> Option<Vec<u8>> {
        let mut tiles = Vec::new();
        self.encode(text, &mut tiles).ok().filter(|()| !tiles.is_empty())?;
        tiles.iter_mut().for_each(|tile| *tile &= !LOWER);
        Some(tiles)
    }

    #[cold]
    fn encode_slowly(&self, text: &str, tiles: &mut Vec<u8>) -> Result<(), char> {
        let (mut capitals, mut cases) = (String::new(), Vec::new());
        for c in text.nfc() {
            let start = capitals.len();
            match self.capital(c) {
                Some(capital) => capitals.push(capital),
                None if !self.drops_accents => return Err(c),
                None if is_combining_mark(c) && start > 0 => {}
                None if !c.is_alphabetic() => return Err(c),
                None => {
                    c.to_uppercase().for_each(|capital| self.push_plain(capital, &mut capitals))
                }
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

    /// The capital of a letter that some tile has.
    fn capital(&self, letter: char) -> Option<char> {
        let mut pairs =
            self.spellings.iter().flat_map(|tile| tile.upper.chars().zip(tile.lower.chars()));
        pairs.find(|&(upper, lower)| letter == upper || letter == lower).map(|(upper, _)| upper)
    }

    fn push_plain(&self, capital: char, capitals: &mut String) {
        match capital {
            _ if self.capital(capital).is_some() => capitals.push(capital),
            'Æ' => capitals.push_str("AE"),
            'Œ' => capitals.push_str("OE"),
            'Ĳ' => capitals.push_str("IJ"),
            'ẞ' => capitals.push_str("SS"),
            _ => decompose_canonical(capital, |c| {
                capitals.extend((!is_combining_mark(c)).then_some(c))
            }),
        }
    }

    /// A word as it is printed.
    pub fn decode(&self, tiles: &[u8]) -> String {
        tiles.iter().map(|&tile| self.spell(tile)).collect()
    }

    /// A rack as it is typed, with brackets round a tile of several letters.
    pub fn decode_rack(&self, tiles: &[u8]) -> String {
        let spelt = tiles.iter().map(|&tile| self.spell(tile));
        spelt
            .flat_map(
                |text| if text.chars().count() > 1 { ["[", text, "]"] } else { ["", text, ""] },
            )
            .collect()
    }

    fn spell(&self, tile: u8) -> &str {
        match tile {
            BLANK => "?",
            _ if tile & LOWER == 0 => &self.spellings[index(tile) - 1].upper,
            _ => &self.spellings[index(tile) - 1].lower,
        }
    }
}
