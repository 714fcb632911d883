//! The word list that a command uses.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{
    cli::{self, input::file_name},
    scrabble::{Rack, WordList},
};

#[derive(clap::Args)]
pub struct Dictionary {
    /// Use this word list, and not the built-in one
    #[arg(long, value_name = "FILE")]
    dict: Option<PathBuf>,
}

impl Dictionary {
    /// If it is for one rack only, the list may lack words that the rack cannot make.
    pub fn load(&self, only_for: Option<&Rack>) -> Result<WordList> {
        self.dict.as_deref().map_or_else(|| Ok(WordList::built_in()), |path| open(path, only_for))
    }
}

/// Reads a list, and passes its notes on to stderr.
pub fn open(path: &Path, only_for: Option<&Rack>) -> Result<WordList> {
    let name = file_name(path);
    let (list, notes) =
        WordList::open_for(path, only_for).with_context(|| format!("cannot use {name}"))?;
    for note in notes {
        cli::complain(format_args!("{name}: {note}"));
    }
    Ok(list)
}
