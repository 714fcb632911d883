//! Why an answer is wrong. `check`, `diff`, `play` and `judge` all ask here.
//!
//! The answer is first read leniently. Its format and its logic are then judged apart, so that
//! a fault in one never hides a fault in the other.

mod cause;
mod claim;
mod cursor;
mod format;
mod logic;
mod scanner;
#[cfg(test)]
mod tests;

pub use cause::Cause;

use std::ops::Range;

use crate::{
    cli::yumyum::naming::Naming,
    yumyum::{Hand, Play},
};

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Its kind.
    pub cause: Cause,
    /// What exactly is wrong in this case. It is safe to print.
    pub detail: String,
}

impl Fault {
    pub(crate) fn new(cause: Cause, detail: impl Into<String>) -> Self {
        Self { cause, detail: detail.into() }
    }
}

/// All that is wrong with one answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnosis {
    /// At most one for each cause, in the order of the causes. None if the answer is right.
    pub faults: Vec<Fault>,
    /// Where the answer is, if anything could be read as one.
    pub answer: Option<Range<usize>>,
    /// The play that was meant, if it is legal.
    pub play: Option<Play>,
}

/// Judges all that a program printed. `hand` is `None` for input that is no hand.
pub fn diagnose_output(hand: Option<Hand>, output: &[u8], naming: &Naming) -> Diagnosis {
    let expected = naming.expected(hand);
    if output.trim_ascii().is_empty() {
        let detail =
            if output.is_empty() { "there is nothing" } else { "there is only white space" };
        return Diagnosis { faults: vec![Fault::new(Cause::NoOutput, detail)], ..<_>::default() };
    }
    let Some(found) = scanner::find_answer(output, &expected, naming) else {
        let fault = Fault::new(Cause::Malformed, "nothing here can be read as an answer");
        return Diagnosis { faults: vec![fault], ..<_>::default() };
    };
    let mut faults = format::faults(output, &found, naming);
    let play = logic::judge(hand, &found.claim, naming, &mut faults);
    faults.sort_by_key(|fault| fault.cause);
    faults.dedup_by_key(|fault| fault.cause);
    Diagnosis { faults, answer: Some(found.span), play }
}

/// Judges an answer that comes without a line end: a cell of a table, or a player's claim.
pub fn diagnose_line(hand: Hand, line: &[u8], naming: &Naming) -> Diagnosis {
    diagnose_output(Some(hand), &[line, b"\n"].concat(), naming)
}
