//! What a search needs to know besides the rack and the board.

use std::{fmt, ops::ControlFlow};

use crate::scrabble::{IdleTurns, rules::PackedRack};

pub const MOST_EFFORT: f64 = 1000.0;

type Watcher<'a> = &'a (dyn Fn(f64) -> ControlFlow<()> + Sync);

/// What a game knows of a turn, besides its board and its scores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub idle: IdleTurns,
    /// How many tiles the player to move holds.
    pub held: Option<usize>,
    /// Once the bag is empty, those that the other player is known to hold.
    pub other_tiles: Option<PackedRack>,
    pub is_over: bool,
}

/// How a game stands, and how hard [`Turn::to_win`](crate::scrabble::Turn::to_win) should look
/// ahead. [`Game::lookahead`](crate::scrabble::Game::lookahead) makes one for a game. The default
/// has level scores and an effort of 1.
///
/// ```
/// use bestplay::scrabble::{Board, Lexicon, Lookahead, TileSet};
///
/// let english = Lexicon::built_in(TileSet::english()).unwrap();
/// let turn = english.turn("dinnvwy")?.on(&Board::whole(TileSet::english()))?;
/// let far_behind = Lookahead::default().lead(-200).effort(0.1);
/// assert!(turn.best_to_win(far_behind)?.win_percent() < 10.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Lookahead<'a> {
    pub(crate) lead: i64,
    pub(super) effort: f64,
    pub(in crate::scrabble) standing: Standing,
    pub(in crate::scrabble) watcher: Watcher<'a>,
}

impl Default for Lookahead<'_> {
    fn default() -> Self {
        let watcher = &|_| ControlFlow::Continue(());
        Self { lead: 0, effort: 1.0, standing: Standing::default(), watcher }
    }
}

impl<'a> Lookahead<'a> {
    /// The score of the player to move, less the other's.
    pub const fn lead(self, lead: i64) -> Self {
        Self { lead, ..self }
    }

    /// Multiplies the work, by over 0 and at most 1000.
    pub const fn effort(self, effort: f64) -> Self {
        Self { effort, ..self }
    }

    /// The search tells `watcher` now and then what share of its work is spent, from 0 to 1. It
    /// often has its answer before all is spent. If the watcher breaks, the search stops with an
    /// error.
    pub const fn watched(self, watcher: Watcher<'a>) -> Self {
        Self { watcher, ..self }
    }
}

impl fmt::Debug for Lookahead<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Lookahead");
        fields.field("lead", &self.lead).field("effort", &self.effort).finish_non_exhaustive()
    }
}
