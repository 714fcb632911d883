//! Decides whether a person must look at a program before its mark is handed out, and why.

use crate::{
    cli::marking::{Marks, Program},
    text::printable,
};

pub fn is_needed(program: &Program, marks: &Marks<'_>) -> bool {
    marks.must_look() || program.doubt.is_some()
}

/// Each reason to look, other than the lack of a mark.
pub fn reasons(program: &Program, marks: &Marks<'_>) -> Vec<String> {
    let mut reasons = Vec::from_iter(program.doubt.clone());
    if let Some(error) = constant_error(marks) {
        reasons.push(format!("it always ends with the error \"{error}\""));
    }
    reasons
}

/// The one error that every case ended with, if that is what puts a mark in doubt.
pub fn constant_error(marks: &Marks<'_>) -> Option<String> {
    if marks.mark().is_none() || !marks.must_look() {
        return None;
    }
    let (_, first) = marks.outcomes().next()?;
    first.stderr.as_deref().map(printable)
}
