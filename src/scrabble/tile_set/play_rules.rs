//! The rules that differ from one game to another: when an exchange is allowed, what ends the game,
//! and what the tiles that are left then count for.

use crate::scrabble::rules::packed_rack::FULL_RACK;

/// The rules of play of a [`TileSet`](super::TileSet). These lines of its file give the default:
///
/// ```text
/// exchange-needs 7           # tiles in the bag
/// passes-to-end none         # or a number of passes in a row
/// scoreless-to-end 6         # or none
/// exchange-is-scoreless yes  # or no
/// ends-at-zero yes           # or no, if a game that stands at 0 to 0 goes on
/// going-out double           # or transfer
/// ```
///
/// ```
/// use bestplay::scrabble::{IdleTurn, IdleTurns, TileSet};
///
/// let wwf = TileSet::named("wwf").unwrap().play_rules();
/// assert_eq!(wwf.most_exchanged(3), 3);
/// assert_eq!((wwf.gain_for_going_out(12), wwf.loss_for_staying_in(12)), (12, 12));
///
/// let idle = (0..3).fold(IdleTurns::default(), |idle, _| wwf.after(idle, IdleTurn::Pass));
/// assert!(wwf.ends_game(idle, [32, 0]) && !wwf.ends_game(idle, [0, 0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayRules {
    /// How many tiles the bag must have for an exchange.
    pub(in crate::scrabble) exchange_needs: u8,
    pub(super) passes_to_end: Option<u8>,
    pub(super) scoreless_to_end: Option<u8>,
    /// If not, an exchange starts the count of scoreless turns afresh, as a move does.
    pub(super) exchange_is_scoreless: bool,
    /// Whether idle turns can end a game in which every score is 0.
    pub(super) ends_at_zero: bool,
    /// Whether going out takes the worth of each other rack from its player. If not, it gains twice
    /// that worth, and the others lose nothing.
    pub(super) going_out_transfers: bool,
}

/// A turn that leaves no tile on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdleTurn {
    /// The player does nothing.
    Pass,
    /// The player swaps tiles with the bag.
    Exchange,
    /// The player's move is taken back after a challenge.
    ChallengedOff,
}

/// The runs of [`IdleTurn`]s that may end a game. A move that stands sets them back to the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct IdleTurns {
    passes: usize,
    scoreless: usize,
}

impl IdleTurns {
    /// This many scoreless turns, of which none is known to be a pass.
    pub(in crate::scrabble) const fn scoreless(scoreless: usize) -> Self {
        Self { passes: 0, scoreless }
    }
}

impl PlayRules {
    /// The rules of English Scrabble, which a set has unless its file gives others.
    pub(super) const STANDARD: Self = Self {
        exchange_needs: 7,
        passes_to_end: None,
        scoreless_to_end: Some(6),
        exchange_is_scoreless: true,
        ends_at_zero: true,
        going_out_transfers: false,
    };

    /// The most tiles that may be exchanged while the bag has `in_bag`. It is 0 if none may.
    pub fn most_exchanged(self, in_bag: usize) -> usize {
        if in_bag < self.exchange_needs.into() { 0 } else { in_bag.min(FULL_RACK) }
    }

    /// The `idle` turns, once another `turn` has followed them.
    pub const fn after(self, idle: IdleTurns, turn: IdleTurn) -> IdleTurns {
        let scoreless = idle.scoreless.saturating_add(1);
        match turn {
            IdleTurn::Pass => IdleTurns { passes: idle.passes.saturating_add(1), scoreless },
            IdleTurn::Exchange if !self.exchange_is_scoreless => IdleTurns::scoreless(0),
            IdleTurn::Exchange | IdleTurn::ChallengedOff => IdleTurns::scoreless(scoreless),
        }
    }

    /// Whether the `idle` turns end a game that stands at these `scores`. Each player then loses
    /// the worth of their own rack.
    pub fn ends_game(self, idle: IdleTurns, scores: impl IntoIterator<Item = i64>) -> bool {
        let reaches = |run, limit: Option<u8>| limit.is_some_and(|limit| run >= usize::from(limit));
        let is_stalled = reaches(idle.passes, self.passes_to_end)
            || reaches(idle.scoreless, self.scoreless_to_end);
        is_stalled && (self.ends_at_zero || scores.into_iter().any(|score| score != 0))
    }

    /// How many passes in a row would end the game after these `idle` turns, or `most` if it would
    /// take more. The scores are taken not to be 0.
    pub(in crate::scrabble) fn passes_left(self, mut idle: IdleTurns, most: u8) -> u8 {
        let ends_game = |_: &u8| {
            idle = self.after(idle, IdleTurn::Pass);
            self.ends_game(idle, [1])
        };
        (1..most).find(ends_game).unwrap_or(most)
    }

    /// What a player gains by going out, when the other racks are `worth` so many points in all.
    pub const fn gain_for_going_out(self, worth: u32) -> u32 {
        if self.going_out_transfers { worth } else { worth.saturating_mul(2) }
    }

    /// How far going out moves the lead of one of two players, when the other's rack is `worth` so
    /// many points.
    pub(in crate::scrabble) const fn swing_for_going_out(self, worth: u32) -> u32 {
        self.gain_for_going_out(worth) + self.loss_for_staying_in(worth)
    }

    /// What a player whose rack is `worth` so many points loses when another goes out.
    pub const fn loss_for_staying_in(self, worth: u32) -> u32 {
        if self.going_out_transfers { worth } else { 0 }
    }
}
