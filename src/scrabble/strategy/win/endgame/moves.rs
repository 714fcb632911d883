//! The moves of both players. Each line's are found once, and serve until a move changes that line.

use super::{memo::Memo, node::Node};
use crate::scrabble::{
    board::{EveryMove, LineMove, Part},
    rules::tile_grid::LINES,
};

/// 24 MiB of lists, and room for 64 MiB of moves. When there are more moves, all are forgotten.
const MOST_LISTS: usize = 1 << 20;
const MOST_MOVES: usize = 3 << 20;

/// What each job costs, by measurement, in steps of about a nanosecond.
const STEPS_FOR_BOARD: u64 = 550;
const STEPS_FOR_LINE: u64 = 1700;
const STEPS_FOR_LOOKUP: u64 = 14;
const STEPS_FOR_MOVE: u64 = 2;

/// The moves of a part of a rack on one line. Those of any smaller part are among them.
#[derive(Clone, Copy, Default)]
struct LineList {
    held: Part,
    start: u32,
    end: u32,
}

pub struct MoveLists<'a> {
    pub racks: [EveryMove<'a>; 2],
    lists: Memo<LineList>,
    moves: Vec<LineMove>,
    /// The work that has been done.
    pub steps: u64,
}

impl<'a> MoveLists<'a> {
    pub fn new(racks: [EveryMove<'a>; 2]) -> Self {
        Self { racks, lists: Memo::new(MOST_LISTS), moves: Vec::new(), steps: 0 }
    }

    /// Gives `found` each move but the pass that `player` would have, if it were their turn.
    #[inline]
    pub fn for_each(&mut self, node: &Node, player: usize, mut found: impl FnMut(&LineMove)) {
        let held = node.held[player];
        self.steps += STEPS_FOR_BOARD;
        for line in 0..LINES {
            let list = match self.lists.get(node.line_key(line, player)) {
                Some(list) if held & !list.held == 0 => *list,
                other => self.list(node, player, line, held | other.map_or(0, |list| list.held)),
            };
            let moves = &self.moves[list.start as usize..list.end as usize];
            self.steps += STEPS_FOR_MOVE * moves.len() as u64;
            moves.iter().filter(|played| played.part & !held == 0).for_each(&mut found);
        }
    }

    /// Lists a line afresh. `held` takes in the part that it was last listed for, so that two parts
    /// do not keep taking each other's place.
    #[inline(never)]
    fn list(&mut self, node: &Node, player: usize, line: usize, held: Part) -> LineList {
        if self.moves.len() > MOST_MOVES {
            self.moves.clear();
            self.lists = Memo::new(MOST_LISTS);
        }
        let start = self.moves.len() as u32;
        let lookups = self.racks[player].on_line(&node.grid, line, held, &mut self.moves);
        self.steps += STEPS_FOR_LINE + STEPS_FOR_LOOKUP * lookups as u64;
        let list = LineList { held, start, end: self.moves.len() as u32 };
        self.lists.set(node.line_key(line, player), list);
        list
    }
}
