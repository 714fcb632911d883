//! The report on one program: one screen, however many cases failed.

use std::collections::BTreeMap;

use anyhow::Result;

use super::{Program, Report};
use crate::{
    cli::{
        output, style,
        yumyum::{
            diagnosis::Cause,
            faults::{cause_heading, expected_and_actual},
            marking::{Marks, Stop, Tally},
            naming::Naming,
        },
    },
    text::{count, printable, quoted_start},
};

pub struct Screen<'a> {
    pub naming: &'a Naming,
}

impl Report for Screen<'_> {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        if marks.finished().next().is_none() && marks.error().is_some() {
            return Ok(());
        }
        let mut text = format!("{}: {}\n", style::bold(&program.name), verdict(marks));
        text += &total("hands", marks.hands());
        text += &total("invalid inputs", marks.invalid());
        text += &self.rules(marks);
        for (cause, cases) in marks.causes() {
            text += &format!("\n{}", cause_heading(cause, &count(cases, "case")));
            text += &self.example(program, marks, cause);
        }
        text += &notes(marks);
        output::print_styled(&text)
    }
}

impl Screen<'_> {
    fn rules(&self, marks: &Marks<'_>) -> String {
        let cell = |(rule, tally): (_, Tally)| {
            let passes = format!("{:>3}/{:<3}", tally.passed, tally.passed + tally.failed);
            let passes = if tally.failed > 0 { style::verdict(false, passes) } else { passes };
            format!("  {:<10} {passes}", self.naming.name(rule))
        };
        let cells: Vec<_> = marks.rules().map(cell).collect();
        let rows: String =
            cells.chunks(4).map(|row| row.concat().trim_end().to_owned() + "\n").collect();
        if rows.is_empty() {
            rows
        } else {
            let which = if marks.hands().not_run > 0 { " of those run" } else { "" };
            format!("\nPassed{which}, by the rule that wins the hand:\n{rows}")
        }
    }

    fn example(&self, program: &Program, marks: &Marks<'_>, cause: Cause) -> String {
        let with_cause: Vec<_> = marks
            .failures()
            .filter_map(|(case, outcome)| Some((case, outcome, outcome.fault(cause)?)))
            .collect();
        let hands: Vec<_> = with_cause.iter().filter_map(|(case, ..)| case.hand).collect();
        // The best example is of the commoner kind of input, and has the fewest other faults.
        let on_hands = 2 * hands.len() >= with_cause.len();
        let Some((case, outcome, fault)) =
            with_cause.into_iter().min_by_key(|(case, outcome, _)| {
                (case.hand.is_some() != on_hands, outcome.faults.len())
            })
        else {
            return String::new();
        };
        let mut text = String::new();
        if cause == Cause::NotBest {
            let mut missed = BTreeMap::new();
            for hand in hands {
                *missed.entry(hand.answer().rule()).or_insert(0) += 1;
            }
            let missed =
                missed.iter().map(|(&rule, hands)| format!("{} ({hands})", self.naming.name(rule)));
            let rows: Vec<_> = Vec::from_iter(missed).chunks(4).map(|row| row.join(", ")).collect();
            text += &format!("  missed    {}\n", rows.join(",\n            "));
        }
        let expected = format!("{}\n", self.naming.expected(case.hand));
        text += &format!("  try       {}\n", program.reproduce(case));
        let actual = quoted_start(&outcome.printed, outcome.printed_length - outcome.printed_from);
        text += &expected_and_actual(
            &expected,
            &match outcome.printed_from {
                0 => actual,
                skipped => format!("{}, then {actual}", count(skipped, "byte")),
            },
        );
        // With no answer to look at, stderr is the best clue.
        if let (Cause::Crash | Cause::NoOutput, Some(line)) = (cause, &outcome.stderr) {
            text += &format!("  stderr    {}\n", printable(line));
        }
        text + &format!("  why       {}\n", fault.detail)
    }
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
        (marks.wrote_stderr(), "wrote to stderr"),
        (marks.nonzero_exits(), "had a non-zero exit status"),
    ] {
        if cases > 0 {
            text += &format!("Note: {} {what}; that alone does not fail.\n", count(cases, "case"));
        }
    }
    text += match marks.stop {
        Some(Stop::Timeouts) => {
            "Stopped after too many timeouts; see --timeout and --max-timeouts.\n"
        }
        Some(Stop::CannotRun(_)) => "Stopped, as the program could no longer be started.\n",
        Some(Stop::Interrupted) | None => "",
    };
    if text.is_empty() { text } else { format!("\n{text}") }
}
