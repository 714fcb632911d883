//! The rules at their plainest: try every word on every square. It shares no code with the library.

use std::cmp::Reverse;

/// A tile, by its place in the set.
pub type Tile = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum Square {
    Empty,
    Letter(Tile),
    /// A blank that was played as this letter.
    Blank(Tile),
}

#[derive(Clone, Copy)]
pub enum Wanted {
    Tile(Tile),
    AnyTile,
    AnyRun,
}

#[derive(Default)]
pub struct Question {
    /// `None` is a blank.
    pub rack: Vec<Option<Tile>>,
    pub lines: Vec<Vec<Square>>,
    pub run: Vec<Square>,
    pub pattern: Option<Vec<Wanted>>,
    pub counts_bonus: bool,
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub word: String,
    pub tile_count: usize,
    pub points: u32,
    pub points_with_bingo: u32,
    pub rack_tiles: String,
    /// The line, the square, and the line with the word on it.
    pub place: Option<(usize, usize, String)>,
}

pub struct Game {
    /// Each tile's letters and value.
    pub tiles: Vec<(String, u32)>,
    pub bonus: u32,
    /// In the order of the tiles.
    pub words: Vec<Vec<Tile>>,
}

impl Game {
    /// Every word that can be played, best first.
    pub fn scan(&self, question: &Question) -> Vec<Answer> {
        let worth = |answer: &Answer| match question.counts_bonus {
            true => answer.points_with_bingo,
            false => answer.points,
        };
        let mut answers = Vec::new();
        let may_be_spelt = has_the_letters(question, self.tiles.len());
        for word in self.words.iter().filter(|word| may_be_spelt(word)) {
            if question.pattern.as_ref().is_none_or(|pattern| fits(pattern, word)) {
                let places = self.places(word, question).into_iter();
                answers.extend(places.min_by_key(|answer| Reverse(worth(answer))));
            }
        }
        answers.sort_by_key(|answer| Reverse((worth(answer), answer.tile_count)));
        answers
    }

    /// Every way to lay `word`, with the one that wins a tie first.
    fn places(&self, word: &[Tile], Question { rack, lines, run, .. }: &Question) -> Vec<Answer> {
        let mut places = Vec::new();
        if lines.is_empty() {
            for start in 0..(word.len() + 1).saturating_sub(run.len()) {
                let mut under = vec![Square::Empty; word.len()];
                under[start..][..run.len()].copy_from_slice(run);
                places.extend(self.lay(word, &mut under, rack));
            }
        }
        for (number, line) in lines.iter().enumerate() {
            let has_letter = |squares: &[Square]| squares.iter().any(|&s| s != Square::Empty);
            for start in 0..(line.len() + 1).saturating_sub(word.len()) {
                let end = start + word.len();
                let touches = has_letter(&line[start.saturating_sub(1)..start])
                    || has_letter(&line[end..line.len().min(end + 1)]);
                if touches || has_letter(line) != has_letter(&line[start..end]) {
                    continue;
                }
                let mut after = line.clone();
                if let Some(answer) = self.lay(word, &mut after[start..end], rack) {
                    let place = Some((number + 1, start + 1, self.typed(&after)));
                    places.push(Answer { place, ..answer });
                }
            }
        }
        places
    }

    /// Puts `word` on `squares`, which are as many as its tiles.
    fn lay(&self, word: &[Tile], squares: &mut [Square], rack: &[Option<Tile>]) -> Option<Answer> {
        let (mut left, mut used) = (rack.to_vec(), Vec::new());
        for (square, &letter) in squares.iter_mut().zip(word) {
            match *square {
                Square::Letter(tile) | Square::Blank(tile) if tile == letter => continue,
                Square::Letter(_) | Square::Blank(_) => return None,
                Square::Empty => {}
            }
            let find = |tile| left.iter().position(|&held| held == tile);
            let tile = left.remove(find(Some(letter)).or(find(None))?);
            *square = if tile.is_some() { Square::Letter(letter) } else { Square::Blank(letter) };
            used.push(tile);
        }
        if used.is_empty() {
            return None;
        }
        let value = |square: &Square| match *square {
            Square::Letter(tile) => self.tiles[tile].1,
            _ => 0,
        };
        let points = squares.iter().map(value).sum();
        let is_bingo = rack.len() == 7 && left.is_empty();
        Some(Answer {
            word: self.typed(squares).replace(['[', ']'], ""),
            tile_count: word.len(),
            points,
            points_with_bingo: points + if is_bingo { self.bonus } else { 0 },
            rack_tiles: self.typed_rack(&used),
            place: None,
        })
    }

    pub fn typed_tile(&self, tile: Tile) -> String {
        let letters = &self.tiles[tile].0;
        if letters.chars().count() > 1 { format!("[{letters}]") } else { letters.clone() }
    }

    pub fn typed(&self, squares: &[Square]) -> String {
        let typed = |square: &Square| match *square {
            Square::Empty => ".".to_owned(),
            Square::Letter(tile) => self.typed_tile(tile),
            Square::Blank(tile) => self.typed_tile(tile).to_lowercase(),
        };
        squares.iter().map(typed).collect()
    }

    pub fn typed_rack(&self, rack: &[Option<Tile>]) -> String {
        rack.iter().map(|tile| tile.map_or("?".into(), |tile| self.typed_tile(tile))).collect()
    }

    pub fn typed_pattern(&self, pattern: &[Wanted]) -> String {
        let typed = |wanted: &Wanted| match *wanted {
            Wanted::Tile(tile) => self.typed_tile(tile).to_lowercase(),
            Wanted::AnyTile => "?".to_owned(),
            Wanted::AnyRun => "*".to_owned(),
        };
        pattern.iter().map(typed).collect()
    }
}

/// A test that saves laying most of a long list: each letter that is neither on the rack nor on the
/// board needs a blank.
fn has_the_letters(question: &Question, kinds_of_tile: usize) -> impl Fn(&[Tile]) -> bool {
    let mut is_missing = vec![true; kinds_of_tile];
    for &tile in question.rack.iter().flatten() {
        is_missing[tile] = false;
    }
    for square in question.lines.iter().flatten().chain(&question.run) {
        if let Square::Letter(tile) | Square::Blank(tile) = *square {
            is_missing[tile] = false;
        }
    }
    let blanks = question.rack.iter().filter(|tile| tile.is_none()).count();
    move |word| word.iter().filter(|&&tile| is_missing[tile]).nth(blanks).is_none()
}

fn fits(pattern: &[Wanted], word: &[Tile]) -> bool {
    match (pattern, word) {
        ([], _) => word.is_empty(),
        ([Wanted::AnyRun, rest @ ..], _) => (0..=word.len()).any(|run| fits(rest, &word[run..])),
        (_, []) => false,
        ([Wanted::AnyTile, rest @ ..], [_, others @ ..]) => fits(rest, others),
        ([Wanted::Tile(tile), rest @ ..], [first, others @ ..]) => {
            tile == first && fits(rest, others)
        }
    }
}
