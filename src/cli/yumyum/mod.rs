//! The `yumyum` command.

// One module for each command.
mod answer;
mod batch;
#[cfg(unix)]
mod check;
mod diff;
mod explain;
mod judge;
mod play;
mod rules;
mod stats;
mod table;

// What the commands share.
mod rows;
mod source;
mod their_table;
mod typed_hand;

use std::ffi::OsString;

use anyhow::Result;
use clap::{
    CommandFactory, Parser, Subcommand,
    error::{ContextKind, ContextValue},
};

use super::{Status, output};
use crate::{cli, exams::yumyum::diagnosis::AnswerKey, yumyum::naming::Naming};
#[cfg(test)]
pub use batch::Batch;
use typed_hand::Order;

/// The perfect Yum-Yum player: six sorted dice in, the best-scoring rule out.
///
/// With no arguments it reads six numbers from standard input and prints one line.
#[derive(Parser)]
#[command(
    name = "yumyum",
    version,
    override_usage = "yumyum [OPTIONS] [HAND]\n       yumyum <COMMAND>",
    after_help = "\
Examples:
  echo '1 3 4 5 7 9' | yumyum
  yumyum 134579
  yumyum --sort 9,1,7,3,5,4
  yumyum explain 3 3 3 5 7 7
  yumyum diff reference_implementation.py
  yumyum check yumYum.c"
)]
struct Arguments {
    /// Six dice from 1 to 9, as `1 3 4 5 7 9`, `1,3,4,5,7,9` or `134579`
    #[arg(allow_negative_numbers = true)]
    hand: Vec<OsString>,
    #[command(flatten)]
    order: Order,
    /// What the yum-yum rule is called in your year of the course
    #[arg(
        long = "rule-name",
        value_name = "NAME",
        default_value = "yum-yum",
        global = true,
        display_order = 99
    )]
    naming: Naming,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Batch(batch::Arguments),
    Explain(explain::Arguments),
    Rules(rules::Arguments),
    Table(table::Arguments),
    Diff(diff::Arguments),
    #[cfg(unix)]
    Check(check::Arguments),
    Play(play::Arguments),
    Judge(judge::Arguments),
    Stats(stats::Arguments),
    Completions(cli::completions::Arguments),
}

/// The answer to standard input, with no options.
pub fn plain_answer() -> Vec<u8> {
    answer::to_stdin(Order::default()).into_bytes()
}

pub fn run() -> Result<Status> {
    cli::usage::with_arguments(parse_arguments, dispatch)
}

fn dispatch(Arguments { hand, order, naming, command }: Arguments) -> Result<Status> {
    let printed = |()| Status::Success;
    match command {
        None if hand.is_empty() => {
            output::print(naming.rename(&answer::to_stdin(order)).as_bytes()).map(printed)
        }
        None => typed_hand::report_on(&hand, order, &naming, |hand| {
            naming.rename(&answer::line(hand)).into()
        }),
        Some(Command::Batch(arguments)) => batch::run(&arguments, order, naming),
        Some(Command::Explain(arguments)) => explain::run(&arguments, order, &naming),
        Some(Command::Rules(arguments)) => rules::run(&arguments, &naming),
        Some(Command::Table(arguments)) => {
            output::print(&naming.rename_rows(table::all_rows(&arguments))).map(printed)
        }
        Some(Command::Diff(arguments)) => diff::run(&arguments, &AnswerKey::ours(naming)),
        #[cfg(unix)]
        Some(Command::Check(arguments)) => check::run(&arguments, order, AnswerKey::ours(naming)),
        Some(Command::Play(arguments)) => play::run(&arguments, naming),
        Some(Command::Judge(arguments)) => judge::run(&arguments, order, &AnswerKey::ours(naming)),
        Some(Command::Stats(arguments)) => stats::run(&arguments, &naming),
        Some(Command::Completions(arguments)) => {
            let script = arguments.script(&Arguments::command())?;
            output::print(naming.rename(&script).as_bytes()).map(printed)
        }
    }
}

/// Parses the arguments. If they begin with a rule, a program or a file where a command belongs,
/// an error names the command that takes it.
fn parse_arguments(typed: &[OsString]) -> Result<Arguments, clap::Error> {
    let arguments = Arguments::try_parse_from(typed);
    let Some(first) = typed.get(1).and_then(|first| first.to_str()) else { return arguments };
    if first == "help" || Command::has_subcommand(first) {
        return arguments;
    }
    let naming = arguments.as_ref().map_or(Naming::default(), |parsed| parsed.naming.clone());
    let with_advice = |mut error: clap::Error| {
        if let Some(advice) = typed_hand::other_command_for(first.as_ref(), &naming) {
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![advice.into()]));
        }
        error
    };
    let is_word = !first.is_empty() && first.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_one_of_six_dice = arguments.as_ref().is_ok_and(|arguments| arguments.hand.len() == 6);
    if is_word && !is_one_of_six_dice {
        // The word is a mistyped command. A parser that takes no hand suggests the right one.
        let commands_only = Command::augment_subcommands(clap::Command::new("yumyum"));
        commands_only.try_get_matches_from(typed).map_err(with_advice)?;
    }
    arguments.map_err(with_advice)
}
