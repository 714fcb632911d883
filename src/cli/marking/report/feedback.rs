//! The report on one program: an example of each cause, the passes by rule, and the mark.
//!
//! It fits on about one screen, however many cases failed.

use anyhow::Result;

use super::{Report, look, try_line};
use crate::{
    cli::{
        cause::{CRASH, Cause, by_frequency, expected_and_actual},
        marking::{
            exam::{Exam, Reader},
            hand_in::Program,
            running::{Marks, Stop, Tally},
            system::{paths::shown, private_paths::PrivatePaths},
        },
        output, style,
    },
    text::{count, printable},
};

/// The report on a single program, on stdout.
pub struct Screen<'a> {
    pub exam: &'a dyn Exam,
}

impl Report for Screen<'_> {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        // The error is already on stderr, and there is nothing to add to it.
        if never_started(marks) {
            return Ok(());
        }
        output::print_styled(&feedback(program, marks, self.exam, Reader::User))
    }
}

/// The whole report, with styles.
pub fn feedback(program: &Program, marks: &Marks<'_>, exam: &dyn Exam, reader: Reader) -> String {
    let mut paragraphs = Vec::new();
    if let Some(Stop::CannotRun { error, hint }) = &marks.stop {
        let mut text = format!("It could not be run: {}{hint}\n", without_home(error, program));
        if let Some(build) = try_line::for_build(program, reader) {
            text += &format!("  try       {build}\n");
        }
        paragraphs.push(text);
    }
    let sole_reason = marks.sole_reason();
    let mut causes = marks.causes();
    if sole_reason.is_some() {
        causes.truncate(1);
    }
    for (cause, _) in causes {
        paragraphs.push(describe_cause(cause, "case", program, marks, exam, reader));
    }
    if !never_started(marks) {
        paragraphs.extend([passes_by_rule(marks), notes(marks)]);
    }
    if let Some(reason) = sole_reason
        && marks.constant_error().is_none()
    {
        paragraphs.push(format!("Every failure has one reason: it {reason}.\n"));
    }
    for reason in look::reasons(program, marks) {
        paragraphs.push(format!("A person must look: {reason}.\n"));
    }
    paragraphs.extend(exam.advice(&marks.causes()).map(str::to_owned));
    // The verdict comes last, where it cannot scroll away.
    paragraphs.push(summary(program, marks, reader));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n")
}

/// `text` without the path that leads to the student's folder.
fn without_home(text: &str, program: &Program) -> String {
    let text = PrivatePaths::new(program.home()).remove_from(text.as_bytes());
    String::from_utf8_lossy(&text).into_owned()
}

fn never_started(marks: &Marks<'_>) -> bool {
    marks.error().is_some() && marks.outcomes().next().is_none()
}

/// A cause, how many cases have it, and one of them. `noun` is what a case is called.
pub fn describe_cause(
    cause: Cause,
    noun: &str,
    program: &Program,
    marks: &Marks<'_>,
    exam: &dyn Exam,
    reader: Reader,
) -> String {
    let mut text = cause.heading(&count(marks.failures_by(cause).count(), noun));
    let Some((index, outcome)) = marks.example(cause) else { return text };
    if cause == marks.paper.not_best {
        text += &format!("  missed    {}\n", rules_missed(marks).join(",\n            "));
    }
    text += &format!("  try       {}\n", try_line::for_case(program, exam, index, reader));
    let expected = &marks.paper.cases[index].expected;
    let expected = &expected[outcome.expected_part.clone().unwrap_or(0..expected.len())];
    let mut actual = outcome.actual();
    if reader == Reader::Student {
        actual = without_home(&actual, program);
    }
    text += &expected_and_actual(expected, &actual);
    // After a crash, or with no answer to look at, stderr is the best clue.
    if let Some(line) = &outcome.stderr
        && (cause == CRASH || outcome.answer.is_none())
    {
        text += &format!("  stderr    {}\n", printable(line));
    }
    for fault in outcome.faults.iter().filter(|fault| fault.cause == cause) {
        text += &format!("  why       {}\n", fault.detail);
    }
    if cause == CRASH
        && let Some(site) = &marks.crash_site
    {
        text += &format!("  where     {}: {}\n  code      {}\n", site.place, site.error, site.code);
    }
    text
}

/// The rules of the cases in which a better answer was missed, most often first, four to a line.
fn rules_missed(marks: &Marks<'_>) -> Vec<String> {
    let paper = marks.paper;
    let rules = marks.failures_by(paper.not_best).filter_map(|(index, _)| paper.cases[index].rule);
    let cell = |(rule, cases): (usize, usize)| format!("{} ({cases})", paper.rules[rule].0);
    let cells: Vec<_> = by_frequency(rules).into_iter().map(cell).collect();
    cells.chunks(4).map(|line| line.join(", ")).collect()
}

fn passes_by_rule(marks: &Marks<'_>) -> String {
    let cell = |(name, tally): (&str, Tally)| {
        let passes = format!("{:>3}/{:<3}", tally.passed, tally.passed + tally.failed);
        let passes = if tally.failed > 0 { style::verdict(false, passes) } else { passes };
        format!("  {name:<10} {passes}")
    };
    let cells: Vec<_> = marks.rules().filter(|(_, tally)| tally.total() > 0).map(cell).collect();
    if cells.is_empty() {
        return String::new();
    }
    let rows: String =
        cells.chunks(4).map(|row| row.concat().trim_end().to_owned() + "\n").collect();
    let which = if marks.valid().not_run > 0 { " of those run" } else { "" };
    format!("Passed{which}, by {}:\n{rows}", marks.paper.grouped_by)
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
    if marks.is_lenient
        && let Some((_, slip)) = marks.outcomes().find(|(_, outcome)| outcome.format_only)
    {
        let cases = count(marks.count(|outcome| outcome.format_only), "case");
        text += &format!("Note: {cases} passed in spite of the format. In the first, ");
        text += &format!("{}.\n", slip.faults[0].detail.trim_end_matches('.'));
    }
    let cut_short = marks.count(|outcome| outcome.is_cut_short);
    if cut_short > 0 {
        text += &format!(
            "Note: after many hangs the time limit was cut, and {} timed out at the shorter limit.\n\
             A sample of them was run again at the full limit, and none finished.\n",
            count(cut_short, "case")
        );
    }
    text + match marks.stop {
        Some(Stop::Timeouts) => {
            "Stopped after too many timeouts; see --timeout and --max-timeouts.\n"
        }
        Some(Stop::NeverFinished(_)) => "Stopped, as it did not finish a case of any rule.\n",
        Some(Stop::CannotRun { .. }) => "Stopped, as the program could no longer be started.\n",
        Some(Stop::Interrupted) | None => "",
    }
}

fn summary(program: &Program, marks: &Marks<'_>, reader: Reader) -> String {
    let line = |label: &str, text: String| format!("  {label:<15} {text}\n");
    let mut text = String::new();
    // The user knows which file they named, unless they named a folder.
    if let Some(file) = program.file_from_home()
        && (program.folder.is_some() || reader == Reader::Student)
    {
        text += &line("file", shown(file));
    }
    for (label, tally) in
        [(marks.paper.valid_cases, marks.valid()), ("invalid inputs", marks.invalid())]
    {
        if tally.total() > 0 && !never_started(marks) {
            text += &line(label, describe_tally(tally));
        }
    }
    let mark = match marks.mark() {
        Some(percent) => {
            let rules = count(marks.rules_correct(), "rule");
            let caveat = if look::is_needed(program, marks) { "; a person must look" } else { "" };
            format!("{percent:.2}%, with {rules} wholly correct{caveat}")
        }
        None if never_started(marks) => "none, as it was not run; a person must look".to_owned(),
        None => "none, as not every case was run; a person must look".to_owned(),
    };
    let title = match reader {
        Reader::User => &program.label,
        Reader::Student => &program.name,
    };
    text + &line("mark", mark) + &format!("{}: {}\n", style::bold(title), verdict(marks))
}

fn describe_tally(tally: Tally) -> String {
    let mut text = format!("{:>4} of {} passed", tally.passed, tally.total());
    for (cases, what) in [(tally.failed, "failed"), (tally.not_run, "not run")] {
        if cases > 0 {
            text += &format!(", {cases} {what}");
        }
    }
    text
}

pub fn verdict(marks: &Marks<'_>) -> String {
    if marks.is_perfect() {
        style::verdict(true, "PASS")
    } else if marks.stop == Some(Stop::Interrupted) && marks.failures().next().is_none() {
        "unfinished".to_owned()
    } else {
        style::verdict(false, "FAIL")
    }
}
