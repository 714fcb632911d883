//! Whether a hand allows the play that an answer claims.

use super::{cause::ILLEGAL_PLAY, claim::ClaimedPlay};
use crate::{
    marking::cause::Fault,
    yumyum::{Hand, Play, Rule, rules::Family},
};

/// The claimed play, or why the hand does not allow it. A yum-yum's triples may be in either order.
pub fn legal_play(hand: Hand, claimed: &ClaimedPlay) -> Result<Play, Fault> {
    let Ok(rule) = claimed.name.parse::<Rule>() else {
        return Err(ILLEGAL_PLAY.fault(format!("there is no rule {}", claimed.name)));
    };
    let numbers = match (rule.family(), &claimed.numbers[..]) {
        (Family::Total, _) => hand.dice().map(u32::from).to_vec(),
        (Family::Match, &[value]) => vec![value; rule.dice_used()],
        (_, numbers) => numbers.to_vec(),
    };
    if numbers.len() != rule.dice_used() {
        let detail = format!("{rule} uses {} dice, not {}", rule.dice_used(), numbers.len());
        return Err(ILLEGAL_PLAY.fault(detail));
    }
    for &number in &numbers {
        let used = numbers.iter().filter(|&&other| other == number).count();
        let held = hand.dice().into_iter().filter(|&die| u32::from(die) == number).count();
        if held < used {
            return Err(ILLEGAL_PLAY.fault(match held {
                0 => format!("the hand has no {number}"),
                _ => {
                    format!("the play needs {used} dice showing {number}, and the hand has {held}")
                }
            }));
        }
    }
    let dice: Vec<_> = numbers.iter().map(|&number| number as u8).collect();
    match rule.family() {
        Family::Sum => check_sum(&dice)?,
        Family::YumYum => dice.chunks(3).try_for_each(check_sum)?,
        _ => {}
    }
    Play::new(rule, &dice).ok_or_else(|| match rule.family() {
        Family::Sequence => ILLEGAL_PLAY.fault("the dice are not consecutive"),
        _ => ILLEGAL_PLAY.fault("the dice are not all the same"),
    })
}

/// Refuses an equation whose last number is not the sum of the others.
fn check_sum(equation: &[u8]) -> Result<(), Fault> {
    let Some((&result, addends)) = equation.split_last() else { return Ok(()) };
    let sum: u8 = addends.iter().sum();
    if sum == result {
        return Ok(());
    }
    let addends = Vec::from_iter(addends.iter().map(u8::to_string)).join("+");
    Err(ILLEGAL_PLAY.fault(format!("{addends} is {sum}, not {result}")))
}
