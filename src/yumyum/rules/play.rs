//! One use of one rule: what makes it legal, what it scores and how it is written.

use std::{cmp::Reverse, fmt};

use super::{Family, Rule};

/// A rule together with dice that satisfy it. It displays as an answer line.
///
/// ```
/// use bestplay::yumyum::{Hand, Rule};
///
/// let play = "1 3 4 5 7 9".parse::<Hand>()?.plays()[0];
/// assert_eq!((play.rule(), play.dice(), play.score()), (Rule::Sum3, &[1, 3, 5, 9][..], 39));
/// assert_eq!(play.arithmetic(), "1 + 9 + 29 = 39");
/// assert_eq!(play.to_string(), "Rule sum-3(1+3+5=9) - score 39.");
/// # Ok::<(), bestplay::yumyum::HandError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    rule: Rule,
    dice: [u8; 6],
}

impl Play {
    /// The play, if `dice` (each 1 to 9, in written order) satisfy `rule`.
    pub(crate) fn new(rule: Rule, dice: &[u8]) -> Option<Self> {
        let legal = dice.len() == rule.dice_used()
            && match rule.family() {
                Family::Total => true,
                Family::Match => dice.iter().all(|&die| die == dice[0]),
                Family::Sequence => dice.windows(2).all(|pair| pair[0] + 1 == pair[1]),
                Family::Sum => adds_up(dice),
                Family::YumYum => dice.chunks(3).all(adds_up),
            };
        if !legal {
            return None;
        }
        let mut play = Self { rule, dice: [0; 6] };
        play.dice[..dice.len()].copy_from_slice(dice);
        Some(play)
    }

    /// The rule that is used.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The dice that are used, in the order in which they are written.
    pub fn dice(&self) -> &[u8] {
        &self.dice[..self.rule.dice_used()]
    }

    /// The points that the play earns.
    pub fn score(&self) -> u32 {
        self.terms().iter().map(|&(times, value)| u32::from(times * value)).sum()
    }

    /// The play without its score, such as `sum-3(1+3+5=9)`.
    pub fn description(&self) -> String {
        describe(self.rule.name(), self.rule.family(), self.dice())
    }

    /// How the score comes about, such as `2×7 + 19 = 33`.
    pub fn arithmetic(&self) -> String {
        let terms = self.terms().into_iter().map(|term| match term {
            (1, value) => value.to_string(),
            (times, value) => format!("{times}×{value}"),
        });
        format!("{} = {}", join(terms, " + "), self.score())
    }

    /// Sorts better plays first: by score, and then by description.
    pub(crate) fn precedence(&self) -> (Reverse<u32>, String) {
        (Reverse(self.score()), self.description())
    }

    /// The products that add up to the score.
    fn terms(&self) -> Vec<(u8, u8)> {
        let weights = self.rule.weights().into_iter();
        let mut terms: Vec<_> = weights.map(|(times, place)| (times, self.dice[place])).collect();
        if let Some(bonus) = self.rule.bonus() {
            terms.push((1, bonus));
        }
        terms
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&answer_line(&self.description(), self.score()))
    }
}

/// The one format of an answer, without its line end.
pub fn answer_line(description: &str, score: impl fmt::Display) -> String {
    format!("Rule {description} - score {score}.")
}

/// Writes `dice` as `family` does, whether or not they make a legal play.
pub fn describe<T: fmt::Display>(name: &str, family: Family, dice: &[T]) -> String {
    let equation = |dice: &[T]| match dice {
        [addends @ .., result] => format!("{}={result}", join(addends, "+")),
        [] => String::new(),
    };
    let inside = match family {
        Family::Total => return name.to_owned(),
        Family::Match => join(dice.first(), ""),
        Family::Sequence => join(dice, ","),
        Family::Sum => equation(dice),
        Family::YumYum => join(dice.chunks(3).map(equation), ","),
    };
    format!("{name}({inside})")
}

/// Whether the last die is the sum of the others, and those are in order.
fn adds_up(dice: &[u8]) -> bool {
    matches!(dice, [addends @ .., result]
        if addends.is_sorted() && addends.iter().sum::<u8>() == *result)
}

fn join(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
