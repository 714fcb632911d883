//! A settled mark is for the hand-in that it was given to.
//!
//! `settled.csv` is the tutor's, and is never rewritten. So a student's record remembers which
//! hand-in they had when each percent first appeared there.

use serde::{Deserialize, Serialize};

use super::settled::{Decision, HAND_IN, SETTLED};

/// The latest percent that the tutor gave a student, and what they gave it to. It outlasts its row
/// of `settled.csv`, so that a sheet that is moved away and back does not cover a newer hand-in.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    pub percent: f64,
    /// The hand-in's fingerprint. It is empty if an earlier release marked it.
    pub hand_in: String,
}

/// What `settled.csv` means for the hand-in that a student has now.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing<'a> {
    Unsettled,
    Settled(f64),
    /// The tutor's percent was given to another hand-in.
    Reopened(&'a Settlement),
}

impl Settlement {
    /// The new settlement, if `decision` has another percent than `earlier`, or names this hand-in.
    pub fn renewed(earlier: Option<&Self>, decision: &Decision, hand_in: &str) -> Option<Self> {
        let percent = decision.percent?;
        let is_new = earlier.is_none_or(|earlier| earlier.percent != percent);
        let is_confirmed = !hand_in.is_empty() && decision.hand_in.eq_ignore_ascii_case(hand_in);
        (is_new || is_confirmed).then(|| Self { percent, hand_in: hand_in.to_owned() })
    }

    pub fn standing(&self, hand_in: &str) -> Standing<'_> {
        if self.hand_in == hand_in {
            Standing::Settled(self.percent)
        } else {
            Standing::Reopened(self)
        }
    }

    /// Why the row is open again now that it has `hand_in`, and how to close it.
    pub fn why_reopened(&self, hand_in: &str) -> String {
        let whose = if self.hand_in.is_empty() { "what may be another" } else { "another" };
        format!(
            "you settled {} for {whose} hand-in: change that in {SETTLED}, or keep it by putting \
             {hand_in} beside it, in a column {HAND_IN}",
            self.percent
        )
    }
}
