//! Seeded word lists, racks, lines and patterns.

use std::collections::BTreeSet;

use bestplay::scrabble::TileSet;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::scan::{Game, Question, Square, Tile, Wanted};

pub struct Dealer {
    random: ChaCha8Rng,
    pub game: Game,
}

impl Dealer {
    pub fn with_words(tiles: &TileSet, words: Vec<Vec<Tile>>) -> Self {
        let game = Game {
            tiles: tiles.iter().map(|(letters, value)| (letters.to_owned(), value)).collect(),
            bonus: tiles.bonus(),
            words,
        };
        Self { random: ChaCha8Rng::seed_from_u64(18), game }
    }

    /// Makes up a list of about `count` words for `tiles`.
    pub fn new(tiles: &TileSet, count: usize) -> Self {
        let mut dealer = Self::with_words(tiles, Vec::new());
        let mut words = BTreeSet::new();
        for _ in 0..count {
            let length = match dealer.below(4) {
                0 => 1 + dealer.below(20),
                1 => 1 + dealer.below(5),
                2 => 7,
                _ => 4 + dealer.below(7),
            };
            let word = Vec::from_iter((0..length).map(|_| dealer.tile()));
            if word.windows(2).all(|pair| dealer.stay_apart(pair[0], pair[1])) {
                words.insert(word);
            }
        }
        dealer.game.words = words.into_iter().collect();
        dealer
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    /// Half of all tiles are the first or the last two of the set, so that letters repeat, words
    /// fit in several places, and scores tie.
    fn tile(&mut self) -> Tile {
        let kinds = self.game.tiles.len();
        match self.below(6) {
            common @ 0..3 => (kinds - 2 + common) % kinds,
            _ => self.below(kinds),
        }
    }

    /// Whether two tiles side by side still read as two, which C and H do not in Spanish.
    fn stay_apart(&self, first: Tile, second: Tile) -> bool {
        let (first, second) = (&self.game.tiles[first].0, &self.game.tiles[second].0);
        let joined = format!("{first}{}", &second[..second.ceil_char_boundary(1)]);
        self.game.tiles.iter().all(|(letters, _)| !letters.starts_with(&joined))
    }

    fn word(&mut self) -> Vec<Tile> {
        let index = self.below(self.game.words.len());
        self.game.words[index].clone()
    }

    fn rack_from(&mut self, tiles: Vec<Tile>) -> Vec<Option<Tile>> {
        let size = [7, 7, 7, 7, 1, 2, 4, 6, 8, 15][self.below(10)];
        self.sized_rack_from(tiles, size)
    }

    /// A rack that begins with `tiles`, so that it often makes a long word.
    fn sized_rack_from(&mut self, tiles: Vec<Tile>, size: usize) -> Vec<Option<Tile>> {
        let mut rack = Vec::from_iter(tiles.into_iter().map(Some));
        rack.resize_with(size, || Some(self.tile()));
        for _ in 0..[0, 0, 1, 2][self.below(4)] {
            rack[self.below(size)] = None;
        }
        rack
    }

    /// Takes some tiles of `word` as letters on the board, and leaves the others in it.
    fn put_down(&mut self, word: &mut Vec<Tile>) -> Vec<Square> {
        let mut squares: Vec<Square> = Vec::new();
        for tile in std::mem::take(word) {
            squares.push(match self.below(12) {
                0 => Square::Blank(tile),
                1..4 => Square::Letter(tile),
                _ => {
                    word.push(tile);
                    Square::Empty
                }
            });
        }
        squares
    }

    pub fn rack(&mut self) -> Question {
        let word = self.word();
        Question { rack: self.rack_from(word), ..Question::default() }
    }

    pub fn rack_of_size(&mut self, size: usize) -> Question {
        let word = self.word();
        Question { rack: self.sized_rack_from(word, size), ..Question::default() }
    }

    pub fn rack_and_lines(&mut self) -> Question {
        let (mut lines, mut rest) = (Vec::new(), Vec::new());
        for _ in 0..=self.below(3) {
            let mut line = vec![Square::Empty; self.below(4)];
            for _ in 0..=self.below(2) {
                rest = self.word();
                line.extend(self.put_down(&mut rest));
                line.extend(vec![Square::Empty; 1 + self.below(3)]);
            }
            line.truncate(21.min(line.len() - self.below(2)));
            lines.push(line);
        }
        let counts_bonus = self.below(2) == 0;
        Question { rack: self.rack_from(rest), lines, counts_bonus, ..Question::default() }
    }

    pub fn rack_and_run(&mut self) -> Question {
        let mut word = self.word();
        let start = self.below(word.len());
        let mut middle =
            Vec::from_iter(word.drain(start..word.len().min(start + 1 + self.below(5))));
        let run = self.put_down(&mut middle);
        if run.iter().all(|&square| square == Square::Empty) {
            return self.rack_and_run();
        }
        Question { rack: self.rack_from([middle, word].concat()), run, ..Question::default() }
    }

    pub fn with_pattern(&mut self, question: Question) -> Question {
        let wanted = |dealer: &mut Self| match dealer.below(5) {
            0 => Wanted::Tile(dealer.tile()),
            1 | 2 => Wanted::AnyTile,
            _ => Wanted::AnyRun,
        };
        Question { pattern: Some((0..=self.below(6)).map(|_| wanted(self)).collect()), ..question }
    }
}
