//! What a Yum-Yum answer claims, apart from how it was written.

use crate::yumyum::{
    INVALID_INPUT, Rule,
    rules::{Family, answer_line, describe},
};

pub enum Claim {
    /// The input is not a valid hand.
    Invalid,
    Play(ClaimedPlay),
}

/// A play that may be illegal, with its numbers in the order that the exact format gives them.
pub struct ClaimedPlay {
    pub family: Family,
    /// The rule's proper name, even if there is no such rule, as with `match-7`.
    pub name: String,
    /// What the yum-yum rule was called, if not by its proper name.
    pub alias: Option<String>,
    pub numbers: Vec<u32>,
    pub score: Option<i64>,
}

impl Claim {
    /// The same claim in the exact format.
    pub fn exact(&self) -> String {
        match self {
            Self::Invalid => INVALID_INPUT.to_owned(),
            Self::Play(play) => {
                let score = play.score.map_or_else(|| "N".to_owned(), |score| score.to_string());
                answer_line(&play.description(), score)
            }
        }
    }

    /// Whether it gives all that an answer must: for a play, its dice and its score.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::Invalid => true,
            Self::Play(play) => !play.lacks_dice() && play.score.is_some(),
        }
    }

    /// The rule of the play, unless there is no play or no such rule.
    pub fn rule(&self) -> Option<Rule> {
        if let Self::Play(play) = self { play.name.parse().ok() } else { None }
    }

    pub fn alias(&self) -> Option<&str> {
        if let Self::Play(play) = self { play.alias.as_deref() } else { None }
    }
}

impl ClaimedPlay {
    /// `size` is the N of `match-N`. If it was left out, it is worked out from the dice.
    pub fn new(
        family: Family,
        size: Option<u32>,
        alias: Option<String>,
        mut numbers: Vec<u32>,
        score: Option<i64>,
    ) -> Self {
        let dice = numbers.len() as u32;
        let size =
            size.unwrap_or(if family == Family::Sum { dice.saturating_sub(1) } else { dice });
        let name = match family {
            Family::Total => Rule::Total.name().to_owned(),
            Family::Match => format!("match-{size}"),
            Family::Sequence => format!("sequence-{size}"),
            Family::Sum => format!("sum-{size}"),
            Family::YumYum => Rule::YumYum.name().to_owned(),
        };
        put_in_written_order(family, &mut numbers);
        Self { family, name, alias, numbers, score }
    }

    pub fn description(&self) -> String {
        describe(&self.name, self.family, &self.numbers)
    }

    /// Whether it would win against another play, by the score that it claims and the tie-break.
    pub fn would_beat(&self, description: &str, score: i64) -> bool {
        self.score.is_some_and(|claimed| {
            claimed > score || claimed == score && *self.description() < *description
        })
    }

    /// Whether the rule needs dice and none were given, so that the play cannot be judged.
    pub fn lacks_dice(&self) -> bool {
        self.family != Family::Total && self.numbers.is_empty()
    }
}

/// Puts the numbers in the order of the exact format: `5+3+1=9` becomes `1+3+5=9`.
fn put_in_written_order(family: Family, numbers: &mut Vec<u32>) {
    let sort_addends = |equation: &mut [u32]| {
        if let [addends @ .., _result] = equation {
            addends.sort_unstable();
        }
    };
    match family {
        Family::Total => numbers.clear(),
        Family::Match => {}
        Family::Sequence => numbers.sort_unstable(),
        Family::Sum => sort_addends(numbers),
        Family::YumYum => numbers.chunks_mut(3).for_each(sort_addends),
    }
}
