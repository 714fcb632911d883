//! The options that choose the word list and the tiles, and the loading of both.

use std::{env, fs::File, path::PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::{
    cli,
    scrabble::{Board, Column, Lexicon, Note, ReadOptions, TileSet, WordListError},
    text::{FileError, excerpt, shown},
};

/// The variables that stand in for `--dict` and `--tiles`.
pub const SETTINGS: [&str; 2] = ["SCRABBLE_DICT", "SCRABBLE_TILES"];

#[derive(clap::Args)]
#[command(next_help_heading = "Words and tiles")]
pub struct DictionaryOptions {
    /// Use this word list: text, a sheet, JSON, .kwg or .dawg [default: $SCRABBLE_DICT]
    #[arg(long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// Which column of that list has the words, by number or heading, or all of them
    #[arg(long, value_name = "N|NAME|all")]
    column: Option<Column>,
    /// Keep the entries with capitals in a lower-case list, which are otherwise skipped as names
    #[arg(long)]
    keep_capitals: bool,
    #[command(flatten)]
    tiles: TileOptions,
}

#[derive(clap::Args)]
struct TileOptions {
    /// english, wwf, french, dutch, german, spanish, polish, or a file [default: $SCRABBLE_TILES,
    /// or english]
    #[arg(long, value_name = "SET")]
    tiles: Option<PathBuf>,
}

/// The value of an option, or else of its variable, and what to call that value in a message.
fn chosen(option: Option<&PathBuf>, variable: &str) -> Option<(PathBuf, String)> {
    if let Some(path) = option {
        return Some((path.clone(), shown(path)));
    }
    let path = setting(variable)?;
    let name = format!("{} (from ${variable})", shown(&path));
    Some((path, name))
}

/// A variable's value. An empty one counts as not set.
pub fn setting(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from)
}

impl TileOptions {
    pub fn load(&self) -> Result<TileSet> {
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
}

impl DictionaryOptions {
    pub fn tiles(&self) -> Result<TileSet> {
        self.tiles.load()
    }

    /// The tiles, if the option or its variable chose any.
    pub fn chosen_tiles(&self) -> Result<Option<TileSet>> {
        chosen(self.tiles.tiles.as_ref(), SETTINGS[1]).map(|_| self.tiles()).transpose()
    }

    pub fn names_a_list(&self) -> bool {
        chosen(self.dict.as_ref(), SETTINGS[0]).is_some()
    }

    pub fn load(&self, tiles: &TileSet) -> Result<Lexicon> {
        match chosen(self.dict.as_ref(), SETTINGS[0]) {
            Some((path, name)) => {
                with_notes(Lexicon::open(path, tiles.clone(), &self.read_options()), &name)
            }
            None => self.built_in(tiles),
        }
    }

    /// Like [`load`](Self::load), but the list may lack words that `rack` cannot play on `board`,
    /// so ask it for nothing but that turn.
    pub fn load_for(&self, rack: &str, board: &Board) -> Result<Lexicon> {
        match chosen(self.dict.as_ref(), SETTINGS[0]) {
            Some((path, name)) => {
                with_notes(Lexicon::open_sieved(&path, rack, board, &self.read_options()), &name)
            }
            None => self.built_in(board.tiles()),
        }
    }

    fn built_in(&self, tiles: &TileSet) -> Result<Lexicon> {
        if self.column.is_some() {
            cli::complain("note: --column changes nothing unless --dict names a list");
        }
        if self.keep_capitals {
            cli::complain("note: --keep-capitals changes nothing unless --dict names a list");
        }
        let advice = "the built-in list is English; name a list for these tiles with --dict";
        Lexicon::built_in(tiles.clone()).context(advice)
    }

    fn read_options(&self) -> ReadOptions {
        let options = ReadOptions::default().keep_capitals(self.keep_capitals);
        match &self.column {
            Some(column) => options.column(column.clone()),
            None => options,
        }
    }
}

/// Prints the notes from reading the word list called `name`, and returns the list.
pub fn with_notes<T>(read: Result<(T, Vec<Note>), WordListError>, name: &str) -> Result<T> {
    let (list, notes) = read.map_err(|error| anyhow!("cannot use {name}: {}", cause(&error)))?;
    for note in notes {
        let advice = if note.skipped_names() { "; --keep-capitals keeps names" } else { "" };
        cli::complain(format_args!("{name}: {note}{advice}"));
    }
    Ok(list)
}

/// Why a list was refused, without the name of its file, and with the options that would help.
fn cause(error: &WordListError) -> String {
    match error {
        WordListError::Unreadable(error) => match error.get_ref().and_then(|e| e.downcast_ref()) {
            Some(FileError { cause, .. }) => cause.to_string(),
            None => error.to_string(),
        },
        WordListError::Ambiguous(ambiguity) => {
            let options = Vec::from_iter(ambiguity.columns().iter().map(column_option));
            format!("it is ambiguous: {}; choose with {}", ambiguity.doubt(), options.join(", or "))
        }
        WordListError::OtherTiles { .. } => format!("{error}; name its set with --tiles"),
        _ => error.to_string(),
    }
}

/// The option that picks `column`, as it can be pasted into a shell.
fn column_option(column: &Column) -> String {
    let name = excerpt(column.to_string());
    let gap = if name.starts_with('-') { '=' } else { ' ' };
    format!("--column{gap}{}", shlex::try_quote(&name).unwrap_or_default())
}
