//! What follows from a game as it stands: whether it is over, and the final score.

use super::{Replay, Seat};
use crate::scrabble::{game::Player, rules::tile::total};

/// How many turns in a row may score nothing before the game ends.
const MAX_SCORELESS_TURNS: usize = 6;

impl Replay {
    /// The player whose last move used their last tile, and what that gains: twice the tiles left.
    pub fn went_out(&self) -> Option<(usize, i64)> {
        let seat = self.turns.iter().rfind(|turn| turn.played.is_some())?.player;
        let left = (self.seats[seat].held == 0).then(|| self.bag().off_board())??;
        Some((seat, 2 * i64::from(total(&left, &self.tiles.values))))
    }

    pub fn is_over(&self) -> bool {
        !self.rack_points_lines.is_empty()
            || self.went_out().is_some()
            || self.scoreless_turns >= MAX_SCORELESS_TURNS
    }

    pub fn players(&self) -> Vec<Player> {
        let racks = Vec::from_iter((0..self.seats.len()).map(|seat| self.rack_of(seat)));
        let (went_out, are_racks_known) = (self.went_out(), racks.iter().all(Option::is_some));
        let is_end_uncounted = self.is_over() && self.rack_points_lines.is_empty();
        let player = |(index, (seat, rack)): (usize, (&Seat, &Option<Vec<u8>>))| {
            let for_tiles_left = match (went_out, rack) {
                _ if !is_end_uncounted => 0,
                (Some((out, gain)), _) if out == index => gain,
                (None, Some(rack)) if are_racks_known => {
                    -i64::from(total(rack, &self.tiles.values))
                }
                _ => 0,
            };
            Player {
                name: seat.name.clone().unwrap_or_else(|| format!("player{}", index + 1)),
                score: seat.score + for_tiles_left,
                rack: rack.as_ref().map(|rack| self.tiles.alphabet.decode_apart(rack, "?")),
            }
        };
        self.seats.iter().zip(&racks).enumerate().map(player).collect()
    }
}
