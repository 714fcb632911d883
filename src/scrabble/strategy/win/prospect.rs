//! One thing that a player could do with a turn, and how the game would end.

use crate::scrabble::Action;

/// An [`Action`], and how likely it is to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub(super) action: Action,
    pub(super) leave: String,
    pub(super) wins_in_thousand: u16,
    pub(super) final_lead: i64,
    /// Whether the final lead is certain, even if another action might do better.
    pub(crate) is_exact: bool,
    pub(super) is_proven: bool,
    pub(super) line: Vec<Action>,
}

pub struct Ranking {
    /// At least one, best first.
    pub best: Vec<Prospect>,
    /// That of the action that was given to be weighed. It may be among the `best` too.
    pub given: Option<Prospect>,
}

/// A `chance` that is an estimate, in thousandths. It is never given as certain.
pub fn in_thousand(chance: f64) -> u16 {
    ((chance * 1000.0 + 0.5) as u16).clamp(1, 999)
}

impl Prospect {
    /// What the player does.
    pub const fn action(&self) -> &Action {
        &self.action
    }

    /// The tiles that stay on the rack, written as a rack is.
    pub fn leave(&self) -> &str {
        &self.leave
    }

    /// The chance of winning to a tenth of a percent, with a tie as half. It is 0 or 100 only if
    /// the search saw how this action ends.
    pub fn win_percent(&self) -> f64 {
        f64::from(self.wins_in_thousand) / 10.0
    }

    /// The player's score less the other's when the game is over. It may be an estimate unless it
    /// is [proven](Self::is_proven).
    pub const fn final_lead(&self) -> i64 {
        self.final_lead
    }

    /// Whether the search saw to the end of every line that matters. The final lead is then exact
    /// if both play their best, and only an action that is listed earlier can do better.
    pub const fn is_proven(&self) -> bool {
        self.is_proven
    }

    /// In an endgame, each turn from this one to the last, as both would best play them. Before the
    /// endgame it is empty.
    pub fn line(&self) -> &[Action] {
        &self.line
    }
}
