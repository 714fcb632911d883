//! How an endgame goes on and how it ends. A *gain* is what the rest of the game adds to the lead
//! of the player to move.

use std::array;

use super::{moves::MoveLists, node::Node};
use crate::scrabble::{
    IdleTurns, TileSet,
    board::{EveryMove, LineMove, PARTS, Part},
    rules::tile::total,
};

/// After two passes in a row, more only offer each player the same choice again. So the game may
/// as well end there, and its best move gains the same.
pub const PASSES_THAT_MATTER: u8 = 2;

pub struct Endgame<'a> {
    pub lists: MoveLists<'a>,
    /// For each player and each part of their rack, the points of its tiles.
    worths: [[i32; PARTS]; 2],
    /// How far the lead moves for each point that is left on a rack when the other goes out.
    swing: i32,
    /// How many passes in a row end the game, after a move.
    passes_to_end: u8,
}

impl<'a> Endgame<'a> {
    pub fn new(racks: [EveryMove<'a>; 2], tiles: &TileSet) -> Self {
        let worths = racks.each_ref().map(|rack| {
            array::from_fn(|part| {
                let part = Vec::from_iter(rack.tiles_of(part as Part & rack.whole_rack()));
                total(&part, &tiles.values).cast_signed()
            })
        });
        let rules = tiles.play_rules();
        let swing = rules.swing_for_going_out(1).cast_signed();
        let passes_to_end = rules.passes_left(IdleTurns::default(), PASSES_THAT_MATTER);
        Self { lists: MoveLists::new(racks), worths, swing, passes_to_end }
    }

    #[inline]
    fn worth(&self, player: usize, part: Part) -> i32 {
        self.worths[player][usize::from(part) % PARTS]
    }

    /// What it costs `player` to be left with `part` when the other goes out.
    #[inline]
    pub fn cost_of(&self, player: usize, part: Part) -> i32 {
        self.swing * self.worth(player, part)
    }

    /// The gain of a move, if it ends the game.
    #[inline]
    pub fn final_gain(&self, node: &Node, played: &LineMove) -> Option<i32> {
        let (mover, other) = (node.mover, node.other());
        if played.part == node.held[mover] {
            Some(played.points + self.cost_of(other, node.held[other]))
        } else if played.is_pass() && node.passes_left == 1 {
            Some(self.worth(other, node.held[other]) - self.worth(mover, node.held[mover]))
        } else {
            None
        }
    }

    #[inline]
    pub fn after(&self, node: &Node, played: &LineMove) -> Node {
        let mut next = node.clone();
        next.lay(played);
        next.held[node.mover] =
            self.lists.racks[node.mover].without(node.held[node.mover], played.part);
        next.mover = node.other();
        next.passes_left = if played.is_pass() { node.passes_left - 1 } else { self.passes_to_end };
        next
    }
}
