//! Checks a typed rack or move against the game, before it is played.

use super::Game;
use crate::{
    scrabble::{
        Move,
        board::BoardError,
        rules::{
            packed_rack::FULL_RACK,
            tile::{BLANK, without},
        },
    },
    text::{count, excerpt},
};

impl Game {
    /// The rack in capitals, if the player to move could hold it.
    ///
    /// # Errors
    /// If it is no rack, has too many tiles, or has one of which all are on the board.
    pub fn check_rack(&self, rack: &str) -> Result<String, BoardError> {
        Ok(self.tiles().alphabet.decode_apart(&self.held_tiles(rack)?, "?"))
    }

    /// Reads and scores a move such as `7C GALE`, but does not play it. No list is asked about its
    /// words: [`Lexicon::unlisted`](crate::scrabble::Lexicon::unlisted) does that.
    ///
    /// Among capitals, a letter in lower case is a blank. A move with no capital has none, but for
    /// the letters that `rack` lacks. `8G Zax` and `8D .....s` may mean either, so they need the
    /// rack to settle it, or their points after the word.
    ///
    /// # Errors
    /// If the move cannot be laid, is ambiguous, or needs tiles that the player cannot have.
    pub fn check(&self, typed: &str, rack: &str) -> Result<Move, BoardError> {
        let rack = self.held_tiles(rack)?;
        let scored = self.board.score_typed(typed, &rack)?;
        self.check_taken(&scored.from_rack, &rack)?;
        Ok(scored.played)
    }

    /// The tiles of a typed rack, if the player to move could hold them.
    pub(super) fn held_tiles(&self, rack: &str) -> Result<Vec<u8>, BoardError> {
        self.tiles_held_by(self.to_move(), rack)
    }

    /// The tiles of a typed rack, if the player in `seat` could hold them.
    pub(super) fn tiles_held_by(&self, seat: usize, rack: &str) -> Result<Vec<u8>, BoardError> {
        if rack.is_empty() {
            return Ok(Vec::new());
        }
        let rack = self.tiles().alphabet.rack(rack);
        let rack = rack.map_err(|error| BoardError::Move(error.to_string()))?.tiles().to_vec();
        self.check_taken_by(seat, &rack, &[])?;
        Ok(rack)
    }

    /// Fails unless the player to move, who holds `rack` if that is known, can have `taken`.
    pub(super) fn check_taken(&self, taken: &[u8], rack: &[u8]) -> Result<(), BoardError> {
        self.check_taken_by(self.to_move(), taken, rack)
    }

    fn check_taken_by(&self, seat: usize, taken: &[u8], rack: &[u8]) -> Result<(), BoardError> {
        let alphabet = &self.tiles().alphabet;
        let name = |tile| if tile == BLANK { "blank" } else { alphabet.letters(tile) };
        let held = self.tiles_in_bag().map_or(FULL_RACK, |_| self.replay.seats[seat].held);
        if taken.len() > held {
            let (taken, player) = (count(taken.len(), "tile"), excerpt(&self.players[seat].name));
            return Err(BoardError::Move(format!("that is {taken}, and {player} holds {held}")));
        }
        if !rack.is_empty()
            && let [lacking, ..] = without(taken, rack)[..]
        {
            let other = if rack.contains(&lacking) { "other " } else { "" };
            let (rack, tile) = (alphabet.decode_apart(rack, "?"), name(lacking));
            return Err(BoardError::Move(format!("the rack {rack} has no {other}{tile}")));
        }
        if let Some(left) = self.replay.bag().off_board()
            && let [used_up, ..] = without(taken, &left)[..]
        {
            return Err(BoardError::Move(format!(
                "the game has no {} left for that; a blank is written in lower case",
                name(used_up)
            )));
        }
        Ok(())
    }
}
