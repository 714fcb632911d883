//! A turn that has been checked: it is one that a game of two players can have.

use super::{
    error::WinError,
    lookahead::{Lookahead, MOST_EFFORT, Standing},
};
use crate::scrabble::{
    Board, Turn,
    rules::{BoardLines, PackedRack, packed_rack::FULL_RACK, tile::without, tile_grid::TileGrid},
    strategy::leaves::Fitted,
};

pub struct Situation<'a> {
    pub turn: &'a Turn<'a>,
    pub board: &'a Board,
    pub grid: &'a TileGrid,
    /// The tiles in the bag and on the other rack, in the order of the set.
    pub unseen: Vec<u8>,
    pub lookahead: Lookahead<'a>,
}

impl Lookahead<'_> {
    /// Fails if no turn of a game with this `board` can have an answer.
    pub(crate) fn check_game(&self, board: &Board) -> Result<(), WinError> {
        if !(self.effort > 0.0 && self.effort <= MOST_EFFORT) {
            Err(WinError::BadEffort)
        } else if board.tiles().bag_size().is_none() {
            Err(WinError::NoBag)
        } else if board.players() != 2 {
            Err(WinError::NotTwoPlayers(board.players()))
        } else {
            Ok(())
        }
    }

    /// Fails if no rack on this `board` can have an answer.
    pub(crate) fn check_board(&self, board: &Board) -> Result<(), WinError> {
        let bag = board.bag().ok_or(WinError::NotWholeBoard)?;
        self.check_game(board)?;
        let surplus = bag.surplus();
        if self.standing.is_over {
            Err(WinError::GameOver)
        } else if !surplus.is_empty() {
            Err(WinError::TooManyOnBoard(written(&surplus, board)))
        } else if bag.likely_count > 0 && Fitted::of(board.tiles()).is_none() {
            Err(WinError::NoChances(bag.likely_count))
        } else {
            Ok(())
        }
    }
}

impl<'a> Situation<'a> {
    pub fn new(turn: &'a Turn<'a>, lookahead: Lookahead<'a>) -> Result<Self, WinError> {
        let position = turn.position();
        let (Some(board), BoardLines::Whole(grid, _), None) =
            (&turn.board, position.lines, position.pattern)
        else {
            return Err(WinError::NotWholeBoard);
        };
        lookahead.check_board(board)?;
        let off_board = board.bag().and_then(|bag| bag.off_board()).ok_or(WinError::NoBag)?;
        let (rack, Standing { held, other_tiles, .. }) = (turn.rack.tiles(), lookahead.standing);
        let (unseen, lacking) = (without(&off_board, rack), without(rack, &off_board));
        // A rack is short only once the bag is empty, and then the other holds all that is unseen.
        let has_bag = unseen.len() > FULL_RACK;
        let held = held.unwrap_or(if has_bag { FULL_RACK } else { rack.len() });
        let other_tiles = other_tiles.as_ref().map_or(&[][..], PackedRack::tiles);

        if !lacking.is_empty() {
            Err(WinError::NotLeft(written(&lacking, board)))
        } else if held != rack.len() {
            Err(WinError::RackSize { given: rack.len(), held })
        } else if unseen.is_empty() {
            Err(WinError::GameOver)
        } else if !has_bag && !without(other_tiles, &unseen).is_empty() {
            let [given, left] = [other_tiles, &unseen].map(|tiles| written(tiles, board));
            Err(WinError::OtherRack { given, left })
        } else {
            Ok(Self { turn, board, grid, unseen, lookahead })
        }
    }

    pub fn in_bag(&self) -> usize {
        self.unseen.len().saturating_sub(FULL_RACK)
    }

    /// How much of some work may be done, if `usual` is done at an effort of 1.
    pub fn allowance(&self, usual: u64) -> u64 {
        (usual as f64 * self.lookahead.effort) as u64
    }

    /// Tells the watcher how much of the work that is `allowed` has been `spent`.
    pub fn report(&self, spent: u64, allowed: u64) -> Result<(), WinError> {
        let share = spent.min(allowed) as f64 / allowed.max(1) as f64;
        (self.lookahead.watcher)(share).continue_value().ok_or(WinError::Stopped)
    }
}

pub fn written(tiles: &[u8], board: &Board) -> String {
    board.tiles().alphabet.decode_apart(tiles, "?")
}
