//! Judges answers by a course's own table, for `check --against`.
//!
//! Where the table differs from ours, the table is right. Our version of a rule is used to explain
//! a failure only if the table never contradicts that rule.

use std::{cmp::Ordering, collections::BTreeSet};

use anyhow::{Result, anyhow, bail};

use super::{
    cause::{ILLEGAL_PLAY, NOT_BEST, TIE_BREAK, TRIPLE_ORDER, WRONG_SCORE},
    claim::{Claim, ClaimedPlay},
    logic::{self, Assessment},
    scanner::{Found, find_answer},
};
use crate::{
    cli::{
        cause::Cause,
        yumyum::shared::{naming::Naming, table_file::TableFile},
    },
    text::{count, excerpt},
    yumyum::{Hand, Rule, rules::Family},
};

const OTHER_TIE: Cause = Cause { meaning: "the best score, but not the table's play", ..TIE_BREAK };

pub struct Course {
    /// For each hand, its line with the usual name of the rule, and what that line claims.
    rows: Vec<(String, Claim)>,
    /// The rules by which the table has a play or a score that we would not allow.
    own_rules: BTreeSet<String>,
    /// Whether any line differs from ours.
    differs: bool,
    /// Whether every line is written in our exact format.
    has_our_format: bool,
}

impl Course {
    /// Refuses a table unless it has one answer for every hand.
    pub fn read(table: &mut TableFile, naming: &mut Naming) -> Result<Self> {
        let (name, usual) = (table.name.clone(), Rule::YumYum.name());
        let mut rows: Vec<Option<(String, Claim)>> = Hand::all().map(|_| None).collect();
        for (row, entry) in table.entries() {
            let refusal =
                |why: &str| anyhow!("cannot mark against {name}: line {}: {why}", row.number);
            let entry = entry.map_err(|why| refusal(&why))?;
            let answer = entry.answer.trim();
            // With an en dash in the table, every student who prints a hyphen would fail.
            if let Some(stray) = answer.chars().find(|c| !c.is_ascii()) {
                let (code, answer) = (u32::from(stray), excerpt(answer));
                return Err(refusal(&format!(
                    "\"{answer}\" has U+{code:04X} in it, and an answer is plain ASCII; \
                     replace that character, as an editor may have put it in"
                )));
            }
            let is_answer = |found: &Found| {
                found.span.len() == answer.len()
                    && (found.is_labelled || matches!(found.claim, Claim::Play(_)))
            };
            let Some(found) = find_answer(answer.as_bytes(), "", usual).filter(is_answer) else {
                return Err(refusal(&format!("\"{}\" is not an answer", excerpt(answer))));
            };
            let mut line = answer.to_owned();
            if let Some(alias) = found.claim.alias()
                && let Ok(theirs) = alias.parse()
            {
                (*naming, line) =
                    (theirs, line.replacen(&format!(" {alias}"), &format!(" {usual}"), 1));
            }
            if rows[entry.hand.index()].get_or_insert((line.clone(), found.claim)).0 != line {
                return Err(refusal(&format!("{} has had another answer", entry.hand)));
            }
        }
        let missing = Vec::from_iter(Hand::all().filter(|hand| rows[hand.index()].is_none()));
        if let [first, ..] = missing[..] {
            let hands = count(missing.len(), "hand");
            bail!("cannot mark against {name}: it is missing {hands}, such as {first}");
        }

        let rows: Vec<_> = rows.into_iter().flatten().collect();
        let own_rules = Hand::all().zip(&rows).filter_map(|(hand, (_, claim))| {
            let Claim::Play(claimed) = claim else { return None };
            let legal = logic::legal_play(hand, claimed).ok();
            let is_ours = legal.is_some_and(|play| logic::wrong_score(claimed, play).is_none());
            if is_ours { None } else { Some(claimed.name.clone()) }
        });
        Ok(Self {
            own_rules: own_rules.collect(),
            differs: Hand::all().zip(&rows).any(|(hand, (line, _))| line != hand.answer().as_str()),
            has_our_format: rows.iter().all(|(line, claim)| *line == claim.exact()),
            rows,
        })
    }

    pub const fn differs(&self) -> bool {
        self.differs
    }

    pub fn line(&self, hand: Hand) -> &str {
        &self.rows[hand.index()].0
    }

    pub fn rule(&self, hand: Hand) -> Option<Rule> {
        if let Claim::Play(play) = &self.rows[hand.index()].1 {
            play.name.parse().ok()
        } else {
            None
        }
    }

    pub fn judge(&self, hand: Hand, claim: &Claim) -> Assessment {
        let (line, right) = &self.rows[hand.index()];
        let mut assessment = match (right, claim) {
            _ if claim.exact() == right.exact() => {
                return Assessment {
                    exact: Some(line.clone()),
                    advice: Some(line.clone()),
                    ..<_>::default()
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
        let has = format!("the table has \"{}\"", excerpt(self.line(hand)));
        let mut assessment = Assessment::default();
        if claimed.description() == best.description() {
            if claimed.score.is_some() {
                assessment.faults.push(WRONG_SCORE.fault(has));
            }
            return assessment;
        }
        let mut score = claimed.score;
        if !self.own_rules.contains(&claimed.name) {
            match logic::legal_play(hand, claimed) {
                Err(reason) => {
                    return Assessment { faults: vec![ILLEGAL_PLAY.fault(reason)], ..assessment };
                }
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
        assessment.faults.push(cause.fault(has));
        assessment
    }
}
