//! The word list that a command uses.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::{
    cli::{self, input::file_name},
    scrabble::{Column, Rack, ReadOptions, WordList},
};

#[derive(clap::Args)]
pub struct Dictionary {
    /// Use this word list, and not the built-in one
    #[arg(long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// Which column of that list has the words, by number or heading, or all of them
    #[arg(long, value_name = "N|NAME|all")]
    column: Option<Column>,
    /// Keep the entries with capitals in a lower-case list, which are otherwise skipped as names
    #[arg(long)]
    keep_capitals: bool,
}

impl Dictionary {
    /// If it is for one rack only, the list may lack words that the rack cannot make.
    pub fn load(&self, only_for: Option<&Rack>) -> Result<WordList> {
        let Some(path) = &self.dict else { return Ok(WordList::built_in()) };
        let options = ReadOptions::default().keep_capitals(self.keep_capitals);
        open(path, &self.column.iter().cloned().fold(options, ReadOptions::column), only_for)
    }
}

/// Reads a list, and passes its notes on to stderr.
pub fn open(path: &Path, options: &ReadOptions, only_for: Option<&Rack>) -> Result<WordList> {
    let name = file_name(path);
    let (list, notes) = WordList::open_for(path, options, only_for)
        .with_context(|| format!("cannot use {name}"))?;
    for note in notes {
        cli::complain(format_args!("{name}: {note}"));
    }
    Ok(list)
}
