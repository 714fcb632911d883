//! One thing that a player could do with a turn, and its equity.

use crate::scrabble::{
    Move,
    rules::worth::{POINT, Tenths},
};

/// What a player does with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Lays a word.
    Move(Move),
    /// Puts these tiles back in the bag, and draws as many. They are written as a rack is.
    Exchange(String),
    /// Does nothing, and keeps the whole rack.
    Pass,
}

impl Action {
    /// The move, unless this is an exchange or a pass.
    pub const fn played(&self) -> Option<&Move> {
        match self {
            Self::Move(played) => Some(played),
            Self::Exchange(_) | Self::Pass => None,
        }
    }

    /// What the move scores. An exchange or a pass scores 0.
    pub const fn points(&self) -> u32 {
        if let Some(played) = self.played() { played.points() } else { 0 }
    }
}

/// An [`Action`], the tiles that it keeps, and what both are worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub(super) action: Action,
    pub(super) leave: String,
    pub(super) leave_worth: Tenths,
}

impl Candidate {
    /// What the player does.
    pub const fn action(&self) -> &Action {
        &self.action
    }

    /// What the move scores. An exchange or a pass scores 0.
    pub const fn points(&self) -> u32 {
        self.action.points()
    }

    /// The tiles that stay on the rack, written as a rack is.
    pub fn leave(&self) -> &str {
        &self.leave
    }

    /// What keeping those tiles is worth, to a tenth of a point.
    ///
    /// Once the bag is empty, a leave costs twice its points and 10 more, and a move that goes out
    /// adds twice the points of the other rack to the lead.
    pub fn leave_worth(&self) -> f64 {
        f64::from(self.leave_worth) / f64::from(POINT)
    }

    /// The points and the worth of the leave together, to a tenth of a point.
    pub fn equity(&self) -> f64 {
        f64::from(self.points().cast_signed() * POINT + self.leave_worth) / f64::from(POINT)
    }
}
