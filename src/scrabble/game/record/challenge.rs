//! Takes a move off the board after a challenge.

use super::withdrawn;
use crate::scrabble::{
    Move,
    board::BoardError,
    game::{Game, GameTurn},
};

impl Game {
    /// Lifts the last move after a challenge. Its player has lost the turn.
    ///
    /// # Errors
    /// Unless the last turn is a move that stands, or if points follow the end that it made.
    pub fn challenge_off(&mut self) -> Result<(), BoardError> {
        let (turn, _) = self.open_to_challenge()?;
        let ending = &self.replay.rack_points_lines;
        let place = ending.first().copied().unwrap_or(usize::MAX);
        // The total of such a line counts the tiles left, and would be wrong without them.
        if self.replay.points_lines.iter().any(|&line| line > place) {
            let fault = "points were given after the game ended; undo them first";
            return Err(BoardError::Move(fault.to_owned()));
        }
        let unended = self.reread(self.source.without_lines(|line| ending.contains(&line)))?;
        let line = if self.is_record {
            let points = turn.scored();
            let total = unended.replay.seats[turn.player].score - points;
            format!(">{}: {} -- -{points} {total}", self.players[turn.player].name, turn.rack)
        } else {
            "--".to_owned()
        };
        // These take the place of the ending, so that `undo` can put the ending back there.
        let lines = [vec![line], withdrawn::notes_for(&self.text()?, ending)].concat();
        let next = self.reread(unended.source.with_lines_at(place, &lines, self.is_record))?;
        self.change_to(next.with_ending()?, self.turns().len(), *turn.before)
    }

    /// The last turn and its move. Fails unless that turn is a move that stands.
    pub(crate) fn open_to_challenge(&self) -> Result<(&GameTurn, &Move), BoardError> {
        let last = self.turns().last().and_then(|turn| Some((turn, turn.standing_move()?)));
        last.ok_or_else(|| BoardError::Move("the last turn left no move to challenge".to_owned()))
    }
}
