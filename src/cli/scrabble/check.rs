//! `scrabble check`: marks programs that hold the original dialogue.

use anyhow::{Error, Result, anyhow};
use clap::builder::PossibleValuesParser;

use crate::{
    cli::{
        Status,
        check::{self, Interrupt, Options},
    },
    exams::scrabble::{ScrabbleExam, rule_names},
    marking,
};

/// Mark programs that hold the original dialogue, and say why they fail
///
/// Each case is one process, which is given a dictionary and racks of seven capitals. Only the
/// answers are judged, not the prompts, and any word with the best score is right. A .c file is
/// built with $CC and $CFLAGS, and a .py file is run by $PYTHON. In a folder, scrabble.c or
/// scrabble.py is marked, at any depth. The exit status is 0 if all pass, 1 if any fails, and 2
/// if none could be run.
#[derive(clap::Args)]
#[command(
    override_usage = "scrabble check [OPTIONS] <PROGRAM>...\n       scrabble check [OPTIONS] -- <COMMAND>...",
    after_help = "\
A PROGRAM, and its compiler, can reach only its own files. A file is marked alone, so name
the folder of a program that has several. A COMMAND needs -- before it, and runs as typed.

Examples:
  scrabble check scrabble.c
  scrabble check --rule ties ./a.out
  scrabble check --reports marked class/*/"
)]
pub struct Arguments {
    /// Check only the cases that test this; it may be repeated
    #[arg(long = "rule", value_name = "NAME", value_parser = PossibleValuesParser::new(rule_names()))]
    rules: Vec<String>,
    #[command(flatten)]
    options: Options,
}

pub fn run(Arguments { rules, options }: &Arguments) -> Result<Status> {
    // The exam has temporary files.
    let interrupt = Interrupt::catch()?;
    let exam = ScrabbleExam::new(|name| rules.is_empty() || rules.iter().any(|rule| rule == name))?;
    check::run(options, &exam, None, interrupt).map_err(suggest_score)
}

/// To a player, `scrabble check zax` sounds like the way to look a word up.
fn suggest_score(error: Error) -> Error {
    match error.downcast_ref() {
        Some(marking::Error::NoSuchFile(word)) if word.chars().all(char::is_alphabetic) => {
            anyhow!("{error}; to look up a word, use: scrabble score {word}")
        }
        _ => error,
    }
}
