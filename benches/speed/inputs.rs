//! Hands, racks and word lists to time the commands on. They are the same in every run.

use bestplay::{
    scrabble::{Lexicon, TileSet},
    yumyum::Hand,
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// The 100 tiles of an English set.
const BAG: &[u8; 100] = b"AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMM\
                              NNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ??";

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new() -> Self {
        Self(ChaCha8Rng::seed_from_u64(3003))
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    /// Moves a random choice of `count` items to the front.
    pub fn draw<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}

pub fn hands(count: usize) -> String {
    let lines: Vec<_> = Hand::all().map(|hand| format!("{hand}\n")).collect();
    let mut random = Random::new();
    (0..count).map(|_| lines[random.below(lines.len())].as_str()).collect()
}

/// Racks of `size` from the bag, with exactly `blanks` blanks or with as many as chance gives.
pub fn racks(count: usize, size: usize, blanks: Option<usize>) -> Vec<u8> {
    let mut bag = BAG[..if blanks.is_some() { 98 } else { 100 }].to_vec();
    let (mut random, mut text) = (Random::new(), Vec::new());
    for _ in 0..count {
        random.draw(&mut bag, size);
        let mut rack = bag[..size].to_vec();
        rack[..blanks.unwrap_or(0)].fill(b'?');
        random.draw(&mut rack, size);
        text.extend(rack);
        text.push(b'\n');
    }
    text
}

/// Racks of seven whose letters are as common as in `lexicon`, with a blank for one tile in fifty.
pub fn racks_like(lexicon: &Lexicon, count: usize) -> String {
    let letters = Vec::from_iter(String::from_iter(lexicon.words().step_by(10)).chars());
    let (mut random, mut text) = (Random::new(), String::new());
    for _ in 0..count {
        let mut blanks = 0;
        for _ in 0..7 {
            if blanks < 2 && random.below(50) == 0 {
                blanks += 1;
                text.push('?');
            } else {
                text.push(letters[random.below(letters.len())]);
            }
        }
        text.push('\n');
    }
    text
}

/// The built-in words, in lower case.
pub fn built_in_words() -> Vec<String> {
    let list = Lexicon::built_in(TileSet::english()).expect("English has a list");
    list.words().map(|word| word.to_lowercase()).collect()
}

/// The built-in words, topped up to `count` with copies that have a random letter or two added.
pub fn words(count: usize, shuffled: bool) -> String {
    let built_in = built_in_words();
    let mut words = std::collections::BTreeSet::from_iter(built_in.iter().cloned());
    let mut random = Random::new();
    while words.len() < count {
        let mut word = built_in[random.below(built_in.len())].clone();
        for _ in 0..=random.below(2) {
            word.insert(random.below(word.len()), char::from(b'a' + random.below(26) as u8));
        }
        words.insert(word);
    }
    let mut words = Vec::from_iter(words);
    random.draw(&mut words, if shuffled { count } else { 0 });
    words.join("\n") + "\n"
}
