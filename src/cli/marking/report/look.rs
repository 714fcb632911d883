//! Decides whether a person must look at a program before its mark is handed out, and why.

use crate::cli::marking::{hand_in::Program, running::Marks};

pub fn is_needed(program: &Program, marks: &Marks<'_>) -> bool {
    marks.mark().is_none() || !reasons(program, marks).is_empty()
}

/// Each reason to look, other than the lack of a mark.
pub fn reasons(program: &Program, marks: &Marks<'_>) -> Vec<String> {
    let mut reasons = Vec::from_iter(program.doubt.clone());
    if marks.mark().is_some()
        && let Some(error) = marks.constant_error()
    {
        reasons.push(format!("it always ends with the error \"{error}\""));
    }
    reasons
}
