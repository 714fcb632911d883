//! The report on one program: one screen, however many cases failed.

use anyhow::Result;

use super::Report;
use crate::{
    cli::{
        cause::{CRASH, Cause, by_frequency, expected_and_actual},
        marking::{Exam, Marks, Program, Stop, marks::Tally},
        output, style,
    },
    text::{count, printable, quoted_start},
};

pub struct Screen<'a> {
    pub exam: &'a dyn Exam,
}

impl Report for Screen<'_> {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        if marks.finished().next().is_none() && marks.error().is_some() {
            return Ok(());
        }
        let gist = marks.gist();
        let causes = marks.causes().into_iter().take(if gist.is_some() { 1 } else { usize::MAX });
        let mut parts: Vec<_> = causes
            .map(|(cause, _)| describe_cause(cause, "case", program, marks, self.exam))
            .collect();
        parts.extend([rules(marks), notes(marks)]);
        parts.extend(gist.map(|gist| format!("Every failure has one reason: it {gist}.\n")));

        // The verdict comes last, where it cannot scroll away.
        let (percent, correct) = (marks.percent(), count(marks.rules_correct(), "rule"));
        parts.push(format!(
            "{}{}  {:<15} {percent:.2}%, with {correct} wholly correct\n{}: {}\n",
            total(marks.paper.valid_cases, marks.valid()),
            total("invalid inputs", marks.invalid()),
            "mark",
            style::bold(&program.name),
            verdict(marks)
        ));
        parts.retain(|part| !part.is_empty());
        output::print_styled(&parts.join("\n"))
    }
}

fn rules(marks: &Marks<'_>) -> String {
    let cell = |(name, tally): (&str, Tally)| {
        let passes = format!("{:>3}/{:<3}", tally.passed, tally.passed + tally.failed);
        let passes = if tally.failed > 0 { style::verdict(false, passes) } else { passes };
        format!("  {name:<10} {passes}")
    };
    let cells: Vec<_> = marks.rules().filter(|(_, tally)| tally.total() > 0).map(cell).collect();
    let rows: String =
        cells.chunks(4).map(|row| row.concat().trim_end().to_owned() + "\n").collect();
    let which = if marks.valid().not_run > 0 { " of those run" } else { "" };
    if rows.is_empty() {
        rows
    } else {
        format!("Passed{which}, by {}:\n{rows}", marks.paper.rule_is)
    }
}

/// A cause, how many cases have it, and one of them. `noun` is what a case is called.
pub fn describe_cause(
    cause: Cause,
    noun: &str,
    program: &Program,
    marks: &Marks<'_>,
    exam: &dyn Exam,
) -> String {
    let paper = marks.paper;
    let cases: Vec<_> = marks.failures().filter(|(_, outcome)| outcome.has(cause)).collect();
    let rules: Vec<_> = cases.iter().filter_map(|&(index, _)| paper.cases[index].rule).collect();
    let mut text = cause.heading(&count(cases.len(), noun));
    // The best example is of the commoner kind of input, and has the fewest other faults.
    let on_valid = 2 * rules.len() >= cases.len();
    let Some((index, outcome)) = cases.into_iter().min_by_key(|&(index, outcome)| {
        (paper.cases[index].rule.is_some() != on_valid, outcome.faults.len())
    }) else {
        return text;
    };
    if cause == paper.not_best {
        let missed = by_frequency(rules).into_iter();
        let missed = missed.map(|(rule, cases)| format!("{} ({cases})", paper.rules[rule].0));
        let rows: Vec<_> = Vec::from_iter(missed).chunks(4).map(|row| row.join(", ")).collect();
        text += &format!("  missed    {}\n", rows.join(",\n            "));
    }
    let (build, command) = program.in_shell();
    text += &format!("  try       {build}{}\n", exam.reproduce(index, &command));
    let actual = quoted_start(&outcome.printed, outcome.printed_length - outcome.printed_from);
    text += &expected_and_actual(
        &paper.cases[index].expected[outcome.agreed..],
        &match outcome.printed_from - outcome.agreed {
            0 => actual,
            skipped => format!("{}, then {actual}", count(skipped, "byte")),
        },
    );
    // With no answer to look at, stderr is the best clue.
    if let Some(line) =
        outcome.stderr.as_ref().filter(|_| cause == CRASH || outcome.answer.is_none())
    {
        text += &format!("  stderr    {}\n", printable(line));
    }
    let faults = outcome.faults.iter().filter(|fault| fault.cause == cause);
    text.extend(faults.map(|fault| format!("  why       {}\n", fault.detail)));
    text
}

pub fn verdict(marks: &Marks<'_>) -> String {
    match marks.stop {
        _ if marks.is_perfect() => style::verdict(true, "PASS"),
        Some(Stop::Interrupted) if marks.failures().next().is_none() => "unfinished".to_owned(),
        _ => style::verdict(false, "FAIL"),
    }
}

fn total(label: &str, tally: Tally) -> String {
    if tally.total() == 0 {
        return String::new();
    }
    let mut text = format!("  {label:<15} {:>4} of {} passed", tally.passed, tally.total());
    for (cases, what) in [(tally.failed, "failed"), (tally.not_run, "not run")] {
        if cases > 0 {
            text += &format!(", {cases} {what}");
        }
    }
    text + "\n"
}

fn notes(marks: &Marks<'_>) -> String {
    let mut text = String::new();
    for (cases, what) in [
        (marks.count(|outcome| outcome.stderr.is_some()), "wrote to stderr"),
        (marks.count(|outcome| outcome.nonzero_exit), "had a non-zero exit status"),
    ] {
        if cases > 0 {
            text += &format!("Note: {} {what}; that alone does not fail.\n", count(cases, "case"));
        }
    }
    text + match marks.stop {
        Some(Stop::Timeouts) => {
            "Stopped after too many timeouts; see --timeout and --max-timeouts.\n"
        }
        Some(Stop::CannotRun { .. }) => "Stopped, as the program could no longer be started.\n",
        Some(Stop::Interrupted) | None => "",
    }
}
