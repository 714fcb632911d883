//! A row or column, and its squares.
//!
//! A whole board is its thirty lines. A line that is given alone is the same thing, with no
//! premium squares and nothing beside it.

use std::ops::Deref;

use super::{
    layout::{Premium, SIDE},
    packed_rack::MAX_TILES,
    tile::{BLANK, Kinds, Values, kind, total},
};

/// The most squares in a line: the width of the largest board.
pub const MAX_LINE: usize = 21;

/// The most squares in a run: the width of the usual board.
pub const MAX_RUN: usize = 15;

/// The most tiles in a word that can be played: a whole rack, through the longest run.
pub const MAX_WORD: usize = MAX_TILES + MAX_RUN;

#[derive(Clone, Debug)]
pub struct BoardLine {
    pub squares: Vec<LineSquare>,
    pub kind: LineKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// A line that was given alone.
    Alone,
    /// Letters with room for a whole rack on each side. A word covers every anchor.
    Run,
    /// A row of a whole board, counted from 0.
    Row(usize),
    /// A column of a whole board, counted from 0.
    Column(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct LineSquare {
    /// [`BLANK`] if the square is empty.
    pub tile: u8,
    pub premium: Premium,
    pub crossing: Crossing,
    /// Whether a word that covers this square joins the game. Every word must cover an anchor.
    pub is_anchor: bool,
}

/// The word that a new tile on a square would make across its line, with [`BLANK`] for that tile.
/// It is empty if no tile is beside the square.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    /// The whole line across the square, of which the word is `start..end`.
    pub(super) line: [u8; SIDE],
    pub(super) start: u8,
    pub(super) end: u8,
}

impl Crossing {
    pub(super) const NONE: Self = Self { line: [BLANK; SIDE], start: 0, end: 0 };
}

impl Deref for Crossing {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.line[self.start.into()..self.end.into()]
    }
}

impl LineSquare {
    const fn plain(tile: u8, is_anchor: bool) -> Self {
        Self { tile, premium: Premium::NONE, crossing: Crossing::NONE, is_anchor }
    }

    pub const fn is_empty(&self) -> bool {
        self.tile == BLANK
    }
}

impl BoardLine {
    /// A line as it stands, of 1 to [`MAX_LINE`] squares.
    pub fn alone(tiles: &[u8]) -> Self {
        let squares = tiles.iter().map(|&tile| LineSquare::plain(tile, tile != BLANK));
        let mut squares = Vec::from_iter(squares);
        // On a line with no letter, any square would serve as the anchor, so the first is taken.
        squares[0].is_anchor |= tiles.iter().all(|&tile| tile == BLANK);
        Self { squares, kind: LineKind::Alone }
    }

    /// A run of up to [`MAX_RUN`] squares that a word must cover, with room at both ends.
    pub fn around(run: &[u8]) -> Self {
        let room = vec![LineSquare::plain(BLANK, false); MAX_TILES];
        let run = Vec::from_iter(run.iter().map(|&tile| LineSquare::plain(tile, true)));
        Self { squares: [&room[..], &run, &room].concat(), kind: LineKind::Run }
    }

    pub fn is_run(&self) -> bool {
        self.kind == LineKind::Run
    }

    #[inline]
    pub const fn is_of_whole_board(&self) -> bool {
        matches!(self.kind, LineKind::Row(_) | LineKind::Column(_))
    }

    pub fn tiles(&self) -> impl Iterator<Item = u8> {
        self.squares.iter().map(|square| square.tile)
    }

    /// The letters that lie anywhere on the line.
    pub fn letters(&self) -> Kinds {
        self.tiles().fold(0, |letters, tile| letters | kind(tile)) & !kind(BLANK)
    }

    /// The words that `word` makes from the square `start` on, each with its points: itself, and
    /// then those across its new tiles.
    pub fn words_made(&self, start: usize, word: &[u8], values: &Values) -> Vec<(Vec<u8>, u32)> {
        let (mut across, mut sum, mut word_premium) = (Vec::new(), 0, 1);
        for (square, &tile) in self.squares[start..].iter().zip(word) {
            let premium = if square.is_empty() { square.premium } else { Premium::NONE };
            let points = total(&[tile], values) * u32::from(premium.letter);
            sum += points;
            word_premium *= u32::from(premium.word);
            if !square.crossing.is_empty() {
                let filled = square.crossing.iter().map(|&t| if t == BLANK { tile } else { t });
                let sum = total(&square.crossing, values) + points;
                across.push((filled.collect(), sum * u32::from(premium.word)));
            }
        }
        across.insert(0, (word.to_vec(), sum * word_premium));
        across
    }
}
