//! The cases that a Yum-Yum player is marked on, and the order in which they are run.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    diagnosis::{AnswerKey, Diagnosis, cause},
    ties,
};
use crate::{
    marking::{self, Case, CaseVerdict, Judgement, Paper},
    yumyum::{Hand, HandError, Rule},
};

/// The name of the file that students hand in, without `.c` or `.py`.
pub const ASSIGNMENT: &str = "yumYum";

pub struct YumYumExam<'a> {
    key: &'a AnswerKey,
    paper: Paper,
    /// The hand of each case; `None` if the input is invalid.
    pub hands: Vec<Option<Hand>>,
    /// Whether the best play by either reading of the yum-yum rule is right.
    pub takes_either_triple_order: bool,
}

impl<'a> YumYumExam<'a> {
    /// The cases that `wanted` accepts. The rules take turns, so a run that stops early has still
    /// sampled them all. Invalid inputs come last, so that hanging on them costs no hands.
    pub fn new(key: &'a AnswerKey, mut wanted: impl FnMut(Option<Hand>) -> bool) -> Self {
        let mut mixed: Vec<_> = Hand::all().collect();
        // Multiplying by a number with no factor in common with 3003 mixes low and high hands.
        mixed.sort_by_key(|hand| (hand.index() + 1) * 1856 % Hand::COUNT);
        // Sorted by turn, the first hand of every rule comes before the second hand of any.
        let (mut turns_taken, mut hands) = (BTreeMap::new(), Vec::new());
        for hand in mixed.into_iter().filter(|&hand| wanted(Some(hand))) {
            let turn = turns_taken.entry(key.rule(hand)).or_insert(0);
            hands.push((*turn, key.rule(hand), hand));
            *turn += 1;
        }
        hands.sort_unstable();

        let valid = hands.into_iter().map(|(.., hand)| (Some(hand), format!("{hand}\n")));
        let invalid = if wanted(None) { invalid_inputs() } else { Vec::new() };
        let invalid = invalid.into_iter().map(|input| (None, input));
        let (mut hands, mut cases) = (Vec::new(), Vec::new());
        for (hand, input) in valid.chain(invalid) {
            let expected = format!("{}\n", key.expected(hand));
            let rule = hand.map(|hand| key.rule(hand) as usize);
            hands.push(hand);
            cases.push(Case { input, expected, rule, time_factor: 1 });
        }
        // Each rule's name, and how many of all the hands it wins.
        let mut rules = Vec::from(Rule::ALL.map(|rule| (key.name_of(rule).to_owned(), 0)));
        for hand in Hand::all() {
            rules[key.rule(hand) as usize].1 += 1;
        }
        let paper = Paper {
            cases,
            rules,
            all_cases: Hand::COUNT + invalid_inputs().len(),
            options: key_options(key),
            assignment: ASSIGNMENT,
            valid_cases: "hands",
            grouped_by: "the rule that wins the hand",
            causes: &cause::LOGIC,
            not_best: cause::NOT_BEST,
        };
        Self { key, paper, hands, takes_either_triple_order: false }
    }

    /// Records the options that chose the cases: these `rules`, and any hands of other rules.
    pub fn name_selection(&mut self, rules: &[Option<Rule>]) {
        if self.hands.len() == self.paper.all_cases {
            return;
        }
        let name =
            |rule: &Option<Rule>| rule.map_or("invalid", |rule| self.key.name_of(rule)).to_owned();
        let hands = self.hands.iter().flatten();
        let hands = hands.filter(|&&hand| !rules.contains(&Some(self.key.rule(hand))));
        let hands = BTreeSet::from_iter(hands.map(|hand| hand.packed()));
        for (option, values) in [("--rule", rules.iter().map(name).collect()), ("--hand", hands)] {
            if !values.is_empty() {
                self.paper.options.push((option, Vec::from_iter(values).join(", ")));
            }
        }
    }
}

impl marking::Exam for YumYumExam<'_> {
    fn paper(&self) -> &Paper {
        &self.paper
    }

    fn judge(&self, index: usize, output: &[u8]) -> Judgement {
        let Diagnosis { mut faults, answer, is_understood, .. } =
            self.key.diagnose(self.hands[index], output);
        if self.takes_either_triple_order {
            faults.retain(|fault| fault.cause != cause::TRIPLE_ORDER);
        }
        if let Some(fault) = faults.iter_mut().find(|fault| fault.cause == cause::ACCEPTED_INVALID)
            && let Err(error) = self.paper.cases[index].input.parse::<Hand>()
        {
            fault.detail = format!("{}: {}", fault.detail, why_no_hand(&error));
        }
        let before = answer.as_ref().map(|answer| &output[..answer.start]);
        let decoy = before.and_then(|before| self.key.find_answer(before));
        Judgement { faults, answer, is_understood, decoy, focus: None }
    }

    fn reconsider(&self, verdicts: &mut [CaseVerdict<'_>]) {
        ties::blame_fairly(verdicts, &self.hands, self.key);
    }

    /// A rule is applied if every hand that it wins with no tie is passed. So a wrong tie-break,
    /// which touches many rules, costs none of them.
    fn rules_applied(&self, passed: &[usize]) -> Option<usize> {
        let passed = BTreeSet::from_iter(passed.iter().filter_map(|&index| self.hands[index]));
        let mut applied = BTreeSet::from_iter(passed.iter().map(|&hand| self.key.rule(hand)));
        for hand in Hand::all().filter(|hand| !passed.contains(hand)) {
            let rule = self.key.rule(hand);
            if applied.contains(&rule) && !self.key.is_tied(hand) {
                applied.remove(&rule);
            }
            if applied.is_empty() {
                break;
            }
        }
        Some(applied.len())
    }

    fn reproduce(&self, index: usize, command: &str) -> String {
        format!("echo '{}' | {command}", self.input_in_brief(index))
    }

    fn has_a_tie_to_break(&self, index: usize) -> bool {
        self.hands[index].is_some_and(|hand| self.key.is_tied(hand))
    }
}

/// The options that set the right answers.
fn key_options(key: &AnswerKey) -> Vec<(&'static str, String)> {
    let name = key.name_of(Rule::YumYum);
    if key.is_from_table() {
        let table: String = Hand::all().map(|hand| key.expected(Some(hand)) + "\n").collect();
        vec![("--against", format!("a table of checksum {}", marking::checksum(table.as_bytes())))]
    } else if name != Rule::YumYum.name() {
        vec![("--rule-name", name.to_owned())]
    } else {
        Vec::new()
    }
}

fn why_no_hand(error: &HandError) -> String {
    match error {
        HandError::Unsorted(first, second) => {
            format!("the dice are out of order, with {first} before {second}")
        }
        _ => error.to_string(),
    }
}

/// Only inputs that the rules clearly forbid. The rules do not say what a seventh number, trailing
/// text or an overflow should give, so those are not tried. Each input is exactly one line, as the
/// assignment promises.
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
    inputs.push(changed(&|dice| dice[5] = "-7"));
    inputs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_comes_once_and_the_rules_take_turns() {
        let key = AnswerKey::default();
        let YumYumExam { paper: Paper { cases, .. }, hands, .. } = YumYumExam::new(&key, |_| true);
        let inputs: BTreeSet<_> = cases.iter().map(|case| &case.input).collect();
        assert_eq!((cases.len(), inputs.len()), (3003 + 33, 3003 + 33));
        assert!(cases[..16].iter().map(|case| case.rule).eq((0..16).map(Some)));
        assert!(cases.iter().map(|case| case.input.parse().ok()).eq(hands));
        assert!(inputs.iter().all(|input| input.find('\n') == Some(input.len().max(1) - 1)));
    }
}
