//! Corrects the blame for a lost tie, by what the same program did with the other hands.

use std::collections::BTreeSet;

use super::diagnosis::{
    AnswerKey,
    cause::{NOT_BEST, TIE_BREAK, WRONG_SCORE},
};
use crate::{
    marking::{CaseVerdict, cause::Fault},
    yumyum::Hand,
};

/// Keeps the fault `tie-break` only where the program could have seen the tie: it plays the rule
/// that it missed on other hands, and it scored its own play rightly.
///
/// `hands` has the hand of each case, or `None` if its input is invalid.
pub fn blame_fairly(verdicts: &mut [CaseVerdict<'_>], hands: &[Option<Hand>], key: &AnswerKey) {
    // Causes are compared by name, because `--against` gives this one another description.
    let is_tie = |fault: &Fault| fault.cause.name == TIE_BREAK.name;
    if !verdicts.iter().any(|verdict| verdict.faults.iter().any(is_tie)) {
        return;
    }
    // The rules that the program had another chance to play, and those that it ever played.
    let (mut due, mut played) = (BTreeSet::new(), BTreeSet::new());
    for verdict in verdicts.iter() {
        if let Some(hand) = hands[verdict.index]
            && let Some(answer) = verdict.answer
        {
            played.extend(key.rule_claimed(answer));
            if !verdict.faults.iter().any(is_tie) {
                due.insert(key.rule(hand));
            }
        }
    }
    for verdict in verdicts {
        let Some(hand) = hands[verdict.index] else { continue };
        let Some(tie) = verdict.faults.iter().position(is_tie) else { continue };
        let missed = key.rule(hand);
        if due.contains(&missed) && !played.contains(&missed) {
            let (name, detail) = (key.name_of(missed), &verdict.faults[tie].detail);
            verdict.faults[tie] =
                NOT_BEST.fault(format!("it never plays {name}, and so missed a tie: {detail}"));
        } else if verdict.faults.iter().any(|fault| fault.cause == WRONG_SCORE) {
            verdict.faults.remove(tie);
        }
    }
}
