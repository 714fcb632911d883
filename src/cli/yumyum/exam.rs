//! What a Yum-Yum player is asked, and in what order.

use std::collections::BTreeMap;

use super::diagnosis::{AnswerKey, Diagnosis, cause};
use crate::{
    cli::marking::{self, Case, Judgement, Paper},
    yumyum::{Hand, Rule},
};

pub struct Exam<'a> {
    key: &'a AnswerKey,
    paper: Paper,
    /// For each case; `None` if its input is invalid.
    pub hands: Vec<Option<Hand>>,
}

impl<'a> Exam<'a> {
    /// The cases that `wanted` accepts. The rules take turns, so a run that stops early has still
    /// sampled them all. Invalid inputs come last, so that hanging on them costs no hands.
    pub fn new(key: &'a AnswerKey, mut wanted: impl FnMut(Option<Hand>) -> bool) -> Self {
        let mut hands: Vec<_> = Hand::all().collect();
        // A stride with no factor in common with 3003 mixes low hands and high ones.
        hands.sort_by_key(|hand| (hand.index() + 1) * 1856 % Hand::COUNT);
        let mut turns = BTreeMap::new();
        let mut hands =
            Vec::from_iter(hands.into_iter().filter(|&hand| wanted(Some(hand))).map(|hand| {
                let turn = turns.entry(key.rule(hand)).and_modify(|turn| *turn += 1).or_insert(0);
                (*turn, key.rule(hand), hand)
            }));
        hands.sort_unstable();

        let valid = hands.into_iter().map(|(.., hand)| (Some(hand), format!("{hand}\n")));
        let invalid =
            invalid_inputs().into_iter().filter(|_| wanted(None)).map(|input| (None, input));
        let case = |(hand, input): (Option<Hand>, String)| {
            let rule = hand.map(|hand| key.rule(hand) as usize);
            (hand, Case { input, expected: format!("{}\n", key.expected(hand)), rule, weight: 1 })
        };
        let (hands, cases) = valid.chain(invalid).map(case).unzip();
        let mut rules = Vec::from(Rule::ALL.map(|rule| (key.naming.name(rule).to_owned(), 0)));
        Hand::all().for_each(|hand| rules[key.rule(hand) as usize].1 += 1);
        let paper = Paper {
            cases,
            rules,
            valid_cases: "hands",
            rule_is: "the rule that wins the hand",
            causes: &cause::LOGIC,
            not_best: cause::NOT_BEST,
        };
        Self { key, paper, hands }
    }
}

impl marking::Exam for Exam<'_> {
    fn paper(&self) -> &Paper {
        &self.paper
    }

    fn judge(&self, index: usize, output: &[u8]) -> Judgement {
        let Diagnosis { faults, answer, is_understood, .. } =
            self.key.diagnose(self.hands[index], output);
        Judgement { faults, answer, is_understood }
    }

    fn reproduce(&self, index: usize, command: &str) -> String {
        match self.paper.cases[index].input.strip_suffix('\n') {
            Some(line) => format!("echo '{line}' | {command}"),
            None => format!("{command} < /dev/null"),
        }
    }
}

/// Only what the rules clearly forbid. A seventh number, trailing text and overflow are open.
fn invalid_inputs() -> Vec<String> {
    let hand = ["2", "3", "4", "5", "6", "7"];
    let changed = |change: &dyn Fn(&mut [&str])| {
        let mut dice = hand;
        change(&mut dice);
        dice.join(" ") + "\n"
    };
    let mut inputs = Vec::new();
    for place in 0..6 {
        // These stay sorted, so that only a check of the range can catch them.
        inputs.push(changed(&|dice| dice[..=place].fill("0")));
        inputs.push(changed(&|dice| dice[place..].fill("10")));
        inputs.push(changed(&|dice| dice[place] = "apple"));
        inputs.push(hand[..place].join(" ") + "\n");
        if place > 0 {
            inputs.push(changed(&|dice| dice.swap(place - 1, place)));
        }
    }
    inputs.push(changed(&|dice| dice[0] = "-1"));
    inputs.push(changed(&|dice| dice[5] = "42"));
    inputs.push(changed(&|dice| dice.reverse()));
    inputs.push(String::new());
    inputs
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_case_comes_once_and_the_rules_take_turns() {
        let key = AnswerKey::default();
        let Exam { paper: Paper { cases, .. }, hands, .. } = Exam::new(&key, |_| true);
        let inputs: BTreeSet<_> = cases.iter().map(|case| &case.input).collect();
        assert_eq!((cases.len(), inputs.len()), (3003 + 33, 3003 + 33));
        assert!(cases[..16].iter().map(|case| case.rule).eq((0..16).map(Some)));
        assert!(cases.iter().map(|case| case.input.parse().ok()).eq(hands));
    }
}
