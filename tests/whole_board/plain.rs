//! The rules at their plainest: try every word on every square, with its blanks in every place. It
//! shares no code with the library.

use std::{array, cmp::Reverse, collections::HashSet};

/// A tile, by its place in the set.
pub type Letter = usize;

#[derive(Clone, Copy, PartialEq)]
pub struct Tile {
    pub letter: Letter,
    pub is_blank: bool,
}

type Spot = (usize, usize);

/// The top left quarter of each board.
pub const STANDARD: &str =
    "T..d...T .D...t.. ..D...d. d..D...d ....D... .t...t.. ..d...d. T..d...D";
pub const WWF: &str = "...T..t. ..d..D.. .d..d... T..t...D ..d...d. .D...t.. t...d... ...D....";

pub struct Game {
    /// Each tile's letters and value.
    pub tiles: Vec<(String, u32)>,
    pub bonus: u32,
    pub quarter: &'static str,
    /// In the order of the tiles.
    pub words: Vec<Vec<Letter>>,
    pub listed: HashSet<Vec<Letter>>,
    pub board: [[Option<Tile>; 15]; 15],
}

pub struct Answer {
    pub at: String,
    pub points: u32,
    /// The word itself and then those across it, each with its points.
    pub words: Vec<(String, u32)>,
    pub new: Vec<(Spot, Tile)>,
    length: usize,
    /// Whether it goes down, and its first square.
    place: (bool, Spot),
}

impl Answer {
    /// The tiles of `rack` that stay on it. Of equal tiles, the first go.
    pub fn leave(&self, rack: &[Option<Letter>]) -> Vec<Option<Letter>> {
        let mut leave = rack.to_vec();
        for (_, tile) in &self.new {
            let used = Some(tile.letter).filter(|_| !tile.is_blank);
            leave.remove(leave.iter().position(|&held| held == used).unwrap());
        }
        leave
    }
}

fn set_of(letters: impl Iterator<Item = Letter>) -> u64 {
    letters.fold(0, |set, letter| set | 1 << letter)
}

impl Game {
    /// Every word that can be played, best first. In the rack, `None` is a blank.
    pub fn solve(&self, rack: &[Option<Letter>]) -> Vec<Answer> {
        self.rank(rack, |way| {
            let mut blanks = way.new.iter().filter(|(_, tile)| tile.is_blank);
            let wastes_blank = blanks.any(|(_, tile)| way.leave(rack).contains(&Some(tile.letter)));
            (!wastes_blank).then_some(0)
        })
    }

    /// Every word in the way that is worth most, best first. A way that has no worth is left out.
    pub fn rank(
        &self,
        rack: &[Option<Letter>],
        worth: impl Fn(&Answer) -> Option<i32>,
    ) -> Vec<Answer> {
        let best_way = |ways: Vec<Answer>| {
            ways.into_iter().filter(|way| worth(way).is_some()).min_by_key(|way| {
                let blanks = Vec::from_iter(way.new.iter().map(|(_, tile)| tile.is_blank));
                (Reverse((worth(way), way.points)), way.place, blanks)
            })
        };
        let mut answers = Vec::from_iter(self.every_way(rack).into_iter().filter_map(best_way));
        answers.sort_by_key(|answer| Reverse((worth(answer), answer.points, answer.length)));
        answers
    }

    /// For each word, every way to play it.
    pub fn every_way(&self, rack: &[Option<Letter>]) -> Vec<Vec<Answer>> {
        let blanks = rack.iter().filter(|tile| tile.is_none()).count();
        let at_hand = |spot: fn(usize, usize) -> Spot| {
            array::from_fn::<_, 15, _>(|line| {
                let down = (0..15).filter_map(|square| Some(self.tile(spot(line, square))?.letter));
                set_of(down.chain(rack.iter().flatten().copied()))
            })
        };
        let at_hand = [at_hand(|row, column| (row, column)), at_hand(|column, row| (row, column))];
        let mut answers = Vec::new();
        for word in self.words.iter().filter(|word| word.len() >= 2) {
            let (letters, mut ways) = (set_of(word.iter().copied()), Vec::new());
            for (down, at_hand) in [false, true].into_iter().zip(&at_hand) {
                // Only to save time, a word is not tried on a line where it lacks too many letters.
                for line in
                    (0..15).filter(|&n| (letters & !at_hand[n]).count_ones() <= blanks as u32)
                {
                    for square in 0..16_usize.saturating_sub(word.len()) {
                        let spot = if down { (square, line) } else { (line, square) };
                        ways.extend(self.play(word, spot, down, rack).unwrap_or_default());
                    }
                }
            }
            answers.push(ways);
        }
        answers
    }

    /// Each way to lay `word` from this square, with the blanks on any of its new tiles.
    fn play(
        &self,
        word: &[Letter],
        (row, column): Spot,
        down: bool,
        rack: &[Option<Letter>],
    ) -> Option<Vec<Answer>> {
        let spot = |place: usize| if down { (row + place, column) } else { (row, column + place) };
        let blanks = rack.iter().filter(|tile| tile.is_none()).count();
        let (mut new, mut touches) = (Vec::new(), false);
        for (place, &letter) in word.iter().enumerate() {
            let (row, column) = spot(place);
            match self.tile((row, column)) {
                Some(tile) if tile.letter != letter => return None,
                Some(_) => {}
                None => new.push(((row, column), Tile { letter, is_blank: false })),
            }
            let [above, left] = [row.wrapping_sub(1), column.wrapping_sub(1)];
            let beside = [(above, column), (row + 1, column), (row, left), (row, column + 1)];
            touches |= beside.into_iter().any(|spot| self.tile(spot).is_some());
        }
        let is_first = self.tile((7, 7)).is_none();
        let opens = is_first && new.iter().any(|new| new.0 == (7, 7));
        if !touches && !opens {
            return None;
        }
        let held = |letter| rack.iter().filter(|&&tile| tile == Some(letter)).count();
        let needed = |letter| new.iter().filter(|(_, tile)| tile.letter == letter).count();
        let lacking = |letter| needed(letter).saturating_sub(held(letter));
        let blanks_used: usize = (0..self.tiles.len()).map(lacking).sum();
        if new.is_empty() || blanks_used > blanks {
            return None;
        }

        let made = self.words_made(&new, down);
        let letters = |spots: &Vec<Spot>| {
            Vec::from_iter(spots.iter().map(|&spot| self.tile_with(&new, spot).unwrap().letter))
        };
        let are_listed = made.iter().all(|spots| self.listed.contains(&letters(spots)));
        if made[0].len() != word.len() || !are_listed {
            return None;
        }

        let letter = char::from(b'A' + column as u8);
        let at = if down { format!("{letter}{}", row + 1) } else { format!("{}{letter}", row + 1) };
        let ways = (0_u32..1 << new.len()).filter(|set| set.count_ones() as usize <= blanks);
        let ways = ways.filter_map(|set| {
            let mut new = new.clone();
            (0..new.len()).for_each(|place| new[place].1.is_blank = set >> place & 1 == 1);
            let count =
                |letter| new.iter().filter(|n| n.1 == Tile { letter, is_blank: true }).count();
            if !new.iter().all(|(_, tile)| count(tile.letter) >= lacking(tile.letter)) {
                return None;
            }
            let words = Vec::from_iter(made.iter().map(|spots| self.score(&new, spots)));
            let bonus = if new.len() == 7 { self.bonus } else { 0 };
            let points = bonus + words.iter().map(|(_, points)| points).sum::<u32>();
            let place = (down, (row, column));
            Some(Answer { at: at.clone(), points, words, new, length: word.len(), place })
        });
        Some(ways.collect())
    }

    fn tile(&self, (row, column): Spot) -> Option<Tile> {
        *self.board.get(row)?.get(column)?
    }

    fn tile_with(&self, new: &[(Spot, Tile)], spot: Spot) -> Option<Tile> {
        new.iter().find(|new| new.0 == spot).map(|new| new.1).or(self.tile(spot))
    }

    /// The squares of the word along the `new` tiles, and then of each word across one of them.
    fn words_made(&self, new: &[(Spot, Tile)], down: bool) -> Vec<Vec<Spot>> {
        let through = |spot: Spot, down: bool| {
            let line =
                Vec::from_iter((0..15).map(|n| if down { (n, spot.1) } else { (spot.0, n) }));
            let mut words = line.split(|&square| self.tile_with(new, square).is_none());
            words.find(|word| word.contains(&spot)).unwrap().to_vec()
        };
        let across = new.iter().map(|new| through(new.0, !down)).filter(|word| word.len() > 1);
        [through(new[0].0, down)].into_iter().chain(across).collect()
    }

    fn score(&self, new: &[(Spot, Tile)], spots: &[Spot]) -> (String, u32) {
        let (mut text, mut sum, mut times) = (String::new(), 0, 1);
        for &spot in spots {
            let tile = self.tile_with(new, spot).unwrap();
            let value = if tile.is_blank { 0 } else { self.tiles[tile.letter].1 };
            let [row, column] = [spot.0, spot.1].map(|n| n.min(14 - n));
            let premium = self.quarter.as_bytes()[9 * row + column];
            let (letter_times, word_times) = match premium {
                _ if self.tile(spot).is_some() => (1, 1),
                b'd' => (2, 1),
                b't' => (3, 1),
                b'D' => (1, 2),
                b'T' => (1, 3),
                _ => (1, 1),
            };
            text += &self.printed(tile);
            sum += value * letter_times;
            times *= word_times;
        }
        (text, sum * times)
    }

    pub fn printed(&self, tile: Tile) -> String {
        let letters = &self.tiles[tile.letter].0;
        if tile.is_blank { letters.to_lowercase() } else { letters.clone() }
    }
}
