//! One program's results, and the totals that make its mark.

mod prompts;
#[cfg(test)]
mod tests;

use super::{
    crash::CrashSite,
    outcome::{Outcome, Overrun},
};
use crate::{
    marking::{
        cause::{Cause, by_frequency},
        exam::{Exam, Paper},
        hand_in::Recipe,
    },
    text::printable,
};

/// Why some cases were not run.
#[derive(Debug, PartialEq)]
pub enum Stop {
    /// `--max-timeouts` was reached.
    Timeouts,
    /// The program finished none of the valid cases tried. The first of them ran into this limit.
    NeverFinished(Overrun),
    Interrupted,
    /// The program could not be found, built or started. The hint is empty or begins with `;`.
    CannotRun {
        error: String,
        hint: &'static str,
    },
}

impl Stop {
    pub fn cannot_run(error: impl Into<String>) -> Self {
        Self::CannotRun { error: error.into(), hint: "" }
    }

    /// The name in reports. Scripts rely on it.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Timeouts | Self::NeverFinished(Overrun::Time) => "timeouts",
            Self::NeverFinished(Overrun::Output) => "floods",
            Self::NeverFinished(Overrun::Cap(_)) => "overruns",
            Self::Interrupted => "interrupted",
            Self::CannotRun { .. } => "cannot-run",
        }
    }
}

/// A case whose second run gave another answer.
pub struct Variation {
    pub index: usize,
    pub second: Outcome,
}

/// How a set of cases went.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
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
    pub exam: &'a dyn Exam,
    pub paper: &'a Paper,
    /// One for each case; `None` if the case was not run.
    outcomes: Vec<Option<Outcome>>,
    /// `None` if every case was run.
    pub stop: Option<Stop>,
    /// Whether a case passes if only its format is at fault.
    pub is_lenient: bool,
    /// A case whose answer differed between runs, if one was found.
    pub variation: Option<Variation>,
    /// How a C source was built, or was last tried.
    pub recipe: Option<Recipe>,
    /// What confinement refuses and the program seems to use, if it failed any case.
    pub refusals: Vec<String>,
    /// The first few errors of a build that failed.
    pub build_errors: Vec<String>,
    /// The compiler's first few warnings about a C source that fails some case.
    pub warnings: Vec<String>,
    /// Where the example of a crash happens, if that was found.
    pub crash_site: Option<CrashSite>,
}

impl<'a> Marks<'a> {
    pub fn new(exam: &'a dyn Exam, outcomes: Vec<Option<Outcome>>, stop: Option<Stop>) -> Self {
        Self {
            exam,
            paper: exam.paper(),
            outcomes,
            stop,
            is_lenient: false,
            variation: None,
            recipe: None,
            refusals: Vec::new(),
            build_errors: Vec::new(),
            warnings: Vec::new(),
            crash_site: None,
        }
    }

    /// The marks of a program that ran no case.
    pub fn unmarked(exam: &'a dyn Exam, stop: Stop) -> Self {
        Self::new(exam, exam.paper().cases.iter().map(|_| None).collect(), Some(stop))
    }

    /// The marks of a source whose build failed with these errors, of which there is at least one.
    pub fn unbuilt(exam: &'a dyn Exam, build_errors: Vec<String>) -> Self {
        let stop = Stop::cannot_run(format!("the build failed: {}", build_errors[0]));
        Self { build_errors, ..Self::unmarked(exam, stop) }
    }

    /// Corrects the verdicts, now that they can all be seen.
    pub fn reconsider(&mut self) {
        prompts::take_no_prompt_for_a_rejection(&self.paper.cases, &mut self.outcomes);
        let outcomes = self.outcomes.iter_mut().enumerate();
        let verdicts =
            outcomes.filter_map(|(index, outcome)| Some(outcome.as_mut()?.verdict(index)));
        self.exam.reconsider(&mut Vec::from_iter(verdicts));
    }

    /// Whether every case was run and passed, each time that it was run.
    pub fn is_perfect(&self) -> bool {
        self.stop.is_none() && self.variation.is_none() && self.failures().next().is_none()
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
        rules.map(|(index, (name, _))| (&name[..], self.tally(|rule| rule == Some(index))))
    }

    /// The percentage of the selected cases that passed, to two places. There is none unless every
    /// case was run.
    pub fn mark(&self) -> Option<f64> {
        let all = self.all();
        let percent = (10_000.0 * all.passed as f64 / all.total().max(1) as f64).round() / 100.0;
        self.stop.is_none().then_some(percent)
    }

    /// How many rules had every one of their cases selected and passed.
    pub fn rules_correct(&self) -> usize {
        let rules = self.rules().zip(&self.paper.rules);
        rules.filter(|&((_, tally), &(_, cases))| cases > 0 && tally.passed == cases).count()
    }

    /// `None` if the game's grades do not ask.
    pub fn rules_applied(&self) -> Option<usize> {
        let passed = self.outcomes().filter(|(_, outcome)| self.passes(outcome));
        self.exam.rules_applied(&Vec::from_iter(passed.map(|(index, _)| index)))
    }

    /// How many of the game's cases the options did not select.
    pub const fn cases_left_out(&self) -> usize {
        self.paper.all_cases - self.paper.cases.len()
    }

    /// `None` if the case at `index` was not run.
    pub fn outcome(&self, index: usize) -> Option<&Outcome> {
        self.outcomes[index].as_ref()
    }

    /// The cases that were run, in order, each with its index.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, &Outcome)> {
        (0..).zip(&self.outcomes).filter_map(|(index, outcome)| Some((index, outcome.as_ref()?)))
    }

    pub fn failures(&self) -> impl Iterator<Item = (usize, &Outcome)> {
        self.outcomes().filter(|(_, outcome)| !self.passes(outcome))
    }

    /// How many of the cases that were run meet `test`.
    pub fn count(&self, test: impl Fn(&Outcome) -> bool) -> usize {
        self.outcomes().filter(|(_, outcome)| test(outcome)).count()
    }

    /// The failed cases that have this cause.
    pub fn failures_by(&self, cause: Cause) -> impl Iterator<Item = (usize, &Outcome)> {
        self.failures().filter(move |(_, outcome)| outcome.has(cause))
    }

    /// Whether most of the cases that were run failed by this cause.
    pub fn is_usual(&self, cause: Cause) -> bool {
        2 * self.failures_by(cause).count() > self.outcomes().count()
    }

    /// How many failed cases have each cause that was met, most frequent first.
    pub fn causes(&self) -> Vec<(Cause, usize)> {
        by_frequency(self.failures().flat_map(|(_, outcome)| outcome.causes()))
    }

    /// Like [`Self::causes`], but only the first if one reason explains every failure. A program
    /// that always prints the same line is not to be blamed for each way in which that is wrong.
    pub fn distinct_causes(&self) -> Vec<(Cause, usize)> {
        let mut causes = self.causes();
        if self.sole_reason().is_some() {
            causes.truncate(1);
        }
        causes
    }

    /// The failure that shows a cause best. Its input is valid if most inputs with that cause are.
    pub fn example(&self, cause: Cause) -> Option<(usize, &Outcome)> {
        let valid = self.failures_by(cause).filter(|&(index, _)| self.is_valid(index)).count();
        self.example_among(cause, 2 * valid >= self.failures_by(cause).count())
    }

    /// The failure that shows a cause best among the valid inputs, or among the invalid ones. It
    /// has the fewest other faults.
    pub fn example_among(&self, cause: Cause, valid: bool) -> Option<(usize, &Outcome)> {
        let failures = self.failures_by(cause).filter(|&(index, _)| self.is_valid(index) == valid);
        failures.min_by_key(|(_, outcome)| outcome.faults.len())
    }

    pub fn is_valid(&self, index: usize) -> bool {
        self.paper.cases[index].rule.is_some()
    }

    /// One thing that the program does, if that explains every failure: "prints a prompt".
    pub fn sole_reason(&self) -> Option<String> {
        let (_, first) = self.failures().next()?;
        let is_same =
            |(_, other): (usize, &Outcome)| other.digest == first.digest && other.ended_well();
        let mut faults = self.failures().flat_map(|(_, outcome)| &outcome.faults);
        if self.fails_several_rules() && self.outcomes().all(is_same) {
            let which = if self.cases_left_out() > 0 { " that was tried" } else { "" };
            Some(format!("prints the same for every input{which}"))
        } else if let Some(habit) = &first.faults[0].habit
            && faults.all(|fault| fault.habit.as_ref() == Some(habit))
        {
            Some(habit.clone())
        } else {
            None
        }
    }

    /// The one error that the program ends with on every input, without an answer. The fault may
    /// then be the marker's setting, such as the wrong version of Python.
    pub fn constant_error(&self) -> Option<String> {
        let (_, first) = self.outcomes().next()?;
        let fails_alike = |(_, other): (usize, &Outcome)| {
            other.answer.is_none() && other.nonzero_exit && other.stderr == first.stderr
        };
        if self.fails_several_rules() && self.outcomes().all(fails_alike) {
            first.stderr.as_deref().map(printable)
        } else {
            None
        }
    }

    /// Whether the failures span several rules. The cases of one rule are too much alike to support
    /// a claim about every input.
    fn fails_several_rules(&self) -> bool {
        let mut rules = self.failures().map(|(index, _)| self.paper.cases[index].rule);
        let first = rules.next();
        rules.any(|other| Some(other) != first)
    }

    fn passes(&self, outcome: &Outcome) -> bool {
        outcome.faults.is_empty() || self.is_lenient && outcome.is_format_only()
    }

    /// The tally of the cases whose rule `is_counted` accepts.
    fn tally(&self, is_counted: impl Fn(Option<usize>) -> bool) -> Tally {
        let mut tally = Tally::default();
        let cases = self.paper.cases.iter().zip(&self.outcomes);
        for (_, outcome) in cases.filter(|(case, _)| is_counted(case.rule)) {
            match outcome {
                Some(outcome) if self.passes(outcome) => tally.passed += 1,
                Some(_) => tally.failed += 1,
                None => tally.not_run += 1,
            }
        }
        tally
    }
}
