//! The options that choose the word list and the tiles, and the loading of both.

use std::{
    env,
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};

use crate::{
    cli,
    scrabble::{Board, Column, Lexicon, Note, ReadOptions, TileSet, WordListError},
    text::{FileError, excerpt, shown},
};

/// The variables that stand in for `--dict` and `--tiles`.
pub const SETTINGS: [&str; 2] = ["SCRABBLE_DICT", "SCRABBLE_TILES"];

#[derive(Clone, PartialEq, Eq, clap::Args)]
#[command(next_help_heading = "Words and tiles")]
pub struct DictionaryOptions {
    /// Use this word list: text, a sheet, JSON, .kwg or .dawg [default: $SCRABBLE_DICT]
    #[arg(long, value_name = "FILE")]
    pub(super) dict: Option<PathBuf>,
    /// Which column of that list has the words, by number or heading, or all of them
    #[arg(long, value_name = "N|NAME|all")]
    pub(super) column: Option<Column>,
    /// Keep the entries with capitals in a lower-case list, which are otherwise skipped as names
    #[arg(long)]
    pub(super) keep_capitals: bool,
    /// english, wwf, french, dutch, german, spanish, polish, or a file [default: $SCRABBLE_TILES,
    /// or english]
    #[arg(long, value_name = "SET")]
    pub(super) tiles: Option<PathBuf>,
    /// Whether a game's file named the list, and not the user. The game may be anybody's, and may
    /// name a private file, so no message quotes that file.
    #[arg(skip)]
    pub(super) is_list_from_game: bool,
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

pub fn built_in_set(name: &Path) -> Option<TileSet> {
    name.to_str().and_then(TileSet::named)
}

impl DictionaryOptions {
    pub fn tiles(&self) -> Result<TileSet> {
        Ok(self.chosen_tiles()?.unwrap_or_else(TileSet::english))
    }

    /// The tiles, if the option, its variable or the name of the list chose any.
    pub fn chosen_tiles(&self) -> Result<Option<TileSet>> {
        let Some((path, name)) = chosen(self.tiles.as_ref(), SETTINGS[1]) else {
            return self.tiles_of_list();
        };
        if let Some(tiles) = built_in_set(&path) {
            return Ok(Some(tiles));
        }
        let file = File::open(&path).map_err(|error| {
            let names = Vec::from_iter(TileSet::names()).join(", ");
            anyhow!("{name} is no tile set ({names}), and cannot be opened as a file: {error}")
        })?;
        TileSet::read(file).map(Some).with_context(|| format!("cannot use the tiles in {name}"))
    }

    /// A `.kwg` file only numbers its tiles, so its name is all that tells what they are.
    fn tiles_of_list(&self) -> Result<Option<TileSet>> {
        let Some((path, name)) = chosen(self.dict.as_ref(), SETTINGS[0]) else { return Ok(None) };
        let is_kwg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("kwg"));
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let Some(set) = TileSet::name_for_list(&stem).filter(|_| is_kwg) else { return Ok(None) };
        TileSet::named(set).map(Some).with_context(|| {
            format!("{name} is for the {set} tiles, which are not built in; give them with --tiles")
        })
    }

    /// Whether any of these options was typed.
    pub const fn is_any_typed(&self) -> bool {
        self.dict.is_some() || self.tiles.is_some() || self.column.is_some() || self.keep_capitals
    }

    /// The list that the option or its variable names.
    pub fn list_path(&self) -> Option<PathBuf> {
        self.dict.clone().or_else(|| setting(SETTINGS[0]))
    }

    /// The set or the file that the option or its variable names.
    pub fn tiles_path(&self) -> Option<PathBuf> {
        self.tiles.clone().or_else(|| setting(SETTINGS[1]))
    }

    pub fn load(&self, tiles: &TileSet) -> Result<Lexicon> {
        match chosen(self.dict.as_ref(), SETTINGS[0]) {
            Some((path, name)) => {
                self.report(Lexicon::open(path, tiles.clone(), &self.read_options()), &name)
            }
            None => self.built_in(tiles),
        }
    }

    /// Like [`load`](Self::load), but the list may lack words that `rack` cannot play on `board`,
    /// so ask it for nothing but that turn.
    pub fn load_for(&self, rack: &str, board: &Board) -> Result<Lexicon> {
        match chosen(self.dict.as_ref(), SETTINGS[0]) {
            Some((path, name)) => {
                self.report(Lexicon::open_sieved(&path, rack, board, &self.read_options()), &name)
            }
            None => self.built_in(board.tiles()),
        }
    }

    fn report(
        &self,
        read: Result<(Lexicon, Vec<Note>), WordListError>,
        name: &str,
    ) -> Result<Lexicon> {
        if !self.is_list_from_game {
            return with_notes(read, name);
        }
        let (list, notes) = read
            .map_err(|_| anyhow!("cannot use the game's list, {name}; --dict with it shows why"))?;
        if !notes.is_empty() {
            cli::complain(format_args!(
                "note: there are notes on the game's list, {name}; --dict with it shows them"
            ));
        }
        Ok(list)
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
