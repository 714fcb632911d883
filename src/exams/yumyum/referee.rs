//! Players' claims: whether they stand, who wins, and how `play` and `judge` say so.

use super::diagnosis::{AnswerKey, cause};
use crate::{
    marking::cause::{Fault, NO_OUTPUT},
    text::style,
    yumyum::{Hand, Play},
};

/// How good a claim is, from best to worst. A claim with several faults is judged by the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    /// The best play.
    Best,
    /// It stands, but another play beats it, if only by the tie-break.
    Weaker,
    /// It is not in the exact format.
    FormatSlip,
    /// The play is legal, and its score is wrong.
    WrongScore,
    /// The rules do not allow the play.
    Illegal,
    /// Nothing was written.
    NoClaim,
}

/// The referee's decision on one claim.
#[derive(Debug)]
pub struct Ruling {
    pub merit: Merit,
    /// The reasons for the merit.
    pub faults: Vec<Fault>,
    /// The play, if the claim stands.
    pub standing: Option<Play>,
}

impl Ruling {
    /// White space round the claim is ignored, as it would be on paper.
    pub fn on(hand: Hand, claim: &[u8], key: &AnswerKey) -> Self {
        let diagnosis = key.diagnose_line(hand, claim.trim_ascii());
        let merits = diagnosis.faults.iter().map(|fault| match fault.cause {
            cause::WRONG_SCORE => Merit::WrongScore,
            cause::ILLEGAL_PLAY | cause::REJECTED_VALID => Merit::Illegal,
            // Our reading of the rules may forbid the other order, and then there is no legal play.
            cause::TRIPLE_ORDER if diagnosis.play.is_none() => Merit::Illegal,
            cause::NOT_BEST | cause::TIE_BREAK | cause::TRIPLE_ORDER => Merit::Weaker,
            NO_OUTPUT => Merit::NoClaim,
            _ => Merit::FormatSlip,
        });
        let merit = merits.max().unwrap_or(Merit::Best);
        let standing = if merit <= Merit::Weaker { diagnosis.play } else { None };
        let faults = if merit == Merit::NoClaim { Vec::new() } else { diagnosis.faults };
        Self { merit, faults, standing }
    }
}

/// The winning play, if any claim stands. All who claimed it share the win.
pub fn winning_play(rulings: &[Ruling]) -> Option<Play> {
    rulings.iter().filter_map(|ruling| ruling.standing).min_by_key(Play::precedence)
}

pub const fn name(merit: Merit) -> &'static str {
    match merit {
        Merit::Best => "best play",
        Merit::Weaker => "weaker play",
        Merit::FormatSlip => "format slip",
        Merit::WrongScore => "wrong score",
        Merit::Illegal => "illegal play",
        Merit::NoClaim => "no claim",
    }
}

/// Whether the claim stands, and a line for each reason that it is not the best.
pub fn describe(ruling: &Ruling) -> String {
    let stands = if ruling.standing.is_some() { "It stands" } else { "It does not stand" };
    let headline = format!("{stands}: {}.", name(ruling.merit));
    let headline = match ruling.merit {
        Merit::Weaker => style::caution(headline),
        merit => style::verdict(merit == Merit::Best, headline),
    };
    let mut text = format!("  {headline}\n");
    text.extend(ruling.faults.iter().map(|fault| format!("  - {}\n", fault.detail)));
    text
}

/// The best play of a hand, with its arithmetic below it.
pub fn perfect_play(hand: Hand, key: &AnswerKey) -> String {
    let best = hand.plays()[0];
    format!(
        "Perfect: {}\n         {}\n",
        style::bold(key.expected(Some(hand))),
        style::dim(best.arithmetic())
    )
}
