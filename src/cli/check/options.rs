//! The options of `check` that both games have. `diff` shares those that limit a run.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf, time::Duration};

use clap::{ValueEnum, builder::PossibleValue};

use crate::{
    cli::{format::Format, usage::at_least_one},
    marking::{self, Limits, Origin, Program},
};

#[derive(clap::Args)]
pub struct Options {
    /// What to mark: .c files, .py files, executables, a folder for each student, or the
    /// files of a download from Moodle, Canvas or Blackboard
    #[arg(value_name = "PROGRAM", required_unless_present_any = ["command", "reports"], conflicts_with = "command")]
    programs: Vec<PathBuf>,
    /// One command to mark, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// How to read names that may be Canvas's. Moodle's and Blackboard's need no option
    #[arg(long, value_name = "ORIGIN", conflicts_with = "command")]
    pub(super) from: Option<Origin>,
    #[command(flatten)]
    pub(super) limits: LimitOptions,
    /// Pass a case whose only faults are of format
    #[arg(long)]
    pub(super) lenient: bool,
    /// Do not confine the programs: each can then read, change and send all that you can
    #[arg(long)]
    pub(super) unconfined: bool,
    /// How to write the report
    #[arg(long, default_value = "text")]
    pub(super) format: Format,
    /// Also keep gradebook.csv, marks.csv, and NAME.txt for each student, in this folder. With no
    /// program, only make the sheets again, with your marks from settled.csv
    #[arg(long, value_name = "DIR")]
    pub(super) reports: Option<PathBuf>,
}

impl Options {
    /// `assignment` is the name of the file to look for in a folder, without its extension.
    pub(super) fn programs(
        &self,
        origin: Option<Origin>,
        assignment: &str,
    ) -> marking::Result<Vec<Program>> {
        if self.command.is_empty() {
            Program::all_at(&self.programs, origin, assignment)
        } else {
            Ok(vec![Program::command(self.command.clone())])
        }
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct LimitOptions {
    /// How many processes to run at once, up to 128 [default: the number of processors]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    jobs: Option<NonZeroUsize>,
    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_timeout)]
    timeout: Duration,
    /// Give up on a program after this many timeouts [default: only if it finishes no valid case]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    max_timeouts: Option<NonZeroUsize>,
}

impl From<LimitOptions> for Limits {
    fn from(LimitOptions { jobs, timeout, max_timeouts }: LimitOptions) -> Self {
        Self { jobs, timeout, max_timeouts }
    }
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give a number of seconds from 0.001 to 86400"),
    }
}

impl ValueEnum for Origin {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Canvas, Self::Files]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Canvas => PossibleValue::new("canvas")
                .help("Read each student and their id from the names in a download from Canvas"),
            Self::Files => {
                PossibleValue::new("files").help("Take every name as it is, with a row for each")
            }
        })
    }
}
