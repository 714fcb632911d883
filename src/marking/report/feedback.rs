//! The report on one program: an example of each cause, the passes by rule, and the mark.
//!
//! It fits on about one screen, however many cases failed.

use super::{
    examples::{Examples, line, without_home},
    look,
    try_line::TryLines,
};
use crate::{
    marking::{
        exam::{Audience, Paper},
        hand_in::Program,
        running::{Marks, Outcome, Stop, Tally},
    },
    text::{count, shown, style},
};

const WHAT_CONFINEMENT_IS: &str = "Confinement keeps a program away from the rest of the machine \
    while it is marked, so do without what it refuses, and keep any files in $TMPDIR or the \
    current folder.\n";

/// The whole report, with styles.
pub fn feedback(program: &Program, marks: &Marks<'_>, audience: Audience) -> String {
    let mut paragraphs = vec![why_it_cannot_run(program, marks, audience)];
    let sole_reason = marks.sole_reason();
    let mut examples = Examples::new(program, marks, audience);
    for (cause, _) in marks.distinct_causes() {
        paragraphs.push(examples.describe(cause, "case"));
    }
    if !never_started(marks) {
        paragraphs.extend([warnings(program, marks, audience), passes_by_rule(marks)]);
        paragraphs.push(notes(marks, audience));
    }
    if let Some(reason) = sole_reason
        && look::about_failures(marks).is_none()
    {
        paragraphs.push(format!("Every failure has one reason: it {reason}.\n"));
    }
    for reason in look::reasons(program, marks, audience) {
        paragraphs.push(match audience {
            Audience::User => format!("A person must look: {reason}.\n"),
            Audience::Student => format!("Note: {}.\n", without_home(&reason, program)),
        });
    }
    if !marks.refusals.is_empty() {
        paragraphs.push(WHAT_CONFINEMENT_IS.to_owned());
    }
    // The verdict comes last, where it cannot scroll away.
    paragraphs.push(summary(program, marks, audience));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n")
}

pub fn never_started(marks: &Marks<'_>) -> bool {
    marks.error().is_some() && marks.outcomes().next().is_none()
}

fn why_it_cannot_run(program: &Program, marks: &Marks<'_>, audience: Audience) -> String {
    let Some(Stop::CannotRun { error, hint }) = &marks.stop else { return String::new() };
    // A hint says how to change the marking, which only the tutor can do.
    let hint = if audience == Audience::User { hint } else { "" };
    let mut text = format!("It could not be run: {}{hint}\n", without_home(error, program));
    for error in marks.build_errors.iter().skip(1) {
        text += &line("and", &without_home(error, program));
    }
    text.extend(
        TryLines::new(program, marks, audience).for_build().map(|build| line("try", &build)),
    );
    text
}

fn warnings(program: &Program, marks: &Marks<'_>, audience: Audience) -> String {
    if marks.warnings.is_empty() {
        return String::new();
    }
    let lines: String = marks.warnings.iter().map(|warning| format!("  {warning}\n")).collect();
    let lines = if audience == Audience::Student { without_home(&lines, program) } else { lines };
    format!("The compiler's warnings cost no marks, and may explain the failures:\n{lines}")
}

fn passes_by_rule(marks: &Marks<'_>) -> String {
    let cell = |(name, tally): (&str, Tally)| {
        let passes = format!("{:>3}/{:<3}", tally.passed, tally.passed + tally.failed);
        let passes = if tally.failed > 0 { style::verdict(false, passes) } else { passes };
        format!("  {name:<10} {passes}")
    };
    let cells: Vec<_> = marks.rules().filter(|(_, tally)| tally.total() > 0).map(cell).collect();
    // With no pass at all, the grid says nothing, unless it shows how far the marking got.
    let is_all_zeros = marks.valid().passed == 0 && marks.stop != Some(Stop::Interrupted);
    if cells.is_empty() || is_all_zeros {
        return String::new();
    }
    let rows: String =
        cells.chunks(4).map(|row| row.concat().trim_end().to_owned() + "\n").collect();
    let which = if marks.valid().not_run > 0 { " of those run" } else { "" };
    format!("Passed{which}, by {}:\n{rows}", marks.paper.grouped_by)
}

fn notes(marks: &Marks<'_>, audience: Audience) -> String {
    let mut text = String::new();
    // Stderr and exit statuses are clues to a failure, and of no use if nothing failed or the
    // reason is known.
    if !marks.is_perfect() && marks.sole_reason().is_none() {
        for (cases, what) in [
            (marks.count(|outcome| outcome.stderr.is_some()), "wrote to stderr"),
            (marks.count(|outcome| outcome.nonzero_exit), "had a non-zero exit status"),
        ] {
            if cases > 0 {
                text +=
                    &format!("Note: {} {what}; that alone does not fail.\n", count(cases, "case"));
            }
        }
    }
    if let Some((_, slip)) = marks.outcomes().find(|(_, outcome)| outcome.is_format_only()) {
        let cases = count(marks.count(Outcome::is_format_only), "case");
        text += &if marks.is_lenient {
            let first = slip.faults[0].detail.trim_end_matches('.');
            format!("Note: {cases} passed in spite of the format. In the first, {first}.\n")
        } else if audience == Audience::Student {
            format!("Note: in {cases}, only the format is wrong.\n")
        } else {
            format!("Note: --lenient would pass {cases}, where only the format is wrong.\n")
        };
    }
    text + match (&marks.stop, audience) {
        (Some(Stop::Timeouts), Audience::User) => {
            "Stopped after too many timeouts; see --timeout and --max-timeouts.\n"
        }
        (Some(Stop::Timeouts), Audience::Student) => "Stopped after too many timeouts.\n",
        (Some(Stop::CannotRun { .. }), _) => {
            "Stopped, as the program could no longer be started.\n"
        }
        (Some(Stop::NeverFinished(_) | Stop::Interrupted) | None, _) => "",
    }
}

/// What to say beside a mark if the options leave cases out: "on only 12 of the 3036 cases".
pub fn only_some_cases(paper: &Paper) -> Option<String> {
    let (selected, all) = (paper.cases.len(), paper.all_cases);
    (selected < all).then(|| format!("on only {selected} of the {all} cases"))
}

fn summary(program: &Program, marks: &Marks<'_>, audience: Audience) -> String {
    let line = |label: &str, text: String| format!("  {label:<15} {text}\n");
    let mut text = String::new();
    // The user knows which file they named, unless they named a folder.
    let knows_the_file = audience == Audience::User && program.folder.is_none();
    if let Some(file) = program.file_from_home()
        && !knows_the_file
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
            let rules = match marks.rules_applied() {
                Some(applied) => {
                    format!("{} applied and {}", count(applied, "rule"), marks.rules_correct())
                }
                None => count(marks.rules_correct(), "rule"),
            };
            let mut mark = format!("{percent:.2}%, with {rules} wholly correct");
            mark.extend(only_some_cases(marks.paper).map(|cases| format!(" ({cases})")));
            mark
        }
        None if never_started(marks) => "none, as it was not run".to_owned(),
        None => "none, as not every case was run".to_owned(),
    };
    let mark = match audience {
        _ if !look::is_needed(program, marks) => mark,
        Audience::User => mark + "; a person must look",
        Audience::Student => mark + "; your tutor will decide",
    };
    let title = match audience {
        Audience::User => &program.label,
        Audience::Student => &program.name,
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
