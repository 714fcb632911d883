//! Faults in what an answer says, however it is written.

use super::{
    Cause, Fault,
    claim::{Claim, ClaimedPlay},
};
use crate::{
    cli::yumyum::naming::Naming,
    yumyum::{Hand, Play, Rule, rules::Family},
};

/// Adds the claim's faults to `faults`, and returns its play if that is legal.
pub fn judge(
    hand: Option<Hand>,
    claim: &Claim,
    naming: &Naming,
    faults: &mut Vec<Fault>,
) -> Option<Play> {
    let mut report = |cause, detail: &str| faults.push(Fault::new(cause, naming.rename(detail)));
    match (hand, claim) {
        (None, Claim::Invalid) => {}
        (None, Claim::Play(_)) => report(Cause::AcceptedInvalid, "this input is not a hand"),
        (Some(_), Claim::Invalid) => report(Cause::RejectedValid, "this is a valid hand"),
        (Some(_), Claim::Play(claimed)) if claimed.lacks_dice() => {}
        (Some(hand), Claim::Play(claimed)) => match legal_play(hand, claimed) {
            Err(reason) => report(Cause::IllegalPlay, &reason),
            Ok(play) => {
                if let Some(score) = claimed.score.filter(|&score| score != i64::from(play.score()))
                {
                    let (description, arithmetic) = (play.description(), play.arithmetic());
                    let detail = format!("{description} scores {arithmetic}, not {score}");
                    report(Cause::WrongScore, &detail);
                }
                if let Some((cause, detail)) = shortfall(hand, play) {
                    report(cause, &detail);
                }
                return Some(play);
            }
        },
    }
    None
}

fn legal_play(hand: Hand, claimed: &ClaimedPlay) -> Result<Play, String> {
    let rule: Rule =
        claimed.name.parse().map_err(|_| format!("there is no rule {}", claimed.name))?;
    let numbers = match (rule.family(), &claimed.numbers[..]) {
        (Family::Total, _) => hand.dice().map(u32::from).to_vec(),
        (Family::Match, &[value]) => vec![value; rule.dice_used()],
        (_, numbers) => numbers.to_vec(),
    };
    if numbers.len() != rule.dice_used() {
        return Err(format!("{rule} uses {} dice, not {}", rule.dice_used(), numbers.len()));
    }
    for &number in &numbers {
        let used = numbers.iter().filter(|&&other| other == number).count();
        match hand.dice().into_iter().filter(|&die| u32::from(die) == number).count() {
            0 => return Err(format!("the hand has no {number}")),
            held if held < used => {
                return Err(format!(
                    "the play needs {used} dice showing {number}, and the hand has {held}"
                ));
            }
            _ => {}
        }
    }
    let dice: Vec<_> = numbers.iter().map(|&number| number as u8).collect();
    Play::new(rule, &dice).ok_or_else(|| match rule.family() {
        Family::Sum => false_sum(&dice).unwrap_or_default(),
        Family::YumYum => dice.chunks(3).find_map(false_sum).unwrap_or_default(),
        Family::Sequence => "the dice are not consecutive".to_owned(),
        Family::Match | Family::Total => "the dice are not all the same".to_owned(),
    })
}

fn false_sum(equation: &[u8]) -> Option<String> {
    let (&result, addends) = equation.split_last()?;
    let sum: u8 = addends.iter().sum();
    let addends: Vec<_> = addends.iter().map(u8::to_string).collect();
    (sum != result).then(|| format!("{} is {sum}, not {result}", addends.join("+")))
}

/// How a legal play falls short of the best.
fn shortfall(hand: Hand, play: Play) -> Option<(Cause, String)> {
    let answer = hand.answer();
    let (best, best_score, score) = (answer.description(), answer.score(), play.score());
    if play.description() == best {
        None
    } else if score == best_score {
        let detail = format!("{best} also scores {score}, and comes first alphabetically");
        Some((Cause::TieBreak, detail))
    } else if play.rule() == Rule::YumYum && best_with_smallest_die_first(hand) == Some(play) {
        let detail = format!(
            "{best} scores {best_score}; by our reading of the rules, either triple may come first"
        );
        Some((Cause::TripleOrder, detail))
    } else {
        Some((Cause::NotBest, format!("missed {best}, which scores {best_score}, against {score}")))
    }
}

/// The best play by the other reading of the yum-yum rule.
fn best_with_smallest_die_first(hand: Hand) -> Option<Play> {
    let allowed = |play: &Play| play.rule() != Rule::YumYum || play.dice()[0] == hand.dice()[0];
    hand.plays().into_iter().find(allowed)
}
