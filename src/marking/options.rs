//! The options of `check` that both games have.

use std::{ffi::OsString, path::PathBuf};

use super::{hand_in::Program, running::Limits};
use crate::cli::format::Format;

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
    /// Also keep gradebook.csv, marks.csv, and NAME.txt for each student, in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) reports: Option<PathBuf>,
}

impl Options {
    /// `assignment` is the name of the file to look for in a folder, without its extension.
    pub(super) fn programs(&self, assignment: &str) -> Vec<Program> {
        if self.command.is_empty() {
            Program::all_at(&self.programs, assignment)
        } else {
            vec![Program::command(self.command.clone())]
        }
    }
}
