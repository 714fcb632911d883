//! A row or column, and the stretches of it that a word may fill.
//!
//! A whole board is its thirty lines. A line that is given alone is the same thing, with no
//! premium squares and nothing beside it.

use std::ops::Range;

use super::{
    layout::Premium,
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

#[derive(Clone, Debug)]
pub struct LineSquare {
    /// [`BLANK`] if the square is empty.
    pub tile: u8,
    pub premium: Premium,
    /// The word that a new tile here would make across the line, with [`BLANK`] for that tile.
    /// It is empty if no tile is beside the square.
    pub crossing: Vec<u8>,
    /// Whether a word that covers this square joins the game. Every word must cover an anchor.
    pub is_anchor: bool,
}

impl LineSquare {
    const fn plain(tile: u8, is_anchor: bool) -> Self {
        Self { tile, premium: Premium::NONE, crossing: Vec::new(), is_anchor }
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

    /// Gives `found` each stretch that a word may fill with 1 to `most_tiles` new tiles.
    pub fn for_each_stretch(&self, most_tiles: usize, mut found: impl FnMut(Range<usize>)) {
        let is_clear = |square: usize| self.squares.get(square).is_none_or(LineSquare::is_empty);
        let all_anchors = self.squares.iter().filter(|square| square.is_anchor).count();
        let (least_anchors, least_length) = match self.kind {
            LineKind::Alone => (1, 1),
            LineKind::Run => (all_anchors, 1),
            LineKind::Row(_) | LineKind::Column(_) => (1, 2),
        };
        for start in (0..self.squares.len()).filter(|&start| start == 0 || is_clear(start - 1)) {
            let (mut new_tiles, mut anchors) = (0, 0);
            for (end, square) in (start + 1..).zip(&self.squares[start..]) {
                new_tiles += usize::from(square.is_empty());
                anchors += usize::from(square.is_anchor);
                if new_tiles > most_tiles {
                    break;
                }
                let is_move = new_tiles > 0 && anchors >= least_anchors;
                if is_move && end - start >= least_length && is_clear(end) {
                    found(start..end);
                }
            }
        }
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

    /// Sorts the places of one word that score the same, the preferred one first. This line is
    /// the position's `number`th, and the word begins on the square `start`.
    pub const fn precedence(&self, number: usize, start: usize) -> (u8, usize, usize) {
        match self.kind {
            LineKind::Alone | LineKind::Row(_) => (0, number, start),
            LineKind::Column(column) => (1, start, column),
            // The later the word begins, the earlier in it the run is.
            LineKind::Run => (1, number, self.squares.len() - start),
        }
    }
}
