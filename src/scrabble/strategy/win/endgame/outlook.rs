//! Looks at each move of a node without making it: what it may gain, and what it cannot.
//!
//! If the other player threatens to go out, then a move that does not block that gains no more than
//! it would if they did. Near the end of a game, that settles nearly every move.

use super::{node::Node, rules::Endgame};
use crate::scrabble::{
    board::{LineMove, PARTS, Part},
    rules::{
        each_bit,
        layout::SIDE,
        tile_grid::{LINES, TileGrid, across},
    },
};

/// More than any gain, and still safe to add points to.
pub const UNBOUNDED: i32 = i32::MAX / 2;

const MOST_THREATS: usize = 8;

#[derive(Clone, Copy)]
pub struct Hope {
    pub played: LineMove,
    /// A guess at its gain, which is never above the `ceiling`.
    pub estimate: i32,
    /// Its gain is certainly no more.
    pub ceiling: i32,
}

impl Hope {
    pub const fn unweighed(played: LineMove) -> Self {
        Self { played, estimate: 0, ceiling: UNBOUNDED }
    }
}

/// A move that the other player could make now.
struct Threat {
    played: LineMove,
    /// For each line, the squares on which a new tile would stop the move or change its points.
    needs: [u16; LINES],
}

impl Threat {
    fn new(played: LineMove, grid: &TileGrid) -> Self {
        let (line, mut needs) = (usize::from(played.line), [0; LINES]);
        let mut need = |line: usize, place: usize| {
            if place < SIDE {
                let (line_across, place_across) = across(line, place);
                needs[line] |= 1 << place;
                needs[line_across] |= 1 << place_across;
            }
        };
        for place in each_bit(played.places.into()) {
            for (line, place) in [(line, place), across(line, place)] {
                let word = grid.run_through(line, place);
                for place in [word.start.wrapping_sub(1), place, word.end] {
                    need(line, place);
                }
            }
        }
        Self { played, needs }
    }

    #[inline]
    fn survives(&self, played: &LineMove) -> bool {
        self.needs[usize::from(played.line)] & played.places == 0
    }
}

/// The most that each part of a rack can score now.
struct TopScores {
    points: [Option<i32>; PARTS],
    /// The parts that can be played.
    parts: Vec<Part>,
}

impl TopScores {
    fn new() -> Self {
        Self { points: [None; _], parts: Vec::with_capacity(PARTS) }
    }

    #[inline]
    fn note(&mut self, played: &LineMove) {
        let top = &mut self.points[usize::from(played.part) % PARTS];
        if top.is_none() {
            self.parts.push(played.part);
        }
        *top = (*top).max(Some(played.points));
    }

    #[inline]
    fn of(&self, part: Part) -> Option<i32> {
        self.points[usize::from(part) % PARTS]
    }
}

impl Endgame<'_> {
    /// Adds a hope for each move of the `node`, the pass included. If going out gains `enough`, it
    /// adds only that.
    pub fn outlook(&mut self, node: &Node, enough: i32, hopes: &mut Vec<Hope>) {
        let (held, first) = (node.held[node.mover], hopes.len());
        let (mut own, mut best_out) = (TopScores::new(), None);
        self.lists.for_each(node, node.mover, |played| {
            if played.part == held && Some(played.points) > own.of(held) {
                best_out = Some(*played);
            }
            own.note(played);
            hopes.push(Hope::unweighed(*played));
        });
        if let Some(played) = best_out
            && let Some(gain) = self.final_gain(node, &played).filter(|&gain| gain >= enough)
        {
            hopes.truncate(first);
            return hopes.push(Hope { played, estimate: gain, ceiling: gain });
        }
        hopes.push(Hope::unweighed(LineMove::default()));
        self.weigh(node, &own, &mut hopes[first..]);
    }

    /// Fills in `hopes`, for a player whose moves have these `own` scores.
    fn weigh(&mut self, node: &Node, own: &TopScores, hopes: &mut [Hope]) {
        let (mover, other) = (node.mover, node.other());
        let (theirs, threats) = self.replies(node);
        let reply = self.with_one_move(other, node.held[other], &theirs);
        let both_replies = self.out_in_two(other, node.held[other], &theirs);
        // The guess is that every move that can be made now stays open.
        let guess_with = |leave: Part| match own.of(leave) {
            Some(going_out) => going_out - reply,
            None => self.with_one_move(mover, leave, own) - both_replies.unwrap_or(reply),
        };
        let mut guesses = [None; PARTS];
        for Hope { played, estimate, ceiling } in hopes {
            let leave = self.lists.racks[mover].without(node.held[mover], played.part);
            let if_threat_stands = || {
                let threat = threats.iter().find(|threat| threat.survives(played))?;
                Some(played.points - threat.played.points - self.cost_of(mover, leave))
            };
            if let Some(most) = self.final_gain(node, played).or_else(if_threat_stands) {
                (*estimate, *ceiling) = (most, most);
            } else {
                let guess = guesses[usize::from(leave)].get_or_insert_with(|| guess_with(leave));
                *estimate = played.points + *guess;
            }
        }
    }

    /// What the other player could score if it were their turn, and their best ways to go out.
    fn replies(&mut self, node: &Node) -> (TopScores, Vec<Threat>) {
        let (mut scores, mut outs) = (TopScores::new(), Vec::new());
        self.lists.for_each(node, node.other(), |played| {
            scores.note(played);
            if played.part == node.held[node.other()] {
                outs.push(*played);
            }
        });
        outs.sort_by_key(|out| (-out.points, out.line, out.places));
        outs.dedup_by_key(|out| (out.line, out.places));
        let threats = outs.into_iter().take(MOST_THREATS).map(|out| Threat::new(out, &node.grid));
        (scores, threats.collect())
    }

    /// What `player` makes of `held` with one more move, if the other then goes out.
    fn with_one_move(&self, player: usize, held: Part, scores: &TopScores) -> i32 {
        let parts = scores.parts.iter().filter(|&&part| part & !held == 0);
        let gains = parts.filter_map(|&part| Some(scores.of(part)? + self.cost_of(player, part)));
        gains.max().unwrap_or(0) - self.cost_of(player, held)
    }

    /// The most that `player` scores with two moves that use up `held`, if there are such.
    fn out_in_two(&self, player: usize, held: Part, scores: &TopScores) -> Option<i32> {
        let rest = |part| self.lists.racks[player].without(held, part);
        scores
            .parts
            .iter()
            .filter_map(|&part| Some(scores.of(part)? + scores.of(rest(part))?))
            .max()
    }
}
