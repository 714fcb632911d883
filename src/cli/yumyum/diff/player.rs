//! Runs a reference player on every hand, compares its answers with ours, and can save them.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::findings::{Findings, agree, describe_row};
use crate::{
    cli::{
        self, Status,
        check::{Interrupt, LimitOptions, Marker},
        output, style,
    },
    exams::yumyum::{
        diagnosis::{AnswerKey, cause::REJECTED_VALID},
        exam::{ASSIGNMENT, YumYumExam},
    },
    marking::{
        Audience, Marks, Outcome, Program, Stop,
        cause::MALFORMED,
        is_program,
        report::{Examples, look},
    },
    replace::Destination,
    text::{printable, shown},
    yumyum::Hand,
};

const USE_RUN: &str = "to compare a program's answers, put --run before its command";

#[derive(clap::Args)]
#[group(id = "player")]
pub struct PlayerOptions {
    /// Run this command as the player; it takes the rest of the line
    #[arg(long, value_name = "COMMAND", num_args = 1.., allow_hyphen_values = true)]
    run: Vec<OsString>,
    /// List every hand on which the player differs, as is always done for a table
    #[arg(long)]
    all: bool,
    /// Write the player's answers to this file, as `yumyum table` would
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The rest of a command that was typed without --run. It is taken only to explain that.
    #[arg(hide = true)]
    stray_words: Vec<OsString>,
    #[command(flatten)]
    limits: LimitOptions,
}

impl PlayerOptions {
    /// The player to run, or `None` if `file` is a table.
    pub fn program(&self, file: &Path) -> Result<Option<Program>> {
        ensure!(self.stray_words.is_empty(), "diff takes one file; {USE_RUN}");
        let real = |path: &Path| path.canonicalize().ok();
        if let Some(save) = self.save.as_deref().and_then(real) {
            let mut named = self.run.iter().map(Path::new).chain([file]);
            ensure!(
                !named.any(|path| real(path).as_ref() == Some(&save)),
                "--save would overwrite the player"
            );
        }
        if !self.run.is_empty() {
            Ok(Some(Program::command(self.run.clone())))
        } else if file.extension().is_some_and(|kind| kind == "py") {
            Ok(Some(Program::at(file, ASSIGNMENT)))
        } else {
            ensure!(self.save.is_none(), "--save is for a player: give a .py file, or --run");
            Ok(None)
        }
    }
}

/// Improves the error from reading `file` as a table, if it looks like a program or a command.
pub fn suggest_run(error: Error, file: &Path) -> Error {
    let (name, typed) = (shown(file), file.to_string_lossy());
    let is_like_a_command = typed.contains(' ') || !typed.contains(['.', '/']);
    if is_program(file) {
        anyhow!("{name} is a program, not a table; {USE_RUN}")
    } else if file.is_file() && typed.ends_with(".c") {
        anyhow!("{name} is a C source, not a table; build it, and then, {USE_RUN}")
    } else if is_like_a_command && !file.exists() && typed != "-" {
        anyhow!("{error:#}; {USE_RUN}")
    } else {
        error
    }
}

pub fn compare(program: &Program, options: &PlayerOptions, key: &AnswerKey) -> Result<Status> {
    let marker = Marker::start(options.limits, None, Interrupt::catch()?)?;
    let destination = options.save.as_deref().map(Destination::check).transpose()?;

    // One hand of each rule comes first, to find out quickly if the player cannot answer at all.
    let mut rules_tried = BTreeSet::new();
    let trial = YumYumExam::new(key, |hand| match hand {
        Some(hand) => rules_tried.insert(key.rule(hand)),
        None => false,
    });
    let exam = YumYumExam::new(key, |hand| hand.is_some());
    let mut marks = marker.mark(program, &trial)?;
    let could_run = matches!(marks.stop, None | Some(Stop::Timeouts | Stop::NeverFinished(_)));
    if could_run && marks.variation.is_none() {
        refuse_if_silent(program, &marks)?;
        marker.expect_cases(Hand::COUNT);
        marks = marker.mark(program, &exam)?;
    }
    match marks.stop {
        Some(Stop::CannotRun { .. }) => return Ok(Status::Trouble),
        Some(Stop::Interrupted) => {
            cli::complain("interrupted");
            return Ok(Status::Interrupted);
        }
        Some(Stop::Timeouts | Stop::NeverFinished(_)) | None => {}
    }
    if let Some(reason) = look::two_answers(&marks) {
        bail!("cannot compare with {}, as {reason}", program.label);
    }
    // A failure to save is reported last, so that the differences are still shown.
    let (mut saved, mut saved_line) = (Ok(()), String::new());
    if let (Some(destination), Some(path)) = (destination, &options.save) {
        saved = table_of_answers(&marks, &exam).and_then(|table| Ok(destination.write(&table)?));
        if saved.is_ok() {
            saved_line =
                format!("Saved the player's {} answers in {}.\n", Hand::COUNT, shown(path));
        }
    }
    let status = if marks.is_perfect() {
        if io::stdout().is_terminal() {
            output::print_styled(&saved_line)?;
        }
        agree()?
    } else {
        let differences = describe_differences(program, &marks, &exam, options.all);
        output::print_styled(&(differences + &saved_line + &total(&marks, options.all)))?;
        Status::Failure
    };
    saved?;
    Ok(status)
}

/// A line that only mentions "invalid" may be a prompt, so it does not count as the answer.
fn answer(outcome: &Outcome) -> Option<&[u8]> {
    let only_mentions_invalid = outcome.has(REJECTED_VALID) && outcome.has(MALFORMED);
    if only_mentions_invalid { None } else { outcome.answer.as_deref() }
}

/// Refuses a player that failed, without an answer, on every hand that was tried.
fn refuse_if_silent(program: &Program, marks: &Marks<'_>) -> Result<()> {
    let has_failed = |outcome: &Outcome| {
        answer(outcome).is_none() && (outcome.nonzero_exit || !outcome.ended_well())
    };
    let tried = marks.outcomes().count();
    if let Some((_, first)) = marks.outcomes().next()
        && marks.count(has_failed) == tried
    {
        let mut why = first.stderr.as_ref().map_or(first.faults[0].detail.clone(), printable);
        if program.is_python() && first.nonzero_exit {
            why += "; if it needs Python 2, set $PYTHON, or its #! line if it is executable";
        }
        bail!("{} fails on every hand of the {tried} tried: {why}", program.label);
    }
    Ok(())
}

fn describe_differences(
    program: &Program,
    marks: &Marks<'_>,
    exam: &YumYumExam<'_>,
    list_all: bool,
) -> String {
    let (mut findings, mut rows) = (Findings::default(), Vec::new());
    for (index, outcome) in marks.failures() {
        let Some(hand) = exam.hands[index] else { continue };
        findings.add(hand, &outcome.faults);
        if list_all {
            let (expected, actual) = (&marks.paper.cases[index].expected, outcome.actual());
            rows.push((hand, describe_row(&hand.to_string(), expected, &actual, &outcome.faults)));
        }
    }
    rows.sort_unstable();
    let mut text: String = rows.into_iter().map(|(_, row)| row).collect();
    if list_all {
        text += "\n";
    }
    let mut examples = Examples::new(program, marks, Audience::User);
    for (cause, _) in marks.causes() {
        text += &examples.describe(cause, "hand");
    }
    text += "\n";
    for conclusion in findings.conclusions() {
        text += &format!("The reference {conclusion}\n");
    }
    text
}

fn total(marks: &Marks<'_>, list_all: bool) -> String {
    let (tally, mut text) = (marks.all(), String::new());
    if tally.not_run > 0 {
        let reason = marks.stop.as_ref().map_or("", Stop::name);
        text += &format!("After too many {reason}, {} hands were not run.\n", tally.not_run);
    }
    text += &style::bold(format_args!("{} of {} hands differ.", tally.failed, Hand::COUNT));
    text + if list_all { "\n" } else { " Add --all to list them.\n" }
}

/// The player's answers, as `yumyum table` would print them. An answer from a run that crashed or
/// hung is not trusted.
fn table_of_answers(marks: &Marks<'_>, exam: &YumYumExam<'_>) -> Result<Vec<u8>> {
    let mut answers = vec![None; Hand::COUNT];
    for (index, outcome) in marks.outcomes() {
        if let Some(hand) = exam.hands[index]
            && outcome.ended_well()
        {
            answers[hand.index()] = answer(outcome);
        }
    }
    let mut table = Vec::new();
    for (hand, answer) in Hand::all().zip(answers) {
        let Some(answer) = answer else { bail!("nothing was saved, as {hand} got no answer") };
        table.extend([format!("{hand}\t").as_bytes(), answer, b"\n"].concat());
    }
    Ok(table)
}
