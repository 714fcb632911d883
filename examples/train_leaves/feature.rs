//! What a leave can have, and so what gets a value.

use std::fmt;

/// It sorts and displays as the file of values has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Feature {
    Tile(u8),
    Balance { vowels: u8, consonants: u8 },
    Pair([u8; 2]),
    Triple([u8; 3]),
}

impl Feature {
    /// Each feature of a sorted leave, as many times as the leave has it.
    pub fn all_of(tiles: &[u8]) -> Vec<Self> {
        let count = |of: &[u8]| tiles.iter().filter(|&tile| of.contains(tile)).count() as u8;
        let vowels = count(b"AEIOU");
        let consonants = tiles.len() as u8 - vowels - count(b"?");
        let mut all = Vec::new();
        // One letter has no balance, since its own value says all.
        if vowels + consonants >= 2 {
            all.push(Self::Balance { vowels, consonants });
        }
        for (i, &last) in tiles.iter().enumerate() {
            all.push(Self::Tile(last));
            for (j, &middle) in tiles[..i].iter().enumerate() {
                all.push(Self::Pair([middle, last]));
                all.extend(tiles[..j].iter().map(|&first| Self::Triple([first, middle, last])));
            }
        }
        all
    }

    pub const fn is_triple(self) -> bool {
        matches!(self, Self::Triple(_))
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Tile(tile) => char::from(*tile).to_string(),
            Self::Balance { vowels, consonants } => format!("{vowels}v{consonants}c"),
            Self::Pair(tiles) => String::from_utf8_lossy(tiles).into_owned(),
            Self::Triple(tiles) => String::from_utf8_lossy(tiles).into_owned(),
        })
    }
}
