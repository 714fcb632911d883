//! What a game gives the marker.

use std::ops::Range;

use anyhow::Result;

use crate::cli::cause::{Cause, Fault};

/// One run of a program.
pub struct Case {
    /// All of standard input. It fits in a pipe.
    pub input: String,
    /// An output that is right.
    pub expected: String,
    /// Its place in [`Paper::rules`], or `None` if the input is invalid.
    pub rule: Option<usize>,
    /// How many times the usual time limit it has.
    pub weight: u32,
}

/// The cases that were selected, and the terms in which they are reported.
pub struct Paper {
    pub cases: Vec<Case>,
    /// Each rule's name, and how many cases it has when all are selected.
    pub rules: Vec<(String, usize)>,
    /// What the valid cases are called, and what a case's rule is to it.
    pub valid_cases: &'static str,
    pub rule_is: &'static str,
    /// The game's own causes, and the one of them for which the rules missed are worth listing.
    pub causes: &'static [Cause],
    pub not_best: Cause,
}

/// What a game makes of one output.
#[derive(Default)]
pub struct Judgement {
    pub faults: Vec<Fault>,
    /// Where the answer is, if anything could be read as one.
    pub answer: Option<Range<usize>>,
    /// Whether the answer said enough for its logic to be judged.
    pub is_understood: bool,
}

pub trait Exam: Sync {
    fn paper(&self) -> &Paper;

    /// Judges an output of the case at `index`, which is not the expected one.
    fn judge(&self, index: usize, output: &[u8]) -> Judgement;

    /// Shell text that gives `command` the input of the case at `index`.
    fn reproduce(&self, index: usize, command: &str) -> String;

    /// Called before each program, which may have spoilt what the one before it was given.
    fn set_up(&self) -> Result<()> {
        Ok(())
    }
}
