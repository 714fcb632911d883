//! One program's results, and their totals.

use super::{Paper, outcome::Outcome};
use crate::cli::cause::{Cause, by_frequency};

/// Why some cases were not run.
pub enum Stop {
    /// There were too many timeouts.
    Timeouts,
    Interrupted,
    /// The program could not be found, built or started. The hint is empty or begins with `;`.
    CannotRun {
        error: String,
        hint: &'static str,
    },
}

impl Stop {
    pub(super) fn cannot_run(error: impl Into<String>) -> Self {
        Self::CannotRun { error: error.into(), hint: "" }
    }

    /// The name in reports. Scripts rely on it.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Timeouts => "timeouts",
            Self::Interrupted => "interrupted",
            Self::CannotRun { .. } => "cannot-run",
        }
    }
}

/// How some cases went.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub not_run: usize,
}

impl Tally {
    pub const fn total(self) -> usize {
        self.passed + self.failed + self.not_run
    }
}

/// All that is known of one program.
pub struct Marks<'a> {
    pub paper: &'a Paper,
    /// For each case; `None` if it was not run.
    pub(super) outcomes: Vec<Option<Outcome>>,
    /// `None` if every case was run.
    pub stop: Option<Stop>,
}

impl<'a> Marks<'a> {
    pub(super) fn unmarked(paper: &'a Paper, stop: Stop) -> Self {
        Self { paper, outcomes: paper.cases.iter().map(|_| None).collect(), stop: Some(stop) }
    }

    /// Whether every case was run and passed.
    pub fn is_perfect(&self) -> bool {
        self.stop.is_none() && self.failures().next().is_none()
    }

    /// Why the program could not be run, if it could not.
    pub fn error(&self) -> Option<&str> {
        if let Some(Stop::CannotRun { error, .. }) = &self.stop { Some(error) } else { None }
    }

    pub fn all(&self) -> Tally {
        self.tally(|_| true)
    }

    pub fn valid(&self) -> Tally {
        self.tally(|rule| rule.is_some())
    }

    pub fn invalid(&self) -> Tally {
        self.tally(|rule| rule.is_none())
    }

    /// Each rule's name and tally, whether or not it has a selected case.
    pub fn rules(&self) -> impl Iterator<Item = (&'a str, Tally)> {
        let rules = self.paper.rules.iter().enumerate();
        rules.map(|(place, (name, _))| (&name[..], self.tally(|rule| rule == Some(place))))
    }

    /// The share of the selected cases that passed, to two places. Only all of them make 100.
    pub fn percent(&self) -> f64 {
        let all = self.all();
        (10_000.0 * all.passed as f64 / all.total().max(1) as f64).round() / 100.0
    }

    /// How many rules had every one of their cases selected and passed.
    pub fn rules_correct(&self) -> usize {
        let rules = self.rules().zip(&self.paper.rules);
        rules.filter(|&((_, tally), &(_, cases))| cases > 0 && tally.passed == cases).count()
    }

    /// The cases that were run, in order, by their index.
    pub fn finished(&self) -> impl Iterator<Item = (usize, &Outcome)> {
        (0..).zip(&self.outcomes).filter_map(|(index, outcome)| Some((index, outcome.as_ref()?)))
    }

    pub fn failures(&self) -> impl Iterator<Item = (usize, &Outcome)> {
        self.finished().filter(|(_, outcome)| !outcome.faults.is_empty())
    }

    /// How many of the cases that were run meet `test`.
    pub fn count(&self, test: impl Fn(&Outcome) -> bool) -> usize {
        self.finished().filter(|(_, outcome)| test(outcome)).count()
    }

    /// How many cases have each cause that was met, most frequent first.
    pub fn causes(&self) -> Vec<(Cause, usize)> {
        by_frequency(self.failures().flat_map(|(_, outcome)| outcome.causes()))
    }

    /// One thing that the program does, if that explains every failure.
    pub fn gist(&self) -> Option<&str> {
        let (first, outcome) = self.failures().next()?;
        let differs =
            |index: usize| self.paper.cases[index].expected != self.paper.cases[first].expected;
        if self.finished().all(|(_, other)| other.digest == outcome.digest && other.ended_well())
            && self.finished().any(|(index, _)| differs(index))
        {
            return Some("prints the same for every input");
        }
        let mut faults = self.failures().flat_map(|(_, outcome)| &outcome.faults);
        let habit = faults.next()?.habit.as_deref();
        habit.filter(|_| faults.all(|fault| fault.habit.as_deref() == habit))
    }

    fn tally(&self, counts: impl Fn(Option<usize>) -> bool) -> Tally {
        let mut tally = Tally::default();
        let cases = self.paper.cases.iter().zip(&self.outcomes);
        for (_, outcome) in cases.filter(|(case, _)| counts(case.rule)) {
            match outcome {
                Some(outcome) if outcome.faults.is_empty() => tally.passed += 1,
                Some(_) => tally.failed += 1,
                None => tally.not_run += 1,
            }
        }
        tally
    }
}
