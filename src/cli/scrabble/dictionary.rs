//! The word list and the tiles that a command uses.

use std::{env, fs::File, path::PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::{
    cli::{self, input::file_name},
    scrabble::{Column, Lexicon, Note, ReadOptions, TileSet, WordListError, rules::Position},
};

/// The variables that stand in for `--dict` and `--tiles`.
pub const SETTINGS: [&str; 2] = ["SCRABBLE_DICT", "SCRABBLE_TILES"];

#[derive(clap::Args)]
#[command(next_help_heading = "Words and tiles")]
pub struct Dictionary {
    /// Use this word list, and not the built-in one [default: $SCRABBLE_DICT]
    #[arg(long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// Which column of that list has the words, by number or heading, or all of them
    #[arg(long, value_name = "N|NAME|all")]
    column: Option<Column>,
    /// Keep the entries with capitals in a lower-case list, which are otherwise skipped as names
    #[arg(long)]
    keep_capitals: bool,
    /// english, wwf, french, dutch, german, spanish, polish, or a file [default: $SCRABBLE_TILES,
    /// or english]
    #[arg(long, value_name = "SET")]
    tiles: Option<PathBuf>,
}

/// The option's value or else the variable's, and what a message calls that.
fn chosen(option: Option<&PathBuf>, variable: &str) -> Option<(PathBuf, String)> {
    let set = || Some((setting(variable)?, format!(" (from ${variable})")));
    let (path, source) = option.map(|path| (path.clone(), String::new())).or_else(set)?;
    let name = file_name(&path) + &source;
    Some((path, name))
}

pub fn setting(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

impl Dictionary {
    pub fn tiles(&self) -> Result<TileSet> {
        let Some((path, name)) = chosen(self.tiles.as_ref(), SETTINGS[1]) else {
            return Ok(TileSet::english());
        };
        if let Some(tiles) = path.to_str().and_then(TileSet::named) {
            return Ok(tiles);
        }
        let file = File::open(&path).map_err(|error| {
            let names = Vec::from_iter(TileSet::names()).join(", ");
            anyhow!("{name} is no tile set ({names}), and cannot be opened as a file: {error}")
        })?;
        TileSet::read(file).with_context(|| format!("cannot use the tiles in {name}"))
    }

    /// If it is for one position only, the list may lack words that cannot be laid there.
    pub fn load(&self, tiles: TileSet, only_for: Option<Position<'_>>) -> Result<Lexicon> {
        let Some((path, name)) = chosen(self.dict.as_ref(), SETTINGS[0]) else {
            let advice = "the built-in list is English; name a list for these tiles with --dict";
            return Lexicon::built_in(tiles).context(advice);
        };
        let options = ReadOptions::default().keep_capitals(self.keep_capitals);
        let options = self.column.iter().cloned().fold(options, ReadOptions::column);
        with_notes(Lexicon::open_for(&path, tiles, &options, only_for), &name)
    }
}

/// A list that has been read, once its notes are passed on to stderr.
pub fn with_notes<T>(read: Result<(T, Vec<Note>), WordListError>, name: &str) -> Result<T> {
    let (list, notes) = read.with_context(|| format!("cannot use {name}"))?;
    for note in notes {
        cli::complain(format_args!("{name}: {note}"));
    }
    Ok(list)
}
