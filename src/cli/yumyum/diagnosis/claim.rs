//! What an answer means to say, however it was written.

use crate::yumyum::{
    INVALID_INPUT, Rule,
    rules::{Family, answer_line, describe},
};

pub enum Claim {
    /// The input is no hand.
    Invalid,
    Play(ClaimedPlay),
}

/// A play that may be illegal, with its numbers put in written order.
pub struct ClaimedPlay {
    pub family: Family,
    /// The rule's proper name, or what it would be: `match-7` is possible.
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

    pub fn alias(&self) -> Option<&str> {
        if let Self::Play(play) = self { play.alias.as_deref() } else { None }
    }
}

impl ClaimedPlay {
    /// Where the rule's N was left out, the dice give it.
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
        put_in_written_order(family, size, &mut numbers);
        Self { family, name, alias, numbers, score }
    }

    pub fn description(&self) -> String {
        describe(&self.name, self.family, &self.numbers)
    }

    /// Such a claim says too little for its logic to be judged.
    pub fn lacks_dice(&self) -> bool {
        self.family != Family::Total && self.numbers.is_empty()
    }
}

/// Undoes the ways of writing a play that change only its format.
fn put_in_written_order(family: Family, size: u32, numbers: &mut Vec<u32>) {
    let sort_addends = |equation: &mut [u32]| {
        if let [addends @ .., _result] = equation {
            addends.sort_unstable();
        }
    };
    match family {
        Family::Total => numbers.clear(),
        Family::Match => {
            if numbers.len() == size as usize {
                numbers.dedup();
            }
        }
        Family::Sequence => numbers.sort_unstable(),
        Family::Sum => sort_addends(numbers),
        Family::YumYum => numbers.chunks_mut(3).for_each(sort_addends),
    }
}
