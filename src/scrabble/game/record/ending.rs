//! Writes what the tiles that are left count for, once a game has ended.

use crate::scrabble::{
    board::BoardError,
    game::{Game, replay::TilesLeft},
};

impl Game {
    /// This game, with its [`ending_lines`](Self::ending_lines) added.
    pub(super) fn with_ending(self) -> Result<Self, BoardError> {
        let lines = self.ending_lines();
        if lines.is_empty() { Ok(self) } else { self.with_lines(&lines) }
    }

    /// The events that count the tiles left, if this is a record that has ended without them. Other
    /// programs see the end of a game only by those events.
    pub(super) fn ending_lines(&self) -> Vec<String> {
        let uncounted = if self.is_record { self.replay.uncounted() } else { Vec::new() };
        uncounted.iter().map(|left| self.event_of(left)).collect()
    }

    fn event_of(&self, left: &TilesLeft) -> String {
        let (name, tiles) = (&self.players[left.seat].name, self.written_rack(&left.tiles));
        let (points, total) = (left.points, self.replay.seats[left.seat].score + left.change());
        if left.is_gain {
            format!(">{name}:  ({tiles}) +{points} {total}")
        } else {
            format!(">{name}: {tiles} ({tiles}) -{points} {total}")
        }
    }
}
