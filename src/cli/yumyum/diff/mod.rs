//! `yumyum diff`: compares another table, or another player's answers, with our table.

mod findings;
#[cfg(unix)]
mod player;
mod table;

use std::path::PathBuf;

use anyhow::Result;

use crate::{cli::Status, exams::yumyum::diagnosis::AnswerKey};

/// Compare a reference player or another table with ours, and say why they differ
///
/// A FILE that ends in .py is a player, which $PYTHON runs on all 3003 hands. Any other is a
/// table in a format of `yumyum table`, in any row order. The exit status is 0 if they agree,
/// 1 if they differ, and 2 if the file cannot be read or run.
#[derive(clap::Args)]
#[command(
    override_usage = "yumyum diff [OPTIONS] <FILE>\n       yumyum diff [OPTIONS] --run <COMMAND>...",
    after_help = "\
Examples:
  yumyum diff reference_implementation.py --save course.tsv
  yumyum diff --run java Reference
  yumyum diff my-table.csv"
)]
pub struct Arguments {
    /// A Python player, or a table; - is standard input
    #[cfg_attr(unix, arg(required_unless_present = "run", conflicts_with = "run"))]
    file: Option<PathBuf>,
    #[cfg(unix)]
    #[command(flatten)]
    player: player::PlayerOptions,
}

pub fn run(arguments: &Arguments, key: &AnswerKey) -> Result<Status> {
    let file = arguments.file.clone().unwrap_or_default();
    #[cfg(unix)]
    if let Some(program) = arguments.player.program(&file)? {
        return player::compare(&program, &arguments.player, key);
    }
    let result = table::compare(&file, key);
    #[cfg(unix)]
    let result = result.map_err(|error| player::suggest_run(error, &file));
    result
}
