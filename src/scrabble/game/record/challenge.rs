//! Records what comes of a challenge.

use crate::scrabble::{board::BoardError, game::Game};

impl Game {
    /// Lifts the last move after a challenge. Its player has lost the turn.
    ///
    /// # Errors
    /// Unless the last turn is a move that stands.
    pub fn challenge_off(&mut self) -> Result<(), BoardError> {
        let no_move = || BoardError::Move("the last turn left no move to challenge".to_owned());
        let turn = self.turns().last().ok_or_else(no_move)?;
        let played = turn.standing_move().ok_or_else(no_move)?;
        let unended = self.reread(
            self.source.without_lines(|line| self.replay.rack_points_lines.contains(&line)),
        )?;
        let line = if self.is_record {
            let recorded = turn.recorded_points.map(i64::from);
            let points = recorded.unwrap_or(played.points().into());
            let total = unended.replay.seats[turn.player].score - points;
            format!(">{}: {} -- -{points} {total}", self.players[turn.player].name, turn.rack)
        } else {
            "--".to_owned()
        };
        self.change_to(unended.with_lines(&[line])?, self.turns().len(), *turn.before)
    }
}
