//! Writes what the tiles that are left count for, once a game has ended.

use crate::scrabble::{
    board::BoardError,
    game::{Game, replay::TilesLeft},
};

impl Game {
    /// Whether the final score leaves out a rack that is not known, so that it names no winner.
    #[cfg(feature = "cli")]
    pub(crate) fn is_partly_counted(&self) -> bool {
        self.replay.is_partly_counted()
    }

    /// This game, with the events that count the tiles left if it is a record that has ended
    /// without them. Other programs see the end of a game only by those events.
    pub(super) fn with_ending(self) -> Result<Self, BoardError> {
        let uncounted = if self.is_record { self.replay.uncounted() } else { Vec::new() };
        let events = Vec::from_iter(uncounted.iter().map(|left| self.event_of(left)));
        if events.is_empty() { Ok(self) } else { self.with_lines(&events) }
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
