//! The options that every command which runs programs has.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf, thread, time::Duration};

use super::Program;
use crate::cli::{format::Format, usage::at_least_one};

/// Each job holds a few open files, and systems commonly allow 1024.
const MAX_JOBS: usize = 128;

#[derive(clap::Args)]
pub struct Options {
    /// What to mark: .c files, .py files, executables, or folders that each hold one of these
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    programs: Vec<PathBuf>,
    /// One command to mark, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    pub limits: Limits,
    /// How to write the report
    #[arg(long, default_value = "text")]
    pub format: Format,
}

impl Options {
    pub(super) fn programs(&self) -> Vec<Program> {
        if self.command.is_empty() {
            self.programs.iter().map(|path| Program::at(path)).collect()
        } else {
            vec![Program::command(self.command.clone())]
        }
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// How many processes to run at once, up to 128 [default: the number of processors]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    jobs: Option<NonZeroUsize>,
    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_timeout)]
    pub(super) timeout: Duration,
    /// Give up on a program after this many timeouts
    #[arg(long, value_name = "N", default_value = "10", value_parser = at_least_one::<NonZeroUsize>)]
    pub(super) max_timeouts: NonZeroUsize,
}

impl Limits {
    pub(super) fn jobs(&self) -> usize {
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok());
        jobs.map_or(1, NonZeroUsize::get).min(MAX_JOBS)
    }
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok();
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}
