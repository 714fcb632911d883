//! Finds the faults in how a Yum-Yum answer is written, whether or not its play is right.

use std::ops::Range;

use super::claim::Claim;
use crate::{
    exams::without_spaces,
    marking::cause::{EXTRA_TEXT, Fault, LINE_ENDING, MALFORMED, SPACING},
    text::{quoted, quoted_start},
};

/// Compares the answer as it was `written` with the same claim in the `exact` format. `advice` is
/// the line to recommend, if the claim is legal.
pub fn of_answer(
    written: &[u8],
    exact: &str,
    claim: &Claim,
    advice: Option<String>,
) -> Option<Fault> {
    if advice.is_none() && matches!(claim, Claim::Play(play) if play.lacks_dice()) {
        return Some(MALFORMED.fault("the dice must follow the rule, in brackets"));
    }
    if written == exact.as_bytes() {
        return None;
    }
    let cause = if without_spaces(written) == without_spaces(exact.as_bytes()) {
        SPACING
    } else {
        MALFORMED
    };
    Some(cause.fault(match advice {
        Some(line) => format!("in the exact format, that is {}", quoted(line)),
        None => "it is not written in the exact format".to_owned(),
    }))
}

/// The faults in the rest of the output, before and after the answer at `span`.
pub fn around_answer(output: &[u8], span: Range<usize>) -> Vec<Fault> {
    let (before, after) = (&output[..span.start], &output[span.end..]);
    let mut faults = Vec::new();
    if let Some(mut fault) = beside_answer(before, "before") {
        if !before.trim_ascii().is_empty() {
            fault.habit = Some(format!("prints a prompt, {}", quoted_start(before, before.len())));
        }
        faults.push(fault);
    }

    let line_end = after.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(after.len());
    faults.extend(beside_answer(&after[..line_end], "after"));
    let (problem, later) = match &after[line_end..] {
        [b'\n', later @ ..] => (None, later),
        [b'\r', b'\n', later @ ..] => (Some("the line ends in \\r\\n"), later),
        [_, later @ ..] => (Some("the line ends in \\r"), later),
        [] => (Some("the line has no \\n at its end"), &[][..]),
    };
    if let Some(detail) = problem {
        faults.push(LINE_ENDING.fault(detail));
    }
    // On a later line, even white space is extra text and not a slip of spacing.
    if let Some(fault) = beside_answer(later, "after") {
        faults.push(Fault { cause: EXTRA_TEXT, ..fault });
    }
    // The habit "prints a prompt" is claimed only if the prompt is all the extra text there is.
    if faults.iter().filter(|fault| fault.cause == EXTRA_TEXT).count() > 1 {
        faults[0].habit = None;
    }
    faults
}

/// The fault of printing `text` on this `side` of the answer, unless the text is empty.
fn beside_answer(text: &[u8], side: &str) -> Option<Fault> {
    let (cause, what) = match text.trim_ascii() {
        _ if text.is_empty() => return None,
        [] if text.contains(&b'\n') => (EXTRA_TEXT, "a blank line"),
        [] => (SPACING, "white space"),
        _ => (EXTRA_TEXT, "other text"),
    };
    Some(cause.fault(format!("there is {what} {side} the answer")))
}
