//! One program's results, and the totals that make its mark.

use super::{
    crash::CrashSite,
    outcome::{Outcome, Overrun},
};
use crate::{
    cli::{
        cause::{Cause, by_frequency},
        marking::exam::Paper,
    },
    text::printable,
};

/// Why some cases were not run.
#[derive(Debug, PartialEq)]
pub enum Stop {
    /// `--max-timeouts` was reached.
    Timeouts,
    /// The program finished none of the cases tried. The first of them ran into this limit.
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
            Self::NeverFinished(Overrun::Memory | Overrun::FileSize) => "overruns",
            Self::Interrupted => "interrupted",
            Self::CannotRun { .. } => "cannot-run",
        }
    }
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
    pub paper: &'a Paper,
    /// One for each case; `None` if the case was not run.
    outcomes: Vec<Option<Outcome>>,
    /// `None` if every case was run.
    pub stop: Option<Stop>,
    /// Whether a case passes if only its format is at fault.
    pub is_lenient: bool,
    /// Where the example of a crash happens, if that was found.
    pub crash_site: Option<CrashSite>,
}

impl<'a> Marks<'a> {
    pub const fn new(paper: &'a Paper, outcomes: Vec<Option<Outcome>>, stop: Option<Stop>) -> Self {
        Self { paper, outcomes, stop, is_lenient: false, crash_site: None }
    }

    /// The marks of a program that ran no case.
    pub fn unmarked(paper: &'a Paper, stop: Stop) -> Self {
        Self::new(paper, paper.cases.iter().map(|_| None).collect(), Some(stop))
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
        rules.map(|(index, (name, _))| (&name[..], self.tally(|rule| rule == Some(index))))
    }

    /// The share of the selected cases that passed, to two places. A case that was not run counts
    /// as not passed.
    pub fn percent(&self) -> f64 {
        let all = self.all();
        (10_000.0 * all.passed as f64 / all.total().max(1) as f64).round() / 100.0
    }

    /// The percentage, if every case was run. Otherwise it would not be a fair mark.
    pub fn mark(&self) -> Option<f64> {
        if self.stop.is_none() { Some(self.percent()) } else { None }
    }

    /// How many rules had every one of their cases selected and passed.
    pub fn rules_correct(&self) -> usize {
        let rules = self.rules().zip(&self.paper.rules);
        rules.filter(|&((_, tally), &(_, cases))| cases > 0 && tally.passed == cases).count()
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

    /// How many failed cases have each cause that was met, most frequent first.
    pub fn causes(&self) -> Vec<(Cause, usize)> {
        by_frequency(self.failures().flat_map(|(_, outcome)| outcome.causes()))
    }

    /// The failure that shows a cause best. Its input is valid if most inputs with that cause are,
    /// and it has the fewest other faults.
    pub fn example(&self, cause: Cause) -> Option<(usize, &Outcome)> {
        let is_valid = |index: usize| self.paper.cases[index].rule.is_some();
        let valid = self.failures_by(cause).filter(|&(index, _)| is_valid(index)).count();
        let most_are_valid = 2 * valid >= self.failures_by(cause).count();
        self.failures_by(cause).min_by_key(|&(index, outcome)| {
            (is_valid(index) != most_are_valid, outcome.faults.len())
        })
    }

    /// One thing that the program does, if that explains every failure: "prints a prompt".
    pub fn sole_reason(&self) -> Option<String> {
        let (_, first) = self.failures().next()?;
        let is_same =
            |(_, other): (usize, &Outcome)| other.digest == first.digest && other.ended_well();
        let mut faults = self.failures().flat_map(|(_, outcome)| &outcome.faults);
        if self.answers_vary() && self.outcomes().all(is_same) {
            Some("prints the same for every input".to_owned())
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
        if self.answers_vary() && self.outcomes().all(fails_alike) {
            first.stderr.as_deref().map(printable)
        } else {
            None
        }
    }

    /// Whether the cases that were run do not all have the same right answer.
    fn answers_vary(&self) -> bool {
        let mut expected = self.outcomes().map(|(index, _)| &self.paper.cases[index].expected);
        let first = expected.next();
        expected.any(|other| Some(other) != first)
    }

    const fn passes(&self, outcome: &Outcome) -> bool {
        outcome.faults.is_empty() || self.is_lenient && outcome.format_only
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::{
        cause::{MALFORMED, SPACING},
        marking::{
            running::fixtures::{Echo, WRONG, prints, run},
            system::process::Ending,
        },
    };

    const fn tally(passed: usize, failed: usize, not_run: usize) -> Tally {
        Tally { passed, failed, not_run }
    }

    #[test]
    fn cases_not_run_count_against_the_percentage_and_leave_no_mark() {
        let exam = Echo::new(2, 4, 2);
        let marks = exam.marks(["0\n", "1\n"].map(prints));
        assert_eq!((marks.valid(), marks.invalid()), (tally(2, 0, 2), tally(0, 0, 2)));
        assert_eq!((marks.percent(), marks.mark(), marks.rules_correct()), (33.33, None, 0));
        assert!(!marks.is_perfect());
    }

    #[test]
    fn a_program_that_cannot_run_has_an_error_and_no_case_run() {
        let exam = Echo::new(1, 2, 1);
        let marks = Marks::unmarked(&exam.0, Stop::cannot_run("it is missing"));
        assert_eq!((marks.error(), marks.all()), (Some("it is missing"), tally(0, 0, 3)));
        assert_eq!(Marks::unmarked(&exam.0, Stop::Interrupted).error(), None);
    }

    #[test]
    fn each_reason_to_stop_has_the_name_that_scripts_rely_on() {
        for (stop, name) in [
            (Stop::Timeouts, "timeouts"),
            (Stop::NeverFinished(Overrun::Time), "timeouts"),
            (Stop::NeverFinished(Overrun::Output), "floods"),
            (Stop::NeverFinished(Overrun::Memory), "overruns"),
            (Stop::Interrupted, "interrupted"),
            (Stop::cannot_run(""), "cannot-run"),
        ] {
            assert_eq!(stop.name(), name);
        }
    }

    #[test]
    fn the_totals_are_by_rule_and_by_cause() {
        let mut exam = Echo::new(2, 4, 2);
        exam.0.rules.push(("never wins".to_owned(), 0));
        let marks = exam.marks(["0\n", "9\n", "2\n", "3\n", "4\n", " 9\n"].map(prints));
        let rules: Vec<_> = marks.rules().map(|(_, tally)| tally).collect();
        assert_eq!(rules, [tally(2, 0, 0), tally(1, 1, 0), tally(0, 0, 0)]);
        assert_eq!((marks.mark(), marks.rules_correct()), (Some(66.67), 1));
        assert_eq!(marks.causes(), [(WRONG, 2), (SPACING, 1)]);
        assert!(!marks.is_perfect() && marks.sole_reason().is_none());
    }

    #[test]
    fn lenience_excuses_only_a_right_answer_in_the_wrong_format() {
        let exam = Echo::new(1, 4, 0);
        let crash = run(Ending::Signalled(11), " 3\n", "");
        let mut marks = exam.marks([prints(" 0\n"), prints(" 9\n"), prints("two\n"), crash]);
        assert_eq!(marks.all(), tally(0, 4, 0));
        marks.is_lenient = true;
        assert_eq!((marks.all(), marks.count(|case| case.format_only)), (tally(1, 3, 0), 1));
        assert_eq!(marks.failures_by(SPACING).count(), 2);

        let mut marks = exam.marks(["0", "1", "2", "3\n"].map(prints));
        marks.is_lenient = true;
        assert!(marks.is_perfect() && marks.rules_correct() == 1);
    }

    #[test]
    fn the_example_has_the_commoner_kind_of_input_and_the_fewest_other_faults() {
        let exam = Echo::new(1, 2, 3);
        let example =
            |outputs: [&str; 5]| exam.marks(outputs.map(prints)).example(WRONG).unwrap().0;
        assert_eq!(example([" 9\n", "9\n", "9\n", "9\n", "4\n"]), 1);
        assert_eq!(example(["9\n", "1\n", " 9\n", "9\n", "4\n"]), 3);
        assert!(exam.marks([prints("9\n")]).example(MALFORMED).is_none());
    }

    #[test]
    fn an_error_is_constant_only_if_every_case_ends_with_it_and_no_answer() {
        let exam = Echo::new(1, 2, 0);
        let raises = |error| run(Ending::Exited(1), "", error);
        assert_eq!(exam.marks([raises("Oops"), raises("Oops")]).constant_error().unwrap(), "Oops");
        assert_eq!(exam.marks([raises("Oops")]).constant_error(), None);
        for other in [
            raises("Other"),
            run(Ending::Exited(0), "", "Oops"),
            run(Ending::Exited(1), "1\n", "Oops"),
        ] {
            assert_eq!(exam.marks([raises("Oops"), other]).constant_error(), None);
        }
    }

    #[test]
    fn one_reason_is_given_only_if_it_covers_every_case() {
        let exam = Echo::new(1, 2, 0);
        let reason = |runs: [_; 2]| exam.marks(runs).sole_reason().unwrap_or_default();
        let raises = |error| run(Ending::Exited(1), "", error);
        let grows = || run(Ending::OverMemory, "", "");
        assert_eq!(reason(["1\n", "1\n"].map(prints)), "prints the same for every input");
        assert_eq!(reason([prints("0\n"), grows()]), "goes over the cap of 1024 MiB of memory");
        for runs in [
            ["", ""].map(prints),
            [raises("Oops"), raises("Other")],
            [raises("Oops"), run(Ending::Exited(0), "", "Oops")],
            [raises("Oops"), run(Ending::Exited(1), "1\n", "Oops")],
            [grows(), prints("9\n")],
        ] {
            assert_eq!(reason(runs), "");
        }
        assert_eq!(exam.marks([prints("9\n")]).sole_reason(), None);
    }
}
