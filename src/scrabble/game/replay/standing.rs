//! How a game stands for one of its players, as far as looking ahead needs to know.

use super::Replay;
use crate::scrabble::{rules::PackedRack, strategy::Standing};

impl Replay {
    /// How much more a player has scored than the next, since the starting position.
    pub fn gained_by(&self, seat: usize) -> i64 {
        let [own, other] = [seat, self.next_seat(seat)]
            .map(|seat| self.seats[seat].score - self.seats[seat].start_score.unwrap_or(0));
        own - other
    }

    /// A player's lead at the starting position, if the file tells both scores.
    pub fn first_lead_of(&self, seat: usize) -> Option<i64> {
        Some(self.seats[seat].start_score? - self.seats[self.next_seat(seat)].start_score?)
    }

    /// As if the game went on, with the player in `seat` to move.
    pub fn standing_of(&self, seat: usize) -> Standing {
        let (bag, other) = (self.bag(), self.next_seat(seat));
        // A position with no rack does not tell how the last tiles are shared, and then the racks
        // do not add up.
        let on_racks: usize = self.seats.iter().map(|seat| seat.held).sum();
        let adds_up = on_racks + bag.likely_count == bag.off_board_count;
        let other_tiles = || self.rack_of(other).unwrap_or_else(|| self.seats[other].known.clone());
        Standing {
            idle: self.idle,
            held: adds_up.then_some(self.seats[seat].held),
            other_tiles: (bag.likely_count == 0).then(|| PackedRack::new(&other_tiles())),
            is_over: false,
        }
    }

    pub(super) fn next_seat(&self, seat: usize) -> usize {
        (seat + 1) % self.seats.len()
    }
}
