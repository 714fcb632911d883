//! What is known of the tiles that each player holds.

use super::{Replay, Seat};
use crate::scrabble::{
    game::file::rack_tiles,
    rules::{
        packed_rack::{FULL_RACK, MAX_BLANKS},
        tile::{BLANK, without},
    },
};

impl Replay {
    /// Fills each rack at the starting position, which gives these `racks`.
    pub(super) fn deal(&mut self, racks: &[&str]) {
        let off_board = self.bag().off_board_count;
        self.seats.iter_mut().for_each(|seat| seat.held = off_board.min(FULL_RACK));
        for (seat, rack) in racks.iter().enumerate() {
            self.declare(seat, rack);
        }
        // Once the bag is empty, only a rack can tell how the last tiles are shared.
        if let [first, second] = &mut self.seats[..]
            && off_board < 2 * FULL_RACK
        {
            let (given, other) = if first.is_declared { (first, second) } else { (second, first) };
            let rest = off_board.saturating_sub(given.known.len());
            if given.is_declared && rest <= FULL_RACK {
                (given.held, other.held) = (given.known.len(), rest);
            }
        }
    }

    /// Takes `rack` as what a player holds now, unless it is empty or cannot be read.
    pub(super) fn declare(&mut self, seat: usize, rack: &str) {
        let known = rack_tiles(rack, &self.tiles.alphabet).unwrap_or_default();
        if let Some(seat) = self.seats.get_mut(seat).filter(|_| !known.is_empty()) {
            (seat.known, seat.is_declared) = (known, true);
        }
    }

    /// A player's rack, if the file gives it or all of it is known.
    pub(super) fn rack_of(&self, seat: usize) -> Option<Vec<u8>> {
        let is_whole = |seat: &Seat| seat.held > 0 && seat.known.len() == seat.held;
        if self.seats[seat].is_declared || is_whole(&self.seats[seat]) {
            return Some(self.seats[seat].known.clone());
        }
        // With an empty bag, one of two players holds all that the other does not.
        let other = self.seats.get(1 - seat.min(1)).filter(|_| self.seats.len() == 2)?;
        if self.bag().likely_count > 0 || !is_whole(other) && other.held > 0 {
            return None;
        }
        let rest = self.bag().unseen_by(&other.known)?;
        (!rest.is_empty() && rest.len() == self.seats[seat].held).then_some(rest)
    }
}

/// The `given` rack, with any of the `taken` tiles that it lacks. If those are too many for one
/// rack, the file is wrong, and only the taken tiles are known.
pub fn known_tiles(given: &[u8], taken: &[u8]) -> Vec<u8> {
    let both = [given, &without(taken, given)].concat();
    let blanks = both.iter().filter(|&&tile| tile == BLANK).count();
    if both.len() <= FULL_RACK && blanks <= MAX_BLANKS { both } else { taken.to_vec() }
}
