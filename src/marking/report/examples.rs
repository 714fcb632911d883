//! The part of a report that shows each cause of failure by an example.

use super::try_line::TryLines;
use crate::{
    marking::{
        cause::{self, CRASH, Cause, OUTPUT_FLOOD, TIMEOUT, by_frequency, expected_and_actual},
        exam::Audience,
        hand_in::Program,
        private_paths::PrivatePaths,
        running::{Marks, Outcome},
    },
    text::{count, printable},
};

/// Describes one program's causes in turn, without repeating what it has already shown.
pub struct Examples<'a> {
    program: &'a Program,
    marks: &'a Marks<'a>,
    audience: Audience,
    try_lines: TryLines<'a>,
    /// The index of each case shown so far, and the cause that it was shown under.
    shown: Vec<(usize, Cause)>,
}

impl<'a> Examples<'a> {
    pub const fn new(program: &'a Program, marks: &'a Marks<'a>, audience: Audience) -> Self {
        let try_lines = TryLines::new(program, marks, audience);
        Self { program, marks, audience, try_lines, shown: Vec::new() }
    }

    /// A cause, how many cases have it, and one or two of them. `noun` is what a case is called.
    pub fn describe(&mut self, cause: Cause, noun: &str) -> String {
        let marks = self.marks;
        let mut text = cause.heading(&count(marks.failures_by(cause).count(), noun));
        let Some((index, first)) = marks.example(cause) else { return text };
        if cause == marks.paper.not_best {
            text += &line("missed", &rules_missed(marks).join(",\n            "));
        }
        text += &self.example(cause, index, first);
        if cause == CRASH
            && let Some(site) = &marks.crash_site
        {
            text += &line("where", &format!("{}: {}", site.place, site.error));
            text += &line("code", &site.code);
        }
        // Valid and invalid inputs take different paths through a program. So these are two bugs,
        // unless they are one slip of format, or the program seldom does anything else.
        if let Some((index, other)) = marks.example_among(cause, !marks.is_valid(index)) {
            let is_of_format = cause::FORMAT.contains(&cause);
            let fail_alike = why(first, cause) == why(other, cause);
            let is_same_bug = fail_alike && (is_of_format || marks.is_usual(cause));
            if !is_same_bug && marks.sole_reason().is_none() {
                let kind =
                    if marks.is_valid(index) { marks.paper.valid_cases } else { "invalid inputs" };
                text += &format!("  and among the {kind}:\n{}", self.example(cause, index, other));
            }
        }
        text.extend(self.hints(cause).into_iter().map(|hint| line("hint", hint)));
        text
    }

    fn example(&mut self, cause: Cause, index: usize, outcome: &Outcome) -> String {
        let why = line("why", why(outcome, cause));
        if let Some((_, earlier)) = self.shown.iter().find(|&&(shown, _)| shown == index) {
            return line("case", &format!("as shown under {}", earlier.name)) + &why;
        }
        self.shown.push((index, cause));
        let mut text = line("try", &self.try_lines.for_case(index));
        let expected = match outcome.expected_part.clone() {
            Some(part) => self.marks.paper.cases[index].expected[part].to_owned(),
            None => self.marks.exam.judged_part(index),
        };
        let mut actual = outcome.actual();
        if self.audience == Audience::Student {
            actual = without_home(&actual, self.program);
        }
        text += &expected_and_actual(&expected, &actual);
        // After a crash, or with no answer to look at, stderr is the best clue.
        if let Some(last) = &outcome.stderr
            && (outcome.has(CRASH) || outcome.answer.is_none())
        {
            text += &line("stderr", &printable(last));
        }
        text + &why
    }

    /// What may lie behind a cause, where the output gives no clue.
    fn hints(&self, cause: Cause) -> Vec<&'static str> {
        let mut hints = Vec::new();
        let mut failures = self.marks.failures_by(cause);
        if cause == OUTPUT_FLOOD {
            hints.push("look for a loop that never ends, and send any debugging to stderr");
        } else if cause == TIMEOUT {
            let hangs_on_invalid = self.marks.example_among(cause, false).is_some();
            if hangs_on_invalid || self.marks.is_usual(TIMEOUT) {
                hints
                    .push("it may be waiting for more input: once the input is used up, every read gives EOF");
            }
            if failures.any(|(_, outcome)| outcome.answer.is_none()) {
                hints.push("when a program is stopped, its output is lost unless it was flushed");
            }
        }
        hints
    }
}

/// `text` without the path that leads to the student's folder.
pub fn without_home(text: &str, program: &Program) -> String {
    let text = PrivatePaths::new(program.home()).remove_from(text.as_bytes());
    String::from_utf8_lossy(&text).into_owned()
}

pub fn line(label: &str, text: &str) -> String {
    format!("  {label:<9} {text}\n")
}

fn why(outcome: &Outcome, cause: Cause) -> &str {
    outcome.fault(cause).map_or("", |fault| &fault.detail)
}

/// The rules of the cases in which a better answer was missed, most often first, four to a line.
fn rules_missed(marks: &Marks<'_>) -> Vec<String> {
    let paper = marks.paper;
    let rules = marks.failures_by(paper.not_best).filter_map(|(index, _)| paper.cases[index].rule);
    let cell = |(rule, cases): (usize, usize)| format!("{} ({cases})", paper.rules[rule].0);
    let cells: Vec<_> = by_frequency(rules).into_iter().map(cell).collect();
    cells.chunks(4).map(|line| line.join(", ")).collect()
}
