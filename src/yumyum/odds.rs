//! Exact odds: every hand, weighted by the number of ways in which it can be dealt.

use std::collections::BTreeMap;

use super::{Hand, Rule};

/// Where hands come from.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// Six nine-sided dice
    Dice,
    /// Six tiles from a bag of 54, six of each value
    Bag,
}

impl Source {
    /// How many of the source's equally likely outcomes give `hand`.
    pub fn ways(self, hand: Hand) -> u64 {
        let dice = hand.dice();
        let repeats = dice.chunk_by(|a, b| a == b).map(|run| run.len() as u64);
        match self {
            Self::Dice => factorial(6) / repeats.map(factorial).product::<u64>(),
            Self::Bag => repeats.map(|n| factorial(6) / factorial(n) / factorial(6 - n)).product(),
        }
    }
}

fn factorial(n: u64) -> u64 {
    (1..=n).product()
}

/// The size of a group of hands, such as those that one rule wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// How many different hands.
    pub hands: u32,
    /// How many outcomes.
    pub ways: u64,
}

/// How often each rule and each score is the best.
#[derive(Debug, Default)]
pub struct Odds {
    /// How many equally likely outcomes there are.
    pub outcomes: u64,
    /// By the rule that wins.
    pub rules: BTreeMap<Rule, Share>,
    /// By the best score.
    pub scores: BTreeMap<u32, Share>,
}

impl Odds {
    /// Counts over the whole table.
    pub fn of(source: Source) -> Self {
        let mut odds = Self::default();
        for hand in Hand::all() {
            let (answer, ways) = (hand.answer(), source.ways(hand));
            odds.outcomes += ways;
            for share in [
                odds.rules.entry(answer.rule()).or_default(),
                odds.scores.entry(answer.score()).or_default(),
            ] {
                share.hands += 1;
                share.ways += ways;
            }
        }
        odds
    }

    /// The chance of something that can happen in this many ways.
    pub fn probability(&self, ways: u64) -> f64 {
        ways as f64 / self.outcomes as f64
    }

    /// The mean of the best score.
    pub fn mean(&self) -> f64 {
        let total: u64 =
            self.scores.iter().map(|(&score, share)| u64::from(score) * share.ways).sum();
        total as f64 / self.outcomes as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ways_of_dice_are_those_of_rolling_them_all() {
        let mut rolls = vec![0; Hand::COUNT];
        for roll in 0..9_u32.pow(6) {
            let dice = std::array::from_fn(|place| (roll / 9_u32.pow(place as u32) % 9 + 1) as u8);
            rolls[Hand::from_unsorted(dice).unwrap().index()] += 1;
        }
        assert!(Hand::all().map(|hand| Source::Dice.ways(hand)).eq(rolls));
    }

    #[test]
    fn the_ways_of_the_bag_add_up_to_54_choose_6() {
        assert_eq!(Odds::of(Source::Bag).outcomes, (49..=54).product::<u64>() / 720);
    }
}
