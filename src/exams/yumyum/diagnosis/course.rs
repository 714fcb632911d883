//! Judges answers by a course's own table, for `check --against`.
//!
//! Where the table differs from ours, the table is right. Our version of a rule is used to explain
//! a failure only if the table never contradicts that rule.

use std::{cmp::Ordering, collections::BTreeSet};

use super::{
    cause::{ILLEGAL_PLAY, NOT_BEST, TIE_BREAK, TRIPLE_ORDER, WRONG_SCORE},
    claim::{Claim, ClaimedPlay},
    legality::legal_play,
    logic::{self, Assessment},
};
use crate::{
    marking::cause::Cause,
    text::excerpt,
    yumyum::{Hand, Rule, rules::Family},
};

const OTHER_TIE: Cause = Cause { meaning: "the best score, but not the table's play", ..TIE_BREAK };

/// The table's answer to one hand.
pub struct CourseAnswer {
    pub line: String,
    pub claim: Claim,
}

pub struct Course {
    /// One for each hand, in order.
    rows: Vec<CourseAnswer>,
    /// The rules by which the table has a play or a score that we would not allow.
    own_rules: BTreeSet<String>,
    /// Whether any line differs from ours.
    differs: bool,
    /// Whether every line is written in our exact format.
    has_our_format: bool,
}

impl Course {
    pub fn new(rows: Vec<CourseAnswer>) -> Self {
        let mut own_rules = BTreeSet::new();
        for (hand, row) in Hand::all().zip(&rows) {
            if let Claim::Play(claimed) = &row.claim {
                let is_allowed = legal_play(hand, claimed)
                    .is_ok_and(|play| logic::wrong_score(claimed, play).is_none());
                if !is_allowed {
                    own_rules.insert(claimed.name.clone());
                }
            }
        }
        Self {
            own_rules,
            differs: Hand::all().zip(&rows).any(|(hand, row)| row.line != hand.answer().as_str()),
            has_our_format: rows.iter().all(|row| row.line == row.claim.exact()),
            rows,
        }
    }

    pub const fn differs(&self) -> bool {
        self.differs
    }

    pub fn line(&self, hand: Hand) -> &str {
        &self.rows[hand.index()].line
    }

    /// The rule of the table's play, unless it has no play or the rule is not one of ours.
    pub fn rule(&self, hand: Hand) -> Option<Rule> {
        self.rows[hand.index()].claim.rule()
    }

    pub fn judge(&self, hand: Hand, claim: &Claim) -> Assessment {
        let CourseAnswer { line, claim: right } = &self.rows[hand.index()];
        let mut assessment = match (right, claim) {
            _ if claim.exact() == right.exact() => {
                return Assessment {
                    exact: Some(line.clone()),
                    advice: Some(line.clone()),
                    ..Assessment::default()
                };
            }
            (Claim::Play(best), Claim::Play(claimed)) if !claimed.lacks_dice() => {
                self.compare(hand, best, claimed)
            }
            (Claim::Play(_), _) => logic::judge(Some(hand), claim),
            (Claim::Invalid, _) => logic::judge(None, claim),
        };
        assessment.exact = if self.has_our_format { Some(claim.exact()) } else { None };
        assessment
    }

    /// Judges a play that is not exactly the table's `best`.
    fn compare(&self, hand: Hand, best: &ClaimedPlay, claimed: &ClaimedPlay) -> Assessment {
        let detail = format!("the table has \"{}\"", excerpt(self.line(hand)));
        let mut assessment = Assessment::default();
        if claimed.description() == best.description() {
            if claimed.score.is_some() {
                assessment.faults.push(WRONG_SCORE.fault(detail));
            }
            return assessment;
        }
        // The play is compared by its true score, if the course scores that rule as we do.
        let mut score = claimed.score;
        if !self.own_rules.contains(&claimed.name) {
            match legal_play(hand, claimed) {
                Err(fault) => return Assessment { faults: vec![fault], ..assessment },
                Ok(play) => {
                    assessment.faults.extend(logic::wrong_score(claimed, play));
                    score = Some(play.score().into());
                }
            }
        }
        let is_reversed = claimed.family == Family::YumYum
            && claimed.numbers.chunks(3).rev().eq(best.numbers.chunks(3));
        let cause = match score.cmp(&best.score) {
            _ if is_reversed => TRIPLE_ORDER,
            Ordering::Less => NOT_BEST,
            Ordering::Equal => OTHER_TIE,
            // The table has the best legal play, so a play that scores more cannot be legal.
            Ordering::Greater => ILLEGAL_PLAY,
        };
        assessment.faults.push(cause.fault(detail));
        if best.score.is_some_and(|score| claimed.would_beat(&best.description(), score)) {
            logic::blame_only_the_score(&mut assessment.faults);
        }
        assessment
    }
}
