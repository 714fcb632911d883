//! Reads the game that an argument names, and notes what in it may mislead.

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{dictionary::DictionaryOptions, kept_path, remembered::Remembered};
use crate::{
    cli::{
        self,
        input::Input,
        scrabble::advice::{board_fault, spells_english},
    },
    scrabble::{Game, Lexicon},
    text::{excerpt, list, shown},
};

/// A game is refused at far less than this, so no more is read.
const MOST_BYTES: u64 = 2 << 20;

pub const TAKEN_AS_LEVEL: &str =
    "does not give both scores, so they are taken as level where it begins";

/// A game, and the list and the tiles that it is answered by.
pub struct GameFile {
    pub game: Game,
    /// The options that were typed, filled in from those that the game remembers.
    pub dictionary: DictionaryOptions,
    remembered: Remembered,
    folder: PathBuf,
}

/// The game in a file, or in the CGP text that stands in place of a file's name.
pub fn read_game(typed: &Path, options: &DictionaryOptions, has_blanks: bool) -> Result<GameFile> {
    /// CGP has fourteen slashes. Text that has lost a few should still get an error about CGP.
    const LEAST_SLASHES: usize = 10;
    let text = typed.to_string_lossy();
    let file = if text.matches('/').count() >= LEAST_SLASHES && !typed.exists() {
        GameFile::read(text.as_bytes(), typed, options, has_blanks)
            .map_err(advise_blanks)
            .context("no file has that name, and it is no position")?
    } else {
        let Input { name, reader, .. } = Input::open(typed).map_err(|error| {
            anyhow!("{error:#}; before the first move, a board is an empty file")
        })?;
        let file = GameFile::read(reader, typed, options, has_blanks)
            .map_err(advise_blanks)
            .with_context(|| format!("cannot use the board in {name}"))?;
        note_reading(&file.game, &name);
        file
    };
    file.note_on_list().into_iter().for_each(cli::complain);
    Ok(file)
}

/// Adds the advice that only a command with `--blanks` can give.
pub fn advise_blanks(error: anyhow::Error) -> anyhow::Error {
    error.downcast_ref().map(board_fault).map_or(error, anyhow::Error::msg)
}

impl GameFile {
    /// A game that has not begun, and so remembers nothing.
    pub fn new(game: Game, typed: &DictionaryOptions) -> Self {
        let (remembered, folder) = Default::default();
        Self { game, dictionary: typed.clone(), remembered, folder }
    }

    /// Reads the game that came from `path`.
    pub fn read(
        reader: impl Read,
        path: &Path,
        typed: &DictionaryOptions,
        has_blanks: bool,
    ) -> Result<Self> {
        let mut bytes = Vec::new();
        reader.take(MOST_BYTES).read_to_end(&mut bytes)?;
        let (remembered, folder) = (Remembered::read(&bytes)?, kept_path::folder_of(path));
        let dictionary = remembered.fill_in(typed, &folder)?;
        let read = if has_blanks { Game::read_with_blanks } else { Game::read };
        let game = read(&bytes[..], dictionary.chosen_tiles()?)?;
        Ok(Self { game, dictionary, remembered, folder })
    }

    /// Fails if the game is for tiles that we lack. Its board can be drawn, but not scored.
    pub fn check_tiles(&self) -> Result<()> {
        if let Some(set) =
            self.game.missing_tiles().filter(|_| self.dictionary.tiles_path().is_none())
        {
            bail!(
                "the game is for the {} tiles, and no built-in set of that name can play it; give \
                 its set with --tiles",
                excerpt(set)
            );
        }
        Ok(())
    }

    /// Fails if the game remembers a list that cannot be found, and no other was typed.
    pub fn check_list(&self) -> Result<()> {
        if let Some(list) =
            self.remembered.list_in_words().filter(|_| self.dictionary.dict.is_none())
        {
            bail!("its word list, {list}, cannot be found; give it with --dict FILE");
        }
        Ok(())
    }

    /// The note to give if the answers are by another list than the game was played with.
    pub fn note_on_list(&self) -> Option<String> {
        let in_use = self.dictionary.list_path();
        let played_with = match self.remembered.list_in_words() {
            Some(_) if self.remembered.is_list_of(&self.dictionary, &self.folder) => return None,
            Some(list) => list,
            None => {
                let declared = self.game.word_list()?;
                let file_name = in_use.as_deref().and_then(Path::file_name).unwrap_or_default();
                let file_name = file_name.to_string_lossy().to_lowercase();
                if file_name.contains(&declared.to_lowercase()) {
                    return None;
                }
                excerpt(declared)
            }
        };
        let answers = match in_use {
            Some(list) => shown(&list),
            None if spells_english(self.game.tiles()) => {
                "the built-in list; give that one with --dict FILE".to_owned()
            }
            None => return None,
        };
        Some(format!(
            "note: the game was played with {played_with}, but the answers are by {answers}"
        ))
    }

    /// The game with a file that remembers the list and the tiles in use, unless it does already.
    pub fn remembering(&self, path: &Path) -> Result<Option<Game>> {
        let now = Remembered::of(&self.game, &self.dictionary, &kept_path::folder_of(path));
        let is_news = now != self.remembered && now != Remembered::default();
        is_news.then(|| Ok(self.game.with_options(&now.to_json()?)?)).transpose()
    }
}

/// Prints the notes on how the file with this `name` was read.
pub fn note_reading(game: &Game, name: &str) {
    for note in game.notes() {
        cli::complain(format_args!("note: {name}: {note}"));
    }
}

/// Names any words of the last move that are not in the list. The move may be a bluff, but it may
/// also be on the wrong square.
pub fn note_unlisted(game: &Game, lexicon: &Lexicon) {
    let Some(played) = game.last_standing().and_then(|turn| turn.played.as_ref()) else { return };
    let words = lexicon.unlisted(played);
    if let Some(at) = played.at().filter(|_| !words.is_empty()) {
        let (verb, words) = (if words.len() == 1 { "is" } else { "are" }, list(&words));
        cli::complain(format_args!(
            "note: the last move, {at} {played}, makes {words}, which {verb} not in the list; \
             unless it is a bluff, check its square"
        ));
    }
}

/// Fails if the board is to come from standard input, where the `items` are expected too.
pub fn leave_stdin_for(items: &str, board: Option<&Path>) -> Result<()> {
    let is_taken = board == Some(Path::new("-"));
    ensure!(!is_taken, "--board - takes standard input, so give the {items} as arguments");
    Ok(())
}
