//! One program's results, and their totals.

use std::{collections::BTreeMap, io};

use super::{Case, Group, Outcome};
use crate::{cli::yumyum::diagnosis::Cause, yumyum::Rule};

/// Why some cases were not run.
#[derive(Debug)]
pub enum Stop {
    /// There were too many timeouts.
    Timeouts,
    /// The marking was cancelled.
    Interrupted,
    /// The program could not be started.
    CannotRun(io::Error),
}

impl Stop {
    /// The name in reports. Scripts rely on it.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Timeouts => "timeouts",
            Self::Interrupted => "interrupted",
            Self::CannotRun(_) => "cannot-run",
        }
    }
}

/// How some cases went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub not_run: usize,
}

impl Tally {
    /// How many cases there are.
    pub const fn total(self) -> usize {
        self.passed + self.failed + self.not_run
    }
}

/// All that is known of one program.
#[derive(Debug)]
pub struct Marks<'a> {
    pub(super) cases: &'a [Case],
    /// For each case; `None` if it was not run.
    pub(super) outcomes: Vec<Option<Outcome>>,
    /// `None` if every case was run.
    pub stop: Option<Stop>,
}

impl Marks<'_> {
    /// Whether every case was run and passed.
    pub fn is_perfect(&self) -> bool {
        self.stop.is_none() && self.failures().next().is_none()
    }

    /// Why the program could not be started, if it could not.
    pub const fn error(&self) -> Option<&io::Error> {
        match &self.stop {
            Some(Stop::CannotRun(error)) => Some(error),
            _ => None,
        }
    }

    /// The tally of the valid hands.
    pub fn hands(&self) -> Tally {
        self.tally(|group| group != Group::Invalid)
    }

    /// The tally of the invalid inputs.
    pub fn invalid(&self) -> Tally {
        self.tally(|group| group == Group::Invalid)
    }

    /// The tally of the hands that `rule` wins.
    pub fn rule(&self, rule: Rule) -> Tally {
        self.tally(|group| group == Group::Rule(rule))
    }

    /// The tally of each rule that has a case.
    pub fn rules(&self) -> impl Iterator<Item = (Rule, Tally)> {
        Rule::ALL
            .into_iter()
            .map(|rule| (rule, self.rule(rule)))
            .filter(|(_, tally)| tally.total() > 0)
    }

    /// The cases that were run, in order.
    pub fn finished(&self) -> impl Iterator<Item = (&Case, &Outcome)> {
        self.cases
            .iter()
            .zip(&self.outcomes)
            .filter_map(|(case, outcome)| Some((case, outcome.as_ref()?)))
    }

    /// The cases that failed, in order.
    pub fn failures(&self) -> impl Iterator<Item = (&Case, &Outcome)> {
        self.finished().filter(|(_, outcome)| !outcome.faults.is_empty())
    }

    /// How many cases have each cause that was met.
    pub fn causes(&self) -> BTreeMap<Cause, usize> {
        let mut counts = BTreeMap::new();
        for fault in self.failures().flat_map(|(_, outcome)| &outcome.faults) {
            *counts.entry(fault.cause).or_default() += 1;
        }
        counts
    }

    /// How many cases wrote to stderr.
    pub fn wrote_stderr(&self) -> usize {
        self.finished().filter(|(_, outcome)| outcome.stderr.is_some()).count()
    }

    /// How many cases exited with a status other than 0.
    pub fn nonzero_exits(&self) -> usize {
        self.finished().filter(|(_, outcome)| outcome.nonzero_exit).count()
    }

    fn tally(&self, counts: impl Fn(Group) -> bool) -> Tally {
        let mut tally = Tally::default();
        for (_, outcome) in
            self.cases.iter().zip(&self.outcomes).filter(|(case, _)| counts(case.group()))
        {
            match outcome {
                Some(outcome) if outcome.faults.is_empty() => tally.passed += 1,
                Some(_) => tally.failed += 1,
                None => tally.not_run += 1,
            }
        }
        tally
    }
}
