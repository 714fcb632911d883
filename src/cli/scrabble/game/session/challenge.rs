//! The reply `challenge`, which judges the last move by the word list.

use anyhow::Result;

use super::GameSession;
use crate::{
    cli::scrabble::{
        game::{screen, slip},
        printing::listing::action_in_words,
    },
    scrabble::Game,
};

/// What a wrong challenge costs, which depends on where the game is played.
enum Loss {
    Nothing,
    Points(u32),
    Turn,
}

impl GameSession<'_> {
    pub(super) fn challenge(&mut self) -> Result<()> {
        let (turn, played) = self.game.open_to_challenge().map_err(slip)?;
        let written = action_in_words(&turn.action);
        if let Err(verdict) = self.lexicon.check_listed(played) {
            self.take_turn(|game, _rack| game.challenge_off())?;
            return self.console.show(&format!("{written} comes off: {verdict}.\n"));
        }
        self.console
            .show(&format!("{written} stays: every word that it makes is in the list.\n"))?;
        match self.ask_loss()? {
            Loss::Nothing => Ok(()),
            Loss::Points(points) => {
                self.take_turn(|game, _rack| game.add_challenge_points(points, ""))
            }
            Loss::Turn => self.take_turn(Game::pass),
        }
    }

    /// A pipe is not asked, since its next line can be `+5` or `pass`.
    fn ask_loss(&mut self) -> Result<Loss> {
        if !self.console.is_terminal() {
            return Ok(Loss::Nothing);
        }
        let (name, has_turn) =
            (screen::name(&self.game, self.game.to_move()), !self.game.is_over());
        let or_turn = if has_turn { ", or turn" } else { "" };
        let question = format!("What does {name} lose? [nothing, points such as 5{or_turn}] ");
        self.console.ask(&question, |answer| match answer {
            "" | "n" | "nothing" | "0" => Some(Loss::Nothing),
            "t" | "turn" | "the turn" | "pass" => has_turn.then_some(Loss::Turn),
            points => points.parse().ok().map(Loss::Points),
        })
    }
}
