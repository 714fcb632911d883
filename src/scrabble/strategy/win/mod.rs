//! Ranks what a player can do by the chance that it wins the game.
//!
//! `situation` checks that the question has an answer. Once the bag is empty, `endgame` searches
//! for it. Before that, `playouts` tries the best few moves against many draws, and `chances` says
//! how often the positions that they reach are won.

mod chances;
mod endgame;
mod error;
mod lookahead;
mod playouts;
mod prospect;
mod situation;

pub use error::WinError;
pub use lookahead::{Lookahead, MOST_EFFORT, Standing};
pub use prospect::Prospect;

use crate::scrabble::{Action, Turn};
use prospect::Ranking;
use situation::Situation;

/// The longest ranking. Each row costs some work, however little is allowed.
const MOST_RANKED: usize = 100;

impl Turn<'_> {
    /// The first of [`to_win`](Self::to_win), found sooner in an endgame.
    ///
    /// ```
    /// use bestplay::scrabble::{Action, Game, Lexicon, TileSet};
    ///
    /// let position = "2TZARDOm2HUED/3U4ALIENEE/3P2V2A5/3A2IMPREGN2/4DUCI1G5/1QI3o2A5/\
    ///     2FEH1M2N5/3FESTY1D4B/6E1LO4O/1IRITIS1O3R1L/8C1OWE1U/7JAWBONES/7ATE2Y2/7NOX5/7ER6 \
    ///     AIKOSTV/AGILNRT 412/441 0";
    /// let game = Game::read(position.as_bytes(), None)?;
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let best = english.turn("aikostv")?.on(game.board())?.best_to_win(game.lookahead())?;
    /// assert!(matches!(best.action(), Action::Move(played) if played.word() == "KRAIT"));
    /// assert_eq!((best.final_lead(), best.is_proven()), (6, true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for `to_win`.
    pub fn best_to_win(&self, lookahead: Lookahead<'_>) -> Result<Prospect, WinError> {
        Ok(self.to_win(lookahead, 1)?.swap_remove(0))
    }

    /// Up to `count` things that the player can do, and at most 100, the most likely to win first.
    /// The answer is the same on every machine.
    ///
    /// With an empty bag, every move and the pass are searched, on one core. Before that, the moves
    /// and exchanges of most equity are played out on every core, and so is the pass if the bag is
    /// low.
    ///
    /// # Errors
    /// If the turn is not one that a game of two players on a whole board can have, if the effort
    /// is out of range, or if the bag has tiles and they are not those of `english` or `wwf`.
    pub fn to_win(
        &self,
        lookahead: Lookahead<'_>,
        count: usize,
    ) -> Result<Vec<Prospect>, WinError> {
        let mut ranking = self.to_win_with(lookahead, count, None)?;
        ranking.best.truncate(count);
        Ok(ranking.best)
    }

    /// Like [`to_win`](Self::to_win), but it also weighs the `given` action. That must have been
    /// scored on this board, but its words need not be in the list.
    pub(crate) fn to_win_with(
        &self,
        lookahead: Lookahead<'_>,
        count: usize,
        given: Option<&Action>,
    ) -> Result<Ranking, WinError> {
        let (situation, count) = (Situation::new(self, lookahead)?, count.clamp(1, MOST_RANKED));
        match situation.in_bag() {
            0 => endgame::rank(&situation, count, given),
            _ => playouts::rank(&situation, count, given),
        }
    }
}
