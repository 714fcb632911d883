//! Chooses how the moves of a rack are ranked.

use std::ops::ControlFlow;

use anyhow::Result;

use super::GameSession;
use crate::{
    cli::{bar::ShareBar, scrabble::game::offer::Offer},
    scrabble::{Turn, WinError},
};

impl GameSession<'_> {
    /// By the chance of winning where that can be had, and otherwise by equity or by points.
    /// There is no list if a key stops the search, and the prompt then acts on that key.
    pub(super) fn rank(&self, turn: &Turn<'_>) -> Result<Option<Offer>> {
        let (bar, is_interrupted) = (ShareBar::default(), self.console.interrupt_check());
        let watcher = |share| {
            bar.show(share);
            if is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match Offer::to_win(turn, self.game.lookahead().effort(self.effort).watched(&watcher)) {
            Ok(offer) => Ok(Some(offer)),
            Err(WinError::Stopped) => Ok(None),
            Err(_) => Offer::new(turn, self.leaves.as_ref()).map(Some),
        }
    }
}
