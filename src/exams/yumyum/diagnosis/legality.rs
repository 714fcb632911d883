//! Whether a hand allows the play that an answer claims.

use super::claim::ClaimedPlay;
use crate::yumyum::{Hand, Play, Rule, rules::Family};

/// Why a hand does not allow a play.
#[derive(Debug, thiserror::Error)]
pub enum IllegalPlay {
    #[error("there is no rule {0}")]
    NoSuchRule(String),
    #[error("{rule} uses {} dice, not {found}", rule.dice_used())]
    DiceCount { rule: Rule, found: usize },
    #[error("the hand has no {0}")]
    NotHeld(u32),
    #[error("the play needs {used} dice showing {number}, and the hand has {held}")]
    TooFewHeld { number: u32, used: usize, held: usize },
    #[error("{addends} is {sum}, not {result}")]
    FalseSum { addends: String, sum: u8, result: u8 },
    #[error("the dice are not consecutive")]
    NotConsecutive,
    #[error("the dice are not all the same")]
    NotAlike,
}

/// The claimed play, or why the hand does not allow it. A yum-yum's triples may be in either order.
pub fn legal_play(hand: Hand, claimed: &ClaimedPlay) -> Result<Play, IllegalPlay> {
    let rule: Rule =
        claimed.name.parse().map_err(|_| IllegalPlay::NoSuchRule(claimed.name.clone()))?;
    let numbers = match (rule.family(), &claimed.numbers[..]) {
        (Family::Total, _) => hand.dice().map(u32::from).to_vec(),
        (Family::Match, &[value]) => vec![value; rule.dice_used()],
        (_, numbers) => numbers.to_vec(),
    };
    if numbers.len() != rule.dice_used() {
        return Err(IllegalPlay::DiceCount { rule, found: numbers.len() });
    }
    for &number in &numbers {
        let used = numbers.iter().filter(|&&other| other == number).count();
        match hand.dice().into_iter().filter(|&die| u32::from(die) == number).count() {
            0 => return Err(IllegalPlay::NotHeld(number)),
            held if held < used => return Err(IllegalPlay::TooFewHeld { number, used, held }),
            _ => {}
        }
    }
    let dice: Vec<_> = numbers.iter().map(|&number| number as u8).collect();
    match rule.family() {
        Family::Sum => check_sum(&dice)?,
        Family::YumYum => dice.chunks(3).try_for_each(check_sum)?,
        _ => {}
    }
    Play::new(rule, &dice).ok_or(match rule.family() {
        Family::Sequence => IllegalPlay::NotConsecutive,
        _ => IllegalPlay::NotAlike,
    })
}

/// Refuses an equation whose last number is not the sum of the others.
fn check_sum(equation: &[u8]) -> Result<(), IllegalPlay> {
    let Some((&result, addends)) = equation.split_last() else { return Ok(()) };
    let sum = addends.iter().sum();
    if sum == result {
        return Ok(());
    }
    let addends = Vec::from_iter(addends.iter().map(u8::to_string)).join("+");
    Err(IllegalPlay::FalseSum { addends, sum, result })
}
