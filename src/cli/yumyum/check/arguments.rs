//! The options of `yumyum check`.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf, thread, time::Duration};

use anyhow::{Result, anyhow};

use super::program::Program;
use crate::cli::{
    format::Format,
    yumyum::{
        faults::RuleName,
        marking::{Group, Selection},
        typed_hand::{self, Order},
    },
};

/// Each job holds a few open files, and systems commonly allow 1024.
const MAX_JOBS: NonZeroUsize = NonZeroUsize::new(128).unwrap();

/// Mark programs against every hand, and say why they fail
///
/// Each case is one process, started without a shell, with the input on stdin. Its stdout must
/// match byte for byte. The exit status is 0 if all pass, 1 if any fails, and 2 if the check
/// could not run.
#[derive(clap::Args)]
#[command(
    override_usage = "yumyum check [OPTIONS] <PROGRAM>...\n       yumyum check [OPTIONS] -- <COMMAND>...",
    after_help = "\
There is no sandbox: programs run as you, and can do all that you can.

Examples:
  yumyum check -- python3 player.py
  yumyum check --rule sum-3 ./a.out
  yumyum check --format csv class/*/a.out > marks.csv"
)]
pub struct Arguments {
    /// Executables to mark, one after another
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    programs: Vec<PathBuf>,
    /// One command to mark, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Check only the hands that this rule wins, or `invalid` for the invalid inputs
    #[arg(long = "rule", value_name = "NAME")]
    rules: Vec<String>,
    /// Check only this hand, such as 134579; like --rule, it may be repeated
    #[arg(long = "hand", value_name = "HAND")]
    hands: Vec<String>,
    #[command(flatten)]
    order: Order,
    /// How many processes to run at once, up to 128 [default: the number of processors]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_timeout)]
    pub timeout: Duration,
    /// Give up on a program after this many timeouts
    #[arg(long, value_name = "N", default_value = "10")]
    pub max_timeouts: NonZeroUsize,
    #[command(flatten)]
    pub rule_name: RuleName,
    /// How to write the report
    #[arg(long, default_value = "text")]
    pub format: Format,
}

impl Arguments {
    pub fn programs(&self) -> Vec<Program> {
        if self.command.is_empty() {
            self.programs.iter().map(|path| Program::executable(path)).collect()
        } else {
            vec![Program::command(self.command.clone())]
        }
    }

    pub fn selection(&self, order: Order) -> Result<Selection> {
        let groups = self.rules.iter().map(|name| match name.as_str() {
            "invalid" => Ok(Group::Invalid),
            _ => self.rule_name.naming.rule(name).map(Group::Rule),
        });
        let hands = self.hands.iter().map(|text| {
            let hand = order.or(self.order).parse(text);
            hand.map_err(|error| anyhow!("--hand {text:?}: {}", typed_hand::cause(&error)))
        });
        Ok(Selection {
            groups: groups.collect::<Result<_, _>>()?,
            hands: hands.collect::<Result<_>>()?,
        })
    }

    pub fn jobs(&self) -> NonZeroUsize {
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok());
        jobs.unwrap_or(NonZeroUsize::MIN).min(MAX_JOBS)
    }
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok();
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}
