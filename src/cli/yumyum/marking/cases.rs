//! What a program is asked, and in what order.

use std::collections::BTreeMap;

use crate::yumyum::{Hand, Rule};

/// Cases that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// The hands that this rule wins.
    Rule(Rule),
    /// Input that is no hand.
    Invalid,
}

/// One run of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// All of standard input: nothing, or one line.
    pub input: String,
    /// `None` if the input is invalid.
    pub hand: Option<Hand>,
}

impl Case {
    /// Where the case is counted.
    pub fn group(&self) -> Group {
        self.hand.map_or(Group::Invalid, |hand| Group::Rule(hand.answer().rule()))
    }
}

/// Some groups and some hands. Naming none selects every case.
#[derive(Debug, Default)]
pub struct Selection {
    /// Every case of these.
    pub groups: Vec<Group>,
    /// These as well.
    pub hands: Vec<Hand>,
}

impl Selection {
    /// The rules take turns, so a run that stops early has still sampled them all. The invalid
    /// inputs come last, so that hanging on them cannot cost a program its hands.
    pub fn cases(&self) -> Vec<Case> {
        let mut hands: Vec<_> = Hand::all().collect();
        // A stride with no factor in common with 3003 mixes low hands and high ones.
        hands.sort_by_key(|hand| (hand.index() + 1) * 1856 % Hand::COUNT);
        let valid =
            hands.into_iter().map(|hand| Case { input: format!("{hand}\n"), hand: Some(hand) });
        let invalid = invalid_inputs().into_iter().map(|input| Case { input, hand: None });

        let mut turns = BTreeMap::new();
        let mut cases = Vec::new();
        for case in valid.chain(invalid).filter(|case| self.includes(case)) {
            let turn = turns.entry(case.group()).and_modify(|turn| *turn += 1).or_insert(0);
            cases.push(((case.hand.is_none(), *turn, case.group()), case));
        }
        cases.sort_by_key(|&(place, _)| place);
        cases.into_iter().map(|(_, case)| case).collect()
    }

    fn includes(&self, case: &Case) -> bool {
        self.groups.is_empty() && self.hands.is_empty()
            || self.groups.contains(&case.group())
            || case.hand.is_some_and(|hand| self.hands.contains(&hand))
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
        let cases = Selection::default().cases();
        let inputs: BTreeSet<_> = cases.iter().map(|case| &case.input).collect();
        assert_eq!((cases.len(), inputs.len()), (3003 + 33, 3003 + 33));
        assert_eq!(cases[..16].iter().map(Case::group).collect::<BTreeSet<_>>().len(), 16);
        assert!(cases.iter().all(|case| case.input.parse().ok() == case.hand));
    }
}
