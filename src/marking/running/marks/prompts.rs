//! Tells a prompt that mentions invalid input from a rejection, by what a program prints elsewhere.

use std::collections::BTreeSet;

use crate::marking::{
    cause::{self, MALFORMED, NO_OUTPUT},
    exam::Case,
    running::outcome::Outcome,
};

/// Loose words about something invalid count as a rejection, unless they also come with the answer
/// to every valid case. `outcomes` has one for each of the `cases`.
pub fn take_no_prompt_for_a_rejection(cases: &[Case], outcomes: &mut [Option<Outcome>]) {
    let run =
        cases.iter().zip(outcomes).filter_map(|(case, outcome)| Some((case, outcome.as_mut()?)));
    let (valid, invalid): (Vec<_>, Vec<_>) = run.partition(|(case, _)| case.rule.is_some());
    let answered = valid.iter().filter(|(_, outcome)| outcome.answer.is_some());
    let prompts = BTreeSet::from_iter(answered.map(|(_, outcome)| outcome.decoy.as_deref()));

    for (_, outcome) in invalid.into_iter().filter(|(_, outcome)| outcome.has(MALFORMED)) {
        let Some(answer) = &outcome.answer else { continue };
        let is_all_of = |prompt| is_only(prompt, answer, outcome.decoy.as_deref());
        let is_prompt = if prompts.is_empty() {
            // With no valid case to compare, text is a prompt if it ends as prompts do.
            matches!(answer[..], [.., b':' | b'?' | b'>'])
        } else {
            prompts.iter().all(|prompt| prompt.is_some_and(is_all_of))
        };
        if is_prompt {
            outcome.answer = None;
            outcome.faults.retain(|fault| cause::PROCESS.contains(&fault.cause));
            if outcome.faults.is_empty() {
                let detail = "apart from its prompt, nothing says that the input is invalid";
                outcome.faults.push(NO_OUTPUT.fault(detail));
            }
        }
    }
}

/// Whether an output with this `answer` and `decoy` says nothing but `prompt`. Each of the three
/// texts runs to the end of its line, and so may include what was printed next. That is why only
/// their starts are compared.
fn is_only(prompt: &[u8], answer: &[u8], decoy: Option<&[u8]>) -> bool {
    match decoy {
        None => answer.starts_with(prompt) || prompt.starts_with(answer),
        // The program asked again.
        Some(decoy) => answer == prompt && decoy.starts_with(prompt),
    }
}
