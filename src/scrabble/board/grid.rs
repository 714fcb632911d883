//! The tiles on a whole board, and the rules for adding to them.

use std::iter;

use super::{
    at::{At, Spot},
    fault::MoveFault,
    written::WrittenMove,
};
use crate::scrabble::{
    rules::{
        layout::SIDE,
        packed_rack::MAX_BLANKS,
        tile::{BLANK, LOWER, as_on_rack},
    },
    tile_set::Alphabet,
};

/// The tile on each square, row by row, or [`BLANK`] where there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub [[u8; SIDE]; SIDE]);

impl Grid {
    pub const EMPTY: Self = Self([[BLANK; SIDE]; SIDE]);

    /// Every tile that is down, with [`BLANK`] for a blank.
    pub fn tiles(&self) -> Vec<u8> {
        self.0.into_iter().flatten().filter(|&tile| tile != BLANK).map(as_on_rack).collect()
    }

    pub fn tile_count(&self) -> usize {
        // Every turn by equity asks this, and a sum of bytes is many times as fast as `count`.
        let count: u8 = self.0.as_flattened().iter().map(|&tile| u8::from(tile != BLANK)).sum();
        count.into()
    }

    pub fn tile(&self, at: At) -> Option<u8> {
        Some(self.0[at.spot.row][at.spot.column]).filter(|&tile| tile != BLANK)
    }

    /// The tiles that lie next to one another after `at`, or before it if `step` is -1.
    fn tiles_from(&self, at: At, step: isize) -> impl Iterator<Item = u8> {
        iter::successors(at.step(step), move |at| at.step(step)).map_while(|at| self.tile(at))
    }

    /// The start and the tiles of the word that `middle` would be part of, if laid from `at` on.
    fn whole_word(&self, at: At, middle: &[u8]) -> (At, Vec<u8>) {
        let mut word = Vec::from_iter(self.tiles_from(at, -1));
        word.reverse();
        let start = at.step(-word.len().cast_signed()).unwrap_or(at);
        word.extend(middle);
        word.extend(self.tiles_from(at.step(middle.len().cast_signed() - 1).unwrap_or(at), 1));
        (start, word)
    }

    fn has_tile_beside(&self, at: At) -> bool {
        [-1, 1].into_iter().any(|step| self.tiles_from(at.turned(), step).next().is_some())
    }

    /// Lays the tiles of a move. No list is asked about the words.
    pub fn put(&mut self, written: &WrittenMove, alphabet: &Alphabet) -> Result<Put, MoveFault> {
        let at = written.at;
        let squares = Vec::from_iter(at.onward().take(written.squares.len()));
        if squares.len() < written.squares.len() {
            let edge = squares[squares.len() - 1].spot;
            return Err(MoveFault::LeavesBoard(edge));
        }
        let word = self.tiles_of(written, &squares, alphabet)?;
        let new = Vec::from_iter(squares.iter().copied().filter(|&at| self.tile(at).is_none()));
        if new.is_empty() {
            return Err(MoveFault::LaysNoTile(at));
        }
        let (start, whole) = self.whole_word(at, &word);
        if whole.len() > word.len() {
            let next_to = at.step(if start == at { word.len().cast_signed() } else { -1 });
            let next_to = next_to.unwrap_or(at).spot;
            return Err(MoveFault::StopsShort { next_to, start, word: alphabet.decode(&whole) });
        }
        self.check_contact(&squares, &new)?;

        // A single tile with no neighbour in the direction given makes its word in the other one.
        let (at, word) =
            if word.len() == 1 { self.whole_word(at.turned(), &word) } else { (at, word) };
        if word.len() == 1 {
            return Err(MoveFault::LoneTile(at.spot));
        }
        for (at, &tile) in at.onward().zip(&word) {
            self.0[at.spot.row][at.spot.column] = tile;
        }
        let from_rack = new.iter().filter_map(|&at| self.tile(at)).map(as_on_rack).collect();
        Ok(Put { at, word, from_rack })
    }

    /// The tiles that would lie on `squares`: those that are down, and the move's for the rest.
    fn tiles_of(
        &self,
        written: &WrittenMove,
        squares: &[At],
        alphabet: &Alphabet,
    ) -> Result<Vec<u8>, MoveFault> {
        let mut word = Vec::new();
        for (&at, square) in squares.iter().zip(&written.squares) {
            let (spot, letter) = (at.spot, square.tile & !LOWER);
            word.push(match self.tile(at) {
                Some(down) if letter == BLANK || letter == down & !LOWER => down,
                Some(down) => {
                    let [down, written] = [down, letter].map(|tile| alphabet.decode(&[tile]));
                    return Err(MoveFault::OtherTileDown { spot, down, written });
                }
                None if square.is_down => return Err(MoveFault::NoTileDown(spot)),
                None => square.tile,
            });
        }
        Ok(word)
    }

    /// Checks that a word on `squares`, of which the `new` ones are empty, joins the game.
    fn check_contact(&self, squares: &[At], new: &[At]) -> Result<(), MoveFault> {
        let (first, last) = (squares[0].spot, squares[squares.len() - 1].spot);
        let is_opening = *self == Self::EMPTY;
        if is_opening && squares.iter().all(|at| at.spot != Spot::CENTRE) {
            return Err(MoveFault::MissesCentre { first, last });
        }
        let goes_through_tile = new.len() < squares.len();
        let lies_beside_tile = new.iter().any(|&at| self.has_tile_beside(at));
        if !is_opening && !goes_through_tile && !lies_beside_tile {
            return Err(MoveFault::TouchesNoTile { first, last });
        }
        Ok(())
    }

    /// Fails if there are more blanks than a set has. The fault names a blank that was laid since
    /// the board was as in `before`.
    pub fn check_blanks(&self, before: &Self) -> Result<(), MoveFault> {
        let spots = (0..SIDE * SIDE).map(|n| Spot { row: n / SIDE, column: n % SIDE });
        let has_blank = |grid: &Self, spot: Spot| grid.0[spot.row][spot.column] & LOWER != 0;
        let old = spots.clone().filter(|&spot| has_blank(before, spot));
        let new = spots.filter(|&spot| has_blank(self, spot) && !has_blank(before, spot));
        old.chain(new).nth(MAX_BLANKS).map_or(Ok(()), |spot| Err(MoveFault::ThirdBlank(spot)))
    }
}

/// A move that has been laid.
pub struct Put {
    pub at: At,
    /// With the tiles that it goes through.
    pub word: Vec<u8>,
    /// The tiles that it lays, with [`BLANK`] for a blank.
    pub from_rack: Vec<u8>,
}
