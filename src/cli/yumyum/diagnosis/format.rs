//! Faults in how an answer is written, whatever it says.

use super::{Cause, Fault, claim::Claim, scanner::Found};
use crate::{cli::yumyum::naming::Naming, text::quoted, yumyum::Rule};

pub fn faults(output: &[u8], found: &Found, naming: &Naming) -> Vec<Fault> {
    let (before, after) = (&output[..found.span.start], &output[found.span.end..]);
    let mut faults = Vec::new();
    faults.extend(in_answer(&output[found.span.clone()], &found.claim, naming));
    faults.extend(beside_answer(before, "before"));

    let line_end = after.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(after.len());
    faults.extend(beside_answer(&after[..line_end], "after"));
    let (problem, later) = match &after[line_end..] {
        [b'\n', later @ ..] => (None, later),
        [b'\r', b'\n', later @ ..] => (Some("the line ends in \\r\\n"), later),
        [_, later @ ..] => (Some("the line ends in \\r"), later),
        [] => (Some("the line has no \\n at its end"), &[][..]),
    };
    faults.extend(problem.map(|detail| Fault::new(Cause::LineEnding, detail)));
    faults.extend(
        beside_answer(later, "after").map(|fault| Fault { cause: Cause::ExtraText, ..fault }),
    );
    faults
}

fn in_answer(written: &[u8], claim: &Claim, naming: &Naming) -> Option<Fault> {
    if matches!(claim, Claim::Play(play) if play.lacks_dice()) {
        return Some(Fault::new(Cause::Malformed, "the dice must follow the rule, in brackets"));
    }
    let exact = claim.exact(naming);
    if written == exact.as_bytes() {
        return None;
    }
    if let Claim::Play(play) = claim
        && let Some(alias) = &play.alias
    {
        let (name, alias) = (naming.name(Rule::YumYum), quoted(alias.as_bytes()));
        return Some(Fault::new(Cause::Malformed, format!("the rule is {name}, not {alias}")));
    }
    let marks = |text: &[u8]| text.split(u8::is_ascii_whitespace).collect::<Vec<_>>().concat();
    let same_marks = marks(written) == marks(exact.as_bytes());
    let cause = if same_marks { Cause::Spacing } else { Cause::Malformed };
    Some(Fault::new(cause, format!("in the exact format, that is {}", quoted(exact.as_bytes()))))
}

fn beside_answer(text: &[u8], side: &str) -> Option<Fault> {
    let (cause, what) = match text.trim_ascii() {
        _ if text.is_empty() => return None,
        [] if text.contains(&b'\n') => (Cause::ExtraText, "a blank line"),
        [] => (Cause::Spacing, "white space"),
        _ => (Cause::ExtraText, "other text"),
    };
    Some(Fault::new(cause, format!("there is {what} {side} the answer")))
}
