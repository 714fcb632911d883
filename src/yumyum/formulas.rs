//! Each rule as algebra, worked out from the numbers that score it.

use super::{Rule, rules::Family};

const DICE: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

/// What the dice must be, such as `a+b=c`.
pub fn needs(rule: Rule) -> String {
    let dice = &DICE[..rule.dice_used()];
    let sum =
        |dice: &[&str]| format!("{}={}", dice[..dice.len() - 1].join("+"), dice[dice.len() - 1]);
    match rule.family() {
        Family::Total => "nothing".to_owned(),
        Family::Match => dice.join("="),
        Family::Sequence => dice.join(",") + " in a row",
        Family::Sum => sum(dice),
        Family::YumYum => Vec::from_iter(dice.chunks(3).map(sum)).join(" and "),
    }
}

/// What the rule scores, such as `a+c+22`.
pub fn formula(rule: Rule) -> String {
    let mut terms = Vec::new();
    for (times, place) in rule.weights() {
        let die = DICE[place];
        terms.push(if times == 1 { die.to_owned() } else { format!("{times}{die}") });
    }
    if let Some(bonus) = rule.bonus() {
        terms.push(bonus.to_string());
    }
    terms.join("+")
}
