//! Fits the values of tiles, balances and pairs to the measured leaves, by ridge regression.

use std::{collections::HashMap, fmt};

use crate::samples::Tally;

/// Each value is pulled towards 0 as hard as this many turns of no gain would pull it.
const RIDGE: f64 = 100.0;

/// How many times each value is refitted when a kind of feature is added.
const SWEEPS: usize = 20;

/// Something that a leave can have. It sorts and displays as the file of values has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Feature {
    Tile(u8),
    Balance { vowels: u8, consonants: u8 },
    Pair([u8; 2]),
}

impl Feature {
    /// Each feature of a leave, as many times as the leave has it.
    fn all_of(tiles: &[u8]) -> Vec<Self> {
        let count =
            |letters: &[u8]| tiles.iter().filter(|&tile| letters.contains(tile)).count() as u8;
        let vowels = count(b"AEIOU");
        let consonants = tiles.len() as u8 - vowels - count(b"?");
        let mut all = Vec::new();
        // Below two letters there is no balance, and the tiles' own values say all.
        if vowels + consonants >= 2 {
            all.push(Self::Balance { vowels, consonants });
        }
        for (place, &tile) in tiles.iter().enumerate() {
            all.push(Self::Tile(tile));
            all.extend(tiles[..place].iter().map(|&earlier| Self::Pair([earlier, tile])));
        }
        all
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Tile(tile) => char::from(*tile).to_string(),
            Self::Balance { vowels, consonants } => format!("{vowels}v{consonants}c"),
            Self::Pair(tiles) => String::from_utf8_lossy(tiles).into_owned(),
        })
    }
}

/// A feature, its value so far, and the leaves that have it.
struct Term {
    feature: Feature,
    value: f64,
    /// The place of each leave, and how many times it has the feature.
    leaves: Vec<(u32, u8)>,
}

impl Term {
    /// Gives it the value that fits best while the others stay as they are.
    fn refit(&mut self, unexplained: &mut [Tally]) {
        let (mut gain, mut weight) = (-RIDGE * self.value, RIDGE);
        for &(place, times) in &self.leaves {
            let (leave, times) = (&unexplained[place as usize], f64::from(times));
            gain += times * leave.gain;
            weight += times * times * leave.turns;
        }
        let change = gain / weight;
        self.value += change;
        for &(place, times) in &self.leaves {
            let leave = &mut unexplained[place as usize];
            leave.gain -= change * f64::from(times) * leave.turns;
        }
    }
}

/// The value of each feature, such that a leave's features add up to about its mean gain.
pub fn values(mut leaves: Vec<Tally>) -> Vec<(Feature, f64)> {
    let mut having = HashMap::<_, Vec<(u32, u8)>>::new();
    for (place, leave) in (0..).zip(&leaves) {
        let size = leave.tiles.iter().take_while(|&&tile| tile != 0).count();
        for feature in Feature::all_of(&leave.tiles[..size]) {
            let having = having.entry(feature).or_default();
            match having.last_mut() {
                Some((last, times)) if *last == place => *times += 1,
                _ => having.push((place, 1)),
            }
        }
    }
    let terms = having.into_iter().map(|(feature, leaves)| Term { feature, value: 0.0, leaves });
    let mut terms = Vec::from_iter(terms);
    terms.sort_by_key(|term| term.feature);
    for _ in 0..SWEEPS * 3 {
        terms.iter_mut().for_each(|term| term.refit(&mut leaves));
    }
    terms.into_iter().map(|term| (term.feature, term.value)).collect()
}
