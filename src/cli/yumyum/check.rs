//! `yumyum check`: marks Yum-Yum players on every hand, or on those that the options select.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{
    their_table::TheirTable,
    typed_hand::{self, Order},
};
use crate::{
    cli::{
        Status,
        check::{self, Interrupt, Options},
    },
    exams::yumyum::{diagnosis::AnswerKey, exam::YumYumExam},
    yumyum::Rule,
};

/// Mark programs against every hand, and say why they fail
///
/// Each case is one process, started without a shell, with the input on stdin. Its stdout must
/// match byte for byte. A .c file is built with $CC and $CFLAGS, and a .py file is run by
/// $PYTHON. In a folder, yumYum.c or yumYum.py is marked, at any depth. The exit status is 0 if
/// all pass, 1 if any fails, and 2 if none could be run.
#[derive(clap::Args)]
#[command(
    override_usage = "yumyum check [OPTIONS] <PROGRAM>...\n       yumyum check [OPTIONS] -- <COMMAND>...",
    after_help = "\
A PROGRAM, and its compiler, can reach only its own files. A file is marked alone, so name
the folder of a program that has several. A COMMAND needs -- before it, and runs as typed.

Examples:
  yumyum check yumYum.c
  yumyum check --rule sum-3 -- java Player
  yumyum check --reports marked class/*/
  yumyum check --reports marked --from canvas submissions"
)]
pub struct Arguments {
    /// Check only the hands that a rule or a family wins, such as match-3 or match, or `invalid`
    #[arg(long = "rule", value_name = "NAME")]
    rules: Vec<String>,
    /// Check only this hand, such as 134579; like --rule, it may be repeated
    #[arg(long = "hand", value_name = "HAND", value_parser = not_one_die)]
    hands: Vec<String>,
    #[command(flatten)]
    order: Order,
    /// Mark by this table, such as one from `diff --save`, and not by ours
    #[arg(long, value_name = "TABLE")]
    against: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

pub fn run(arguments: &Arguments, order: Order, ours: AnswerKey) -> Result<Status> {
    let key = match &arguments.against {
        Some(path) => key_of_table(path, ours)?,
        None => ours,
    };
    let mut rules = Vec::new();
    for name in &arguments.rules {
        rules.extend(rules_named(name, &key)?);
    }
    let mut hands = Vec::new();
    for text in &arguments.hands {
        match order.or(arguments.order).parse(text) {
            Ok(hand) => hands.push(hand),
            Err(error) => bail!("--hand {text:?}: {}", typed_hand::cause(&error)),
        }
    }
    let selects_all = rules.is_empty() && hands.is_empty();
    let mut exam = YumYumExam::new(&key, |hand| match hand {
        _ if selects_all => true,
        Some(hand) => hands.contains(&hand) || rules.contains(&Some(key.rule(hand))),
        None => rules.contains(&None),
    });
    ensure!(!exam.hands.is_empty(), "no hand of the table is won by that rule");
    exam.name_selection(&rules);
    // The rules leave the order open, so only a course's own table can settle it.
    exam.takes_either_triple_order = !key.is_from_table();
    check::run(&arguments.options, &exam, arguments.against.as_deref(), Interrupt::catch()?)
}

fn key_of_table(path: &Path, ours: AnswerKey) -> Result<AnswerKey> {
    let table = TheirTable::open(path)?;
    let rows = table.rows().map(|row| (row.line.number, row.entry));
    ours.replaced_by(rows).with_context(|| format!("cannot mark against {}", table.name))
}

/// Refuses one die as a hand. After `--hand 1 3 4 5 7 9`, the others would be taken for programs.
fn not_one_die(text: &str) -> Result<String, &'static str> {
    match text.trim_end_matches(',').as_bytes() {
        [die] if die.is_ascii_digit() => {
            Err("quote the six dice or join them, as in --hand '1 3 4 5 7 9' or --hand 134579")
        }
        _ => Ok(text.to_owned()),
    }
}

/// The rules that one `--rule` selects. `None` stands for the invalid inputs.
fn rules_named(name: &str, key: &AnswerKey) -> Result<Vec<Option<Rule>>> {
    if name == "invalid" {
        return Ok(vec![None]);
    }
    Ok(key.naming().rule_or_family(name)?.into_iter().map(Some).collect())
}
