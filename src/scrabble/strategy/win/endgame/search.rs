//! Asks whether a move can gain so much, by alpha-beta with a window of one point.
//!
//! A search that stops short of the end falls back on estimates. Each answer says whether it rests
//! on one, so a shallow search often proves a line that is long but forced.

use super::{
    memo::Memo,
    node::Node,
    outlook::{Hope, UNBOUNDED},
    rules::Endgame,
};
use crate::scrabble::board::LineMove;

/// 96 MiB of positions.
const MOST_POSITIONS: usize = 1 << 21;

const STEPS_FOR_NODE: u64 = 250;

const STEPS_BETWEEN_REPORTS: u64 = 20_000_000;

/// The search has used up its steps, or was told to stop.
pub struct OutOfWork;

/// If the `gain` reaches the target that was asked about, `played` gains at least that much. If
/// not, nothing that was tried gains more.
#[derive(Clone, Copy)]
pub struct Bounded {
    pub gain: i32,
    pub played: LineMove,
    pub is_proven: bool,
}

/// The least and the most that a position gains.
#[derive(Clone, Copy)]
struct GainRange {
    floor: i32,
    ceiling: i32,
}

impl Default for GainRange {
    fn default() -> Self {
        Self { floor: -UNBOUNDED, ceiling: UNBOUNDED }
    }
}

impl GainRange {
    /// The end of the range that settles whether the gain reaches `target`, if one does.
    #[inline]
    fn settles(self, target: i32) -> Option<i32> {
        if self.floor >= target {
            Some(self.floor)
        } else {
            (self.ceiling < target).then_some(self.ceiling)
        }
    }
}

/// What has been learned of a position.
#[derive(Clone, Copy, Default)]
struct Learned {
    /// The move that last reached a target.
    favourite: LineMove,
    proven: GainRange,
    /// What a search of this `depth` found, resting on estimates.
    likely: GainRange,
    depth: u8,
}

impl Learned {
    #[inline]
    fn answer(&self, target: i32, depth: u8) -> Option<Bounded> {
        let proven = self.proven.settles(target);
        let gain = proven.or(self.likely.settles(target).filter(|_| self.depth >= depth))?;
        Some(Bounded { gain, played: self.favourite, is_proven: proven.is_some() })
    }

    #[inline]
    fn add(&mut self, found: Bounded, target: i32, depth: u8) {
        if !found.is_proven && self.depth != depth {
            (self.likely, self.depth) = (GainRange::default(), depth);
        }
        let range = if found.is_proven { &mut self.proven } else { &mut self.likely };
        if found.gain >= target {
            (range.floor, self.favourite) = (found.gain, found.played);
        } else {
            range.ceiling = found.gain;
        }
    }
}

pub struct EndgameSearch<'a> {
    pub game: Endgame<'a>,
    learned: Memo<Learned>,
    /// The hopes of each node from the root to the one in hand.
    hopes: Vec<Hope>,
    /// The search stops when its steps pass this.
    pub most_steps: u64,
    /// It is told the steps now and then, and returns whether to go on.
    goes_on: &'a dyn Fn(u64) -> bool,
    next_report: u64,
    pub is_stopped: bool,
}

impl<'a> EndgameSearch<'a> {
    pub fn new(game: Endgame<'a>, goes_on: &'a dyn Fn(u64) -> bool) -> Self {
        let (learned, hopes) = (Memo::new(MOST_POSITIONS), Vec::new());
        Self { game, learned, hopes, most_steps: 0, goes_on, next_report: 0, is_stopped: false }
    }

    pub const fn steps(&self) -> u64 {
        self.game.lists.steps
    }

    /// The move that did best at a `node`, if any did well enough to be remembered.
    pub fn favourite(&self, node: &Node) -> Option<LineMove> {
        let learned = self.learned.get(node.key())?;
        (learned.proven.floor.max(learned.likely.floor) > -UNBOUNDED).then_some(learned.favourite)
    }

    /// Whether a move gains `target`, looking `depth` turns past it.
    pub fn try_hope(
        &mut self,
        node: &Node,
        hope: &Hope,
        target: i32,
        depth: u8,
    ) -> Result<Bounded, OutOfWork> {
        let played = hope.played;
        let cannot_reach = (hope.ceiling < target).then_some(hope.ceiling);
        if let Some(gain) = self.game.final_gain(node, &played).or(cannot_reach) {
            return Ok(Bounded { gain, played, is_proven: true });
        } else if depth == 0 {
            return Ok(Bounded { gain: hope.estimate, played, is_proven: false });
        }
        self.count_node()?;
        let next = self.game.after(node, &played);
        let reply = self.try_node(&next, played.points - target + 1, depth - 1)?;
        let gain = (played.points - reply.gain).min(hope.ceiling);
        Ok(Bounded { gain, played, is_proven: reply.is_proven })
    }

    fn count_node(&mut self) -> Result<(), OutOfWork> {
        self.game.lists.steps += STEPS_FOR_NODE;
        if self.steps() >= self.next_report {
            self.next_report = self.steps() + STEPS_BETWEEN_REPORTS;
            self.is_stopped |= !(self.goes_on)(self.steps());
        }
        if self.is_stopped || self.steps() > self.most_steps { Err(OutOfWork) } else { Ok(()) }
    }

    /// Whether any move of a `node` gains `target`.
    fn try_node(&mut self, node: &Node, target: i32, depth: u8) -> Result<Bounded, OutOfWork> {
        let mut learned = self.learned.get(node.key()).copied().unwrap_or_default();
        if let Some(answer) = learned.answer(target, depth) {
            return Ok(answer);
        }
        let favourite = Some(learned.favourite).filter(|played| !played.is_pass() && depth > 0);
        let first = self.hopes.len();
        let found = self.try_moves(node, favourite, target, depth);
        self.hopes.truncate(first);
        let found = found?;
        learned.add(found, target, depth);
        self.learned.set(node.key(), learned);
        Ok(found)
    }

    /// Tries the `favourite` before any move is listed, and then the rest by their estimates.
    fn try_moves(
        &mut self,
        node: &Node,
        favourite: Option<LineMove>,
        target: i32,
        depth: u8,
    ) -> Result<Bounded, OutOfWork> {
        let mut best = match favourite {
            Some(played) => self.try_hope(node, &Hope::unweighed(played), target, depth)?,
            None => Bounded { gain: -UNBOUNDED, played: LineMove::default(), is_proven: true },
        };
        if best.gain >= target {
            return Ok(best);
        }
        let first = self.hopes.len();
        self.game.outlook(node, target, &mut self.hopes);
        // Most moves cannot reach the target, and are not worth sorting.
        let is_settled = |hope: &mut Hope| hope.ceiling < target || Some(hope.played) == favourite;
        for hope in self.hopes.extract_if(first.., is_settled).filter(|hope| hope.ceiling < target)
        {
            best.gain = best.gain.max(hope.ceiling);
        }
        for place in first..self.hopes.len() {
            // The first move is often enough, so the rest are sorted only if it fails.
            if place == first {
                let top = (first..self.hopes.len()).max_by_key(|&place| self.hopes[place].estimate);
                self.hopes.swap(first, top.unwrap_or(first));
            } else if place == first + 1 && depth > 0 {
                self.hopes[place..].sort_by_key(|hope| -hope.estimate);
            }
            let hope = self.hopes[place];
            let found = self.try_hope(node, &hope, target, depth)?;
            if found.gain >= target {
                return Ok(found);
            }
            best.gain = best.gain.max(found.gain);
            best.is_proven &= found.is_proven;
        }
        Ok(best)
    }
}
