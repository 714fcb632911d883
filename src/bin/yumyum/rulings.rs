//! How `play` and `judge` word the referee's rulings.

use bestplay::yumyum::{
    Hand,
    referee::{Ruling, Verdict},
};

use crate::cli::style;

pub const fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best play",
        Verdict::Weaker => "weaker play",
        Verdict::FormatSlip => "format slip",
        Verdict::WrongScore => "wrong score",
        Verdict::Illegal => "illegal play",
        Verdict::NoClaim => "no claim",
    }
}

/// Whether the claim stands, and a line for each reason that it is not the best.
pub fn describe(ruling: &Ruling) -> String {
    let stands = if ruling.standing.is_some() { "It stands" } else { "It does not stand" };
    let headline = format!("{stands}: {}.", name(ruling.verdict));
    let mut text = format!("  {}\n", style::verdict(ruling.standing.is_some(), headline));
    text.extend(ruling.faults.iter().map(|fault| format!("  - {}\n", fault.detail)));
    text
}

pub fn perfect_play(hand: Hand) -> String {
    let best = hand.plays()[0];
    format!("Perfect: {}\n         {}\n", style::bold(best), style::dim(best.arithmetic()))
}
