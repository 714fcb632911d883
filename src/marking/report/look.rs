//! Decides whether a person must look at a program before its mark is handed out, and why.

use crate::{
    marking::{
        cause,
        exam::Audience,
        hand_in::{Program, lack_at_run_time, list},
        running::{Marks, Outcome, Overrun, Stop},
    },
    text::{quoted, shown},
};

/// Under this mark, a program has shown next to nothing of what it can do.
const NEAR_ZERO: f64 = 10.0;

const STRAY: &str = "it lies in a download, but its name does not say whose it is: move its \
    student's or group's files to a folder outside the download, give them back their own names, \
    and mark that folder";

pub fn is_needed(program: &Program, marks: &Marks<'_>) -> bool {
    !why(program, marks).is_empty()
}

/// Every reason to look, in one line. It is empty if the mark can be trusted.
pub fn why(program: &Program, marks: &Marks<'_>) -> String {
    let not_run = match &marks.stop {
        Some(Stop::CannotRun { error, .. }) => Some(format!("it cannot run: {error}")),
        Some(Stop::Interrupted) => Some("its marking was interrupted".to_owned()),
        Some(Stop::Timeouts) => Some("it was given up after too many timeouts".to_owned()),
        Some(Stop::NeverFinished(_)) | None => None,
    };
    Vec::from_iter(not_run.into_iter().chain(reasons(program, marks, Audience::User))).join("; ")
}

/// The reasons to look that `audience` may read, without an error or an interruption, which every
/// report shows anyway.
pub fn reasons(program: &Program, marks: &Marks<'_>, audience: Audience) -> Vec<String> {
    match audience {
        Audience::User => [for_everyone(program, marks), for_the_tutor(program)].concat(),
        Audience::Student => for_everyone(program, marks),
    }
}

/// Doubts about whose work it is. They are for the tutor to decide, and stay out of feedback.
fn for_the_tutor(program: &Program) -> Vec<String> {
    let mut reasons = Vec::new();
    if program.is_stray {
        reasons.push(STRAY.to_owned());
    }
    reasons
}

/// The reasons that lie in the work itself, which its author can act on.
fn for_everyone(program: &Program, marks: &Marks<'_>) -> Vec<String> {
    let mut reasons = Vec::from_iter(
        [refusals(marks), unread_files(marks), two_answers(marks), about_failures(marks)]
            .into_iter()
            .flatten(),
    );
    let Some(file) = program.file_from_home().map(shown) else { return reasons };

    let helpers = marks.recipe.iter().flat_map(|recipe| &recipe.helpers);
    let helpers = Vec::from_iter(helpers.filter_map(|helper| program.seen_from_home(helper)));
    if !helpers.is_empty() {
        reasons
            .push(format!("{file} needs {}, and the assignment asks for one file", list(&helpers)));
    }
    let mut complaints = marks.failures().filter_map(|(_, outcome)| outcome.stderr.as_deref());
    reasons.extend(complaints.find_map(|stderr| lack_at_run_time(program, stderr)));
    let rivals = program.rivals.iter().filter(|rival| !helpers.contains(&rival.as_path()));
    let rivals = Vec::from_iter(rivals);
    let is_surely_the_work = marks.is_perfect() && program.has_name_of(marks.paper.assignment);
    if !rivals.is_empty() && !is_surely_the_work {
        let done = if marks.mark().is_some() { "marked" } else { "tried" };
        reasons.push(format!("{file} was {done}, but the folder also holds {}", list(&rivals)));
    }
    reasons
}

/// The reason to look, if the failures may be confinement's doing.
fn refusals(marks: &Marks<'_>) -> Option<String> {
    let things = marks.refusals.join(", ");
    (!things.is_empty())
        .then(|| format!("it may have failed only because confinement refuses {things}"))
}

/// The reason to look, if the program may have been unable to open the files that the cases name.
pub fn unread_files(marks: &Marks<'_>) -> Option<String> {
    let mut outputs = marks.outcomes().map(|(index, outcome)| {
        let expected = marks.paper.cases[index].expected.as_bytes();
        let answer = outcome.answer.as_deref().unwrap_or(&outcome.shown_bytes);
        (index, if outcome.faults.is_empty() { expected } else { answer })
    });
    marks.failures().next()?;
    marks.exam.doubt_about_files(&mut outputs).map(str::to_owned)
}

/// The reason to look, if the mark depends on chance.
pub fn two_answers(marks: &Marks<'_>) -> Option<String> {
    let variation = marks.variation.as_ref()?;
    let describe = |outcome: &Outcome| {
        let causes = Vec::from_iter(outcome.causes().map(|cause| cause.name)).join(", ");
        match &outcome.answer {
            _ if causes.is_empty() => "the right answer".to_owned(),
            Some(answer) => format!("{} ({causes})", quoted(answer)),
            None => format!("no answer ({causes})"),
        }
    };
    Some(format!(
        "its answer differs between runs: {} got {}, and then {}",
        quoted(marks.exam.input_in_brief(variation.index)),
        describe(marks.outcome(variation.index)?),
        describe(&variation.second)
    ))
}

/// The reason to look, if one small change may put nearly every failure right.
pub fn about_failures(marks: &Marks<'_>) -> Option<String> {
    if let Some(Stop::NeverFinished(overrun)) = marks.stop {
        return Some(never_finished(overrun, marks));
    }
    let percent = marks.mark()?;
    if let Some(error) = marks.constant_error() {
        return Some(format!("it always ends with the error \"{error}\""));
    }
    let is_mechanical = |cause| cause::PROCESS.contains(cause) || cause::FORMAT.contains(cause);
    let causes = marks.causes();
    let &(cause, cases) = causes.iter().find(|(cause, _)| is_mechanical(cause))?;
    let failed = marks.all().failed;
    let (is_near_zero, explains_most) = (percent < NEAR_ZERO, 2 * cases > failed);
    if !(is_near_zero && explains_most) {
        return None;
    }
    let fault = marks.example(cause)?.1.fault(cause)?;
    let habit = fault.habit.clone().or_else(|| marks.sole_reason());
    let what = habit.map_or(fault.detail.clone(), |habit| format!("it {habit}"));
    let share = if cases == failed { "every failure is" } else { "most failures are" };
    Some(format!("the mark is under {NEAR_ZERO}%, and {share} {}: {what}", cause.name))
}

fn never_finished(overrun: Overrun, marks: &Marks<'_>) -> String {
    let how = match marks.failures().next() {
        Some((_, first)) if overrun != Overrun::Time => &first.faults[0].detail,
        _ => "it may loop, or be waiting for more input",
    };
    format!("it finished none of the {} tried: {how}", marks.paper.valid_cases)
}
