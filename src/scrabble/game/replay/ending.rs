//! What follows from a game as it stands: whether it is over, and the final score.

use super::{Replay, Seat};
use crate::scrabble::{game::Player, rules::tile::total};

/// What one player gains or loses for tiles that are left when the game ends.
pub struct TilesLeft {
    pub seat: usize,
    /// The other racks for a gain, and the player's own for a loss.
    pub tiles: Vec<u8>,
    pub points: u32,
    pub is_gain: bool,
}

impl TilesLeft {
    /// What is added to the player's score.
    pub fn change(&self) -> i64 {
        if self.is_gain { self.points.into() } else { -i64::from(self.points) }
    }
}

impl Replay {
    /// The player whose last move used their last tile, and the tiles that the others hold.
    fn went_out(&self) -> Option<(usize, Vec<u8>)> {
        let seat = self.turns.iter().rfind(|turn| turn.played.is_some())?.player;
        Some((seat, (self.seats[seat].held == 0).then(|| self.bag().off_board())??))
    }

    /// Whether the game has ended with nobody going out.
    fn is_stalled(&self) -> bool {
        self.tiles.play_rules().ends_game(self.idle, self.seats.iter().map(|seat| seat.score))
    }

    pub fn is_over(&self) -> bool {
        !self.rack_points_lines.is_empty() || self.went_out().is_some() || self.is_stalled()
    }

    /// Whether nobody went out, and the file counts the racks of only some of the players.
    #[cfg(feature = "cli")]
    pub fn is_partly_counted(&self) -> bool {
        let counts_some = (1..self.seats.len()).contains(&self.rack_points_lines.len());
        counts_some && self.is_stalled() && self.went_out().is_none()
    }

    /// What the known tiles count for, if the game is over and its file has not counted them.
    pub fn uncounted(&self) -> Vec<TilesLeft> {
        if !self.rack_points_lines.is_empty() {
            Vec::new()
        } else if let Some((seat, left)) = self.went_out() {
            self.for_going_out(seat, &left)
        } else if self.is_stalled() {
            let loss = |seat| {
                let tiles = self.rack_of(seat)?;
                Some(TilesLeft { seat, points: self.worth(&tiles), tiles, is_gain: false })
            };
            (0..self.seats.len()).filter_map(loss).collect()
        } else {
            Vec::new()
        }
    }

    /// The gain of the player who went `out` with these tiles `left`, and then any losses.
    fn for_going_out(&self, out: usize, left: &[u8]) -> Vec<TilesLeft> {
        let rules = self.tiles.play_rules();
        let points = rules.gain_for_going_out(self.worth(left));
        let gain = TilesLeft { seat: out, tiles: left.to_vec(), points, is_gain: true };
        let loss = |seat| {
            let tiles = if self.seats.len() == 2 { left.to_vec() } else { self.rack_of(seat)? };
            let points = rules.loss_for_staying_in(self.worth(&tiles));
            (points > 0).then_some(TilesLeft { seat, tiles, points, is_gain: false })
        };
        let others = (0..self.seats.len()).filter(|&seat| seat != out);
        [gain].into_iter().chain(others.filter_map(loss)).collect()
    }

    fn worth(&self, tiles: &[u8]) -> u32 {
        total(tiles, &self.tiles.values)
    }

    pub fn players(&self) -> Vec<Player> {
        let player = |(index, seat): (usize, &Seat)| Player {
            name: seat.name.clone().unwrap_or_else(|| format!("player{}", index + 1)),
            score: seat.score,
            rack: self.rack_of(index).map(|rack| self.tiles.alphabet.decode_apart(&rack, "?")),
        };
        let mut players = Vec::from_iter(self.seats.iter().enumerate().map(player));
        // To charge only the players whose racks are known could hand the game to another.
        if self.went_out().is_some() || players.iter().all(|player| player.rack.is_some()) {
            self.uncounted().iter().for_each(|left| players[left.seat].score += left.change());
        }
        players
    }
}
