//! Reads a board from a game's file, for those who want only its last position.

use std::io::Read;

use super::{
    file::{FileBytes, GameText},
    replay::Replay,
};
use crate::scrabble::board::{Board, BoardError};

impl Board {
    /// Reads a whole board, in place of any that this was: the last position of a
    /// [`Game`](super::Game::read) with these tiles.
    ///
    /// # Errors
    /// As for a game, or if this board has lines or a run.
    pub fn read(self, reader: impl Read) -> Result<Self, BoardError> {
        self.grid()?; // A board of lines is refused before anything is read.
        let file = GameText::new(&FileBytes::read(reader)?, Some(self.tiles().clone()))?;
        let replay = Replay::of(&file, self.lower_case_is_blank())?;
        Ok(self.with_players(replay.seats.len()).with_grid(*replay.grid))
    }
}
