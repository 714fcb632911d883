//! The reply `undo`.

use anyhow::Result;

use super::GameSession;
use crate::{
    cli::scrabble::game::{screen, slip},
    scrabble::{Action, GameTurn},
};

impl GameSession<'_> {
    pub(super) fn undo(&mut self) -> Result<()> {
        let mut earlier = self.game.clone();
        if let Some((player, points)) = earlier.undo_points().map_err(slip)? {
            let undone = format!("Undone: {points:+} for {}.\n", screen::name(&self.game, player));
            self.adopt(earlier)?;
            return self.console.show(&undone);
        }
        let turn = earlier.undo().map_err(slip)?.ok_or_else(|| slip("there is no turn to undo"))?;
        let undone = format!("Undone: {}.\n", screen::turn_in_words(&self.game, &turn));
        self.adopt(earlier)?;
        self.console.show(&undone)?;

        let turns = self.game.turns().len();
        self.typed_racks.retain(|&before, _| before <= turns);
        let is_typed =
            self.typed_racks.get(&turns).is_some_and(|typed| sorted(typed) == sorted(&turn.rack));
        if self.offer.is_none()
            && turn.player == self.game.to_move()
            && (is_typed || kept_tiles(&turn))
        {
            self.list_known_rack(&turn.rack)?;
        }
        Ok(())
    }
}

/// Whether a turn's rack has tiles that the turn did not use. If it has none, it may only have been
/// inferred from the turn, and so share its slip.
fn kept_tiles(turn: &GameTurn) -> bool {
    let used = match &turn.action {
        Action::Move(played) => played.rack_tiles(),
        Action::Exchange(tiles) => tiles.clone(),
        Action::Pass => String::new(),
    };
    sorted(&used) != sorted(&turn.rack)
}

/// The letters of a rack, without the marks that keep its tiles apart.
fn sorted(rack: &str) -> Vec<char> {
    let mut letters =
        Vec::from_iter(rack.to_uppercase().chars().filter(|&c| c.is_alphabetic() || c == '?'));
    letters.sort_unstable();
    letters
}
