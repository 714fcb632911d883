//! Scores a move that someone has played on a whole board.

use super::{
    fault::MoveFault,
    grid::{Grid, Put},
    moves::MoveMaker,
    written::WrittenMove,
};
use crate::scrabble::{
    Move, TileSet,
    rules::{Laid, layout::SIDE, packed_rack::FULL_RACK, tile_grid::TileGrid},
};

/// A move on the board, with its points. No list has been asked about its words.
#[derive(Clone)]
pub struct Scored {
    pub played: Move,
    /// The tiles that it lays, with `BLANK` for a blank.
    pub from_rack: Vec<u8>,
    pub after: Grid,
}

impl Grid {
    /// Lays and scores a move in which each letter in lower case is a blank. It may lay more
    /// tiles than a rack has, since a position may be written down word by word.
    pub fn score(&self, written: &WrittenMove, tiles: &TileSet) -> Result<Scored, MoveFault> {
        let mut after = *self;
        let Put { at, word, from_rack } = after.put(written, &tiles.alphabet)?;
        after.check_blanks(self)?;
        let (line, square) = at.line_and_square();
        let line = TileGrid::of_rows(&self.0)
            .line(if at.is_down { SIDE + line } else { line }, tiles.layout());
        let made = line.words_made(square, &word, &tiles.values);
        let mut laid = Laid {
            length: word.len(),
            points: made.iter().map(|(_, points)| points).sum(),
            is_bingo: from_rack.len() == FULL_RACK,
            square: square as u8,
            ..Laid::default()
        };
        laid.padded[..word.len()].copy_from_slice(&word);
        Ok(Scored { played: MoveMaker::new(tiles).make(laid, Some(&line)), from_rack, after })
    }
}

impl Scored {
    /// Fails if the move lays more tiles than a rack holds.
    pub fn check_size(&self) -> Result<(), MoveFault> {
        let (count, played) = (self.from_rack.len(), &self.played);
        match played.at().filter(|_| count > FULL_RACK) {
            Some(at) => Err(MoveFault::OverSevenTiles { at, count }),
            None => Ok(()),
        }
    }
}
