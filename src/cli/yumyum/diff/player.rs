//! A reference player's answers against ours.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail, ensure};

use super::{
    findings::{Findings, agree, describe_row},
    save::Destination,
};
use crate::{
    cli::{
        self, Status,
        cause::MALFORMED,
        marking::{Limits, Marks, Outcome, Program, Session, Stop, describe_cause},
        output, style,
        yumyum::{
            diagnosis::{AnswerKey, cause::REJECTED_VALID},
            exam::Exam,
        },
    },
    text::{printable, quoted_start},
    yumyum::{Hand, Rule},
};

#[derive(clap::Args)]
#[group(id = "player")]
pub struct Options {
    /// Run this command as the player; it takes the rest of the line
    #[arg(long, value_name = "COMMAND", num_args = 1.., allow_hyphen_values = true)]
    run: Vec<OsString>,
    /// List every hand on which the player differs, as is always done for a table
    #[arg(long)]
    all: bool,
    /// Write the player's answers to this file, as `yumyum table` would
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

impl Options {
    /// `None` if `file` is a table.
    pub fn program(&self, file: &Path) -> Result<Option<Program>> {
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
            Ok(Some(Program::at(file)))
        } else {
            ensure!(self.save.is_none(), "--save is for a player: give a .py file, or --run");
            Ok(None)
        }
    }
}

pub fn compare(program: &Program, options: &Options, key: &AnswerKey) -> Result<Status> {
    let mut session = Session::start(options.limits)?;
    let destination = options.save.as_deref().map(Destination::check).transpose()?;

    // A hand for each rule shows at once whether the player answers at all.
    let mut untried = Vec::from(Rule::ALL);
    let trial = Exam::new(key, |hand| {
        let place = untried.iter().position(|&rule| Some(rule) == hand.map(|hand| key.rule(hand)));
        place.map(|place| untried.remove(place)).is_some()
    });
    let exam = Exam::new(key, |hand| hand.is_some());
    let mut marks = session.mark(program, &trial)?;
    if matches!(marks.stop, None | Some(Stop::Timeouts)) {
        refuse_if_silent(program, &marks)?;
        session.expect_cases(Hand::COUNT);
        marks = session.mark(program, &exam)?;
    }
    match marks.stop {
        Some(Stop::CannotRun { .. }) => return Ok(Status::Trouble),
        Some(Stop::Interrupted) => {
            cli::complain("interrupted");
            return Ok(Status::Interrupted);
        }
        Some(Stop::Timeouts) | None => {}
    }
    let status = if marks.is_perfect() {
        agree()?
    } else {
        output::print_styled(&report(program, &marks, &exam, options.all))?;
        Status::Failure
    };
    if let Some(destination) = destination {
        destination.write(&answers(&marks, &exam)?)?;
    }
    Ok(status)
}

/// Loose talk of something invalid may be only a prompt.
fn answer(outcome: &Outcome) -> Option<&[u8]> {
    outcome.answer.as_deref().filter(|_| !(outcome.has(REJECTED_VALID) && outcome.has(MALFORMED)))
}

fn refuse_if_silent(program: &Program, marks: &Marks<'_>) -> Result<()> {
    let has_failed = |outcome: &Outcome| {
        answer(outcome).is_none() && (outcome.nonzero_exit || !outcome.ended_well())
    };
    let tried = marks.finished().count();
    if let Some((_, first)) = marks.finished().next().filter(|_| marks.count(has_failed) == tried) {
        let why = first.stderr.as_ref().map_or(first.faults[0].detail.clone(), printable);
        bail!("{} fails on every hand of the {tried} tried: {why}", program.name);
    }
    Ok(())
}

fn report(program: &Program, marks: &Marks<'_>, exam: &Exam<'_>, list_all: bool) -> String {
    let (mut findings, mut rows) = (Findings::default(), Vec::new());
    for (index, outcome) in marks.failures() {
        let Some(hand) = exam.hands[index] else { continue };
        findings.add(hand, &outcome.faults);
        if list_all {
            let expected = &marks.paper.cases[index].expected;
            let actual =
                quoted_start(&outcome.printed, outcome.printed_length - outcome.printed_from);
            rows.push((hand, describe_row(&hand.to_string(), expected, &actual, &outcome.faults)));
        }
    }
    rows.sort_unstable();
    let mut text: String =
        rows.into_iter().map(|(_, row)| row).chain(list_all.then(|| "\n".into())).collect();
    for (cause, _) in marks.causes() {
        text += &describe_cause(cause, "hand", program, marks, exam);
    }
    text += "\n";
    let conclusions = findings.conclusions().into_iter();
    text.extend(conclusions.map(|conclusion| format!("The reference {conclusion}\n")));
    let tally = marks.all();
    if tally.not_run > 0 {
        text += &format!("After too many timeouts, {} hands were not run.\n", tally.not_run);
    }
    let hint = if list_all { "" } else { " Add --all to list them." };
    text + &style::bold(format_args!("{} of {} hands differ.", tally.failed, Hand::COUNT))
        + hint
        + "\n"
}

/// The player's table, in the order and format of the golden file.
fn answers(marks: &Marks<'_>, exam: &Exam<'_>) -> Result<Vec<u8>> {
    let mut answers = vec![None; Hand::COUNT];
    for (index, outcome) in marks.finished().filter(|(_, outcome)| outcome.ended_well()) {
        exam.hands[index].iter().for_each(|hand| answers[hand.index()] = answer(outcome));
    }
    let mut table = Vec::new();
    for (hand, answer) in Hand::all().zip(answers) {
        let Some(answer) = answer else { bail!("nothing was saved, as {hand} got no answer") };
        table.extend([format!("{hand}\t").as_bytes(), answer, b"\n"].concat());
    }
    Ok(table)
}
