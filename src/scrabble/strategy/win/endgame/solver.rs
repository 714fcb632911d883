//! Finds the best of some moves, by searching ever deeper until it is proven or the work runs out.

use super::{
    node::Node,
    outlook::{Hope, UNBOUNDED},
    search::{Bounded, EndgameSearch, OutOfWork},
};
use crate::scrabble::board::LineMove;

/// Deeper than any endgame: fourteen tiles, laid one at a time with a pass before each.
const TO_THE_END: u8 = 40;

/// The shallow searches give a move at any time, and tell the last one what to try first. More of
/// them would cost more than they save.
const DEPTHS: [u8; 7] = [1, 2, 3, 4, 5, 6, TO_THE_END];

/// What following a proven line may cost. The search has nearly always done all of it already.
const STEPS_FOR_LINE: u64 = 50_000_000;

/// The best of some moves, as far as the search could tell.
#[derive(Clone, Copy)]
pub struct Solved {
    pub played: LineMove,
    pub gain: i32,
    /// Whether the `gain` is proven.
    pub is_exact: bool,
    /// Whether it is also proven that no other move gains more.
    pub is_proven: bool,
}

impl EndgameSearch<'_> {
    /// Every move of a `node`, the most hopeful first.
    pub fn hopes_of(&mut self, node: &Node) -> Vec<Hope> {
        let mut hopes = Vec::new();
        self.game.outlook(node, UNBOUNDED, &mut hopes);
        hopes.sort_by_key(|hope| -hope.estimate);
        hopes
    }

    /// The best of `hopes` and its gain. It is moved to the front.
    pub fn best_of(&mut self, node: &Node, hopes: &mut [Hope]) -> Solved {
        let Hope { played, estimate, .. } = hopes[0];
        let mut best = Solved { played, gain: estimate, is_exact: false, is_proven: false };
        for depth in DEPTHS {
            if best.is_proven || self.improve(node, hopes, &mut best, depth).is_err() {
                break;
            }
        }
        best
    }

    /// Searches all `hopes` to one `depth`. `best` is kept up to date, as the work may run out.
    fn improve(
        &mut self,
        node: &Node,
        hopes: &mut [Hope],
        best: &mut Solved,
        depth: u8,
    ) -> Result<(), OutOfWork> {
        let first = self.gain_of(node, &hopes[0], best.gain, depth)?;
        (best.gain, best.is_exact) = (first.gain, first.is_proven);
        let mut is_proven = first.is_proven;
        for place in 1..hopes.len() {
            let mut found = self.try_hope(node, &hopes[place], best.gain + 1, depth)?;
            if found.gain > best.gain {
                hopes[..=place].rotate_right(1);
                (best.played, best.gain, best.is_exact) = (found.played, found.gain, false);
                is_proven &= found.is_proven;
                found = self.gain_of(node, &hopes[0], found.gain, depth)?;
                (best.gain, best.is_exact) = (found.gain, found.is_proven);
            }
            is_proven &= found.is_proven;
        }
        best.is_proven = is_proven;
        Ok(())
    }

    /// The gain of one move. From a first `guess`, each answer is the next target, until the least
    /// that it gains meets the most.
    fn gain_of(
        &mut self,
        node: &Node,
        hope: &Hope,
        guess: i32,
        depth: u8,
    ) -> Result<Bounded, OutOfWork> {
        let unbounded = |gain| Bounded { gain, played: hope.played, is_proven: true };
        let (mut least, mut most, mut target) =
            (unbounded(-UNBOUNDED), unbounded(UNBOUNDED), guess);
        while least.gain < most.gain {
            let found = self.try_hope(node, hope, target, depth)?;
            if found.gain >= target {
                (least, target) = (found, found.gain + 1);
            } else {
                (most, target) = (found, found.gain);
            }
        }
        let gain = if most.is_proven { most.gain } else { least.gain };
        Ok(Bounded { gain, played: hope.played, is_proven: least.is_proven && most.is_proven })
    }

    /// Each turn from a `best` move to the end of the game, with the node that it is played at.
    pub fn line_of(&mut self, root: &Node, best: Solved) -> Vec<(Node, LineMove)> {
        self.most_steps = self.steps() + STEPS_FOR_LINE;
        let (mut node, mut played, mut gain) = (root.clone(), best.played, best.gain);
        let mut line = vec![(node.clone(), played)];
        while self.game.final_gain(&node, &played).is_none() {
            (node, gain) = (self.game.after(&node, &played), played.points - gain);
            let Some(reply) = self.reply(&node, best.is_exact.then_some(gain)) else { break };
            played = reply;
            line.push((node.clone(), played));
        }
        line
    }

    /// A move that makes the `proven` gain of a `node`, or else the one that looked best.
    fn reply(&mut self, node: &Node, proven: Option<i32>) -> Option<LineMove> {
        let favourite = self.favourite(node).map(Hope::unweighed);
        for hope in favourite.into_iter().chain(self.hopes_of(node)) {
            let Some(gain) = proven else { return Some(hope.played) };
            if self.try_hope(node, &hope, gain, TO_THE_END).ok()?.gain >= gain {
                return Some(hope.played);
            }
        }
        None
    }
}
