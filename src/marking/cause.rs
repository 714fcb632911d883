//! The causes of failure that both games share: how a program ended, and how it wrote its answer.
//!
//! Each game adds the causes that concern its own rules.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::text::{quoted, style};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cause {
    /// Sorts the faults of one answer: those of the process first, then of format, then of logic.
    pub order: u8,
    /// The name in reports. Scripts rely on it.
    pub name: &'static str,
    pub meaning: &'static str,
}

pub const CRASH: Cause =
    Cause::new(0, "crash", "killed by a signal, or stopped by a sanitizer or a cap");
pub const TIMEOUT: Cause = Cause::new(1, "timeout", "did not end in time");
pub const OUTPUT_FLOOD: Cause = Cause::new(2, "output-flood", "printed over 64 KiB");
pub const NO_OUTPUT: Cause = Cause::new(3, "no-output", "no answer on stdout");
pub const EXTRA_TEXT: Cause = Cause::new(4, "extra-text", "more than the one answer");
pub const LINE_ENDING: Cause = Cause::new(5, "line-ending", "the line must end in a single \\n");
pub const SPACING: Cause = Cause::new(6, "spacing", "spaces missing or added");
pub const MALFORMED: Cause = Cause::new(7, "malformed", "not in the exact format");

pub const PROCESS: [Cause; 4] = [CRASH, TIMEOUT, OUTPUT_FLOOD, NO_OUTPUT];
pub const FORMAT: [Cause; 4] = [EXTRA_TEXT, LINE_ENDING, SPACING, MALFORMED];

impl Cause {
    pub const fn new(order: u8, name: &'static str, meaning: &'static str) -> Self {
        Self { order, name, meaning }
    }

    pub fn fault(self, detail: impl Into<String>) -> Fault {
        Fault { cause: self, detail: detail.into(), habit: None }
    }

    /// A line with the cause's name, how often it was met, and what it means.
    pub fn heading(self, how_often: &str) -> String {
        format!("{} ({how_often}): {}\n", style::verdict(false, self.name), self.meaning)
    }
}

/// One thing that is wrong with one answer. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub cause: Cause,
    pub detail: String,
    /// The fault as a habit of the program, to report if many answers share it: "prints a prompt".
    pub habit: Option<String>,
}

/// Puts one answer's faults in order, with one for each cause.
pub fn tidy(faults: &mut Vec<Fault>) {
    faults.sort_by_key(|fault| fault.cause);
    faults.dedup_by_key(|fault| fault.cause);
}

/// The `expected` and `actual` lines of a report. The caller quotes `actual`, which may be cut.
pub fn expected_and_actual(expected: &str, actual: &str) -> String {
    format!("  expected  {}\n  actual    {actual}\n", quoted(expected))
}

/// Each different item and how often it comes, most frequent first.
pub fn by_frequency<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
