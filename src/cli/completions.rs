//! The `completions` command.

use anyhow::Result;
use clap_complete::Shell;

use super::{Status, output};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  source <(yumyum completions bash) && source <(scrabble completions bash)"
)]
pub struct Arguments {
    /// The shell that will load the script
    shell: Shell,
}

impl Arguments {
    pub fn run(&self, mut command: clap::Command) -> Result<Status> {
        // `generate` panics on a failed write, so it gets a buffer.
        let mut script = Vec::new();
        let name = command.get_name().to_owned();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        output::print(&script)?;
        Ok(Status::Success)
    }
}
