//! Chooses how the moves of a rack are ranked.

use std::ops::ControlFlow;

use anyhow::{Result, bail};

use super::GameSession;
use crate::{
    cli::{
        Status,
        bar::ShareBar,
        scrabble::game::{console::Quit, offer::Offer},
    },
    scrabble::{Turn, WinError},
};

impl GameSession<'_> {
    /// By the chance of winning where that can be had, and otherwise by equity or by points.
    pub(super) fn rank(&self, turn: &Turn<'_>) -> Result<Offer> {
        let (bar, is_interrupted) = (ShareBar::default(), self.console.interrupt_check());
        let watcher = |share| {
            bar.show(share);
            if is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match Offer::to_win(turn, self.game.lookahead().effort(self.effort).watched(&watcher)) {
            Ok(offer) => Ok(offer),
            Err(WinError::Stopped) => bail!(Quit(Status::Interrupted)),
            Err(_) => Offer::new(turn, self.leaves.as_ref()),
        }
    }
}
