//! The options shared by the commands that run programs: `check` in both games, and `diff`.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf, thread, time::Duration};

use super::Program;
use crate::cli::{format::Format, usage::at_least_one};

/// Each job holds a few open files, and systems commonly allow 1024.
const MAX_JOBS: usize = 128;

#[derive(clap::Args)]
pub struct Options {
    /// What to mark: .c files, .py files, executables, or a folder for each student
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    programs: Vec<PathBuf>,
    /// One command to mark, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    pub limits: Limits,
    /// Pass a case whose only faults are of format
    #[arg(long)]
    pub(super) lenient: bool,
    /// How to write the report
    #[arg(long, default_value = "text")]
    pub(super) format: Format,
    /// Also write marks.csv, and NAME.txt for each student, in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) reports: Option<PathBuf>,
}

impl Options {
    /// `assignment` is the name of the file to look for in a folder, without its extension.
    pub(super) fn programs(&self, assignment: &str) -> Vec<Program> {
        if self.command.is_empty() {
            self.programs.iter().map(|path| Program::at(path, assignment)).collect()
        } else {
            vec![Program::command(self.command.clone())]
        }
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// How many processes to run at once, up to 128 [default: the number of processors]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    pub(super) jobs: Option<NonZeroUsize>,
    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_timeout)]
    pub(super) timeout: Duration,
    /// Give up on a program after this many timeouts [default: only if it finishes no case]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    pub(super) max_timeouts: Option<NonZeroUsize>,
}

impl Limits {
    pub(super) fn jobs(&self) -> usize {
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok());
        jobs.map_or(1, NonZeroUsize::get).min(MAX_JOBS)
    }
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give a number of seconds from 0.001 to 86400"),
    }
}
