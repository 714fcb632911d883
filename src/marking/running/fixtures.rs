//! For the unit tests: a tiny game, and runs that start no process.

use std::time::Duration;

use super::{Marks, Outcome, Stop};
use crate::{
    marking::{
        cause::{Cause, MALFORMED, NO_OUTPUT, SPACING},
        exam::{Case, Exam, Judgement, Paper},
    },
    sandbox::process::{Ending, Run},
};

pub const WRONG: Cause = Cause::new(8, "wrong", "another number");
pub const LIMIT: Duration = Duration::from_secs(2);

/// A game in which the right answer is the input, which is the number of the case.
pub struct Echo(pub Paper);

impl Echo {
    /// The rules take turns among the valid cases, and the invalid ones follow.
    pub fn new(rules: usize, valid: usize, invalid: usize) -> Self {
        let case = |index: usize| Case {
            input: format!("{index}\n"),
            expected: format!("{index}\n"),
            rule: if index < valid { Some(index % rules) } else { None },
            time_factor: 1,
        };
        let rule = |rule| (format!("rule-{rule}"), (rule..valid).step_by(rules).count());
        Self(Paper {
            cases: (0..valid + invalid).map(case).collect(),
            rules: (0..rules).map(rule).collect(),
            all_cases: valid + invalid,
            options: Vec::new(),
            assignment: "echo",
            valid_cases: "numbers",
            grouped_by: "rule",
            causes: &[WRONG],
            not_best: WRONG,
        })
    }

    /// The marks for these runs of the first cases. Any other cases were not run.
    pub fn marks(&self, runs: impl IntoIterator<Item = Run>) -> Marks<'_> {
        let judge = |(index, run)| Some(Outcome::of(&run, self, index, LIMIT));
        let mut outcomes: Vec<_> = runs.into_iter().enumerate().map(judge).collect();
        let stop = if outcomes.len() < self.0.cases.len() { Some(Stop::Timeouts) } else { None };
        outcomes.resize_with(self.0.cases.len(), || None);
        Marks::new(self, outcomes, stop)
    }
}

impl Exam for Echo {
    fn paper(&self) -> &Paper {
        &self.0
    }

    fn judge(&self, index: usize, output: &[u8]) -> Judgement {
        let text = String::from_utf8_lossy(output);
        let Ok(number) = text.trim().parse::<usize>() else {
            let cause = if text.is_empty() { NO_OUTPUT } else { MALFORMED };
            return Judgement { faults: vec![cause.fault("")], ..Judgement::default() };
        };
        let mut faults = Vec::new();
        if text != format!("{number}\n") {
            faults.push(SPACING.fault(""));
        }
        if number != index {
            faults.push(WRONG.fault(""));
        }
        let answer = text.len() - text.trim_start().len()..text.trim_end().len();
        Judgement { faults, answer: Some(answer), is_understood: true, ..Judgement::default() }
    }

    fn has_a_tie_to_break(&self, index: usize) -> bool {
        index % 10 == 7
    }

    fn reproduce(&self, index: usize, command: &str) -> String {
        format!("echo {index} | {command}")
    }
}

pub fn run(ending: Ending, stdout: &str, stderr: &str) -> Run {
    Run { ending, stdout: stdout.into(), stderr: stderr.into() }
}

pub fn prints(stdout: &str) -> Run {
    run(Ending::Exited(0), stdout, "")
}
