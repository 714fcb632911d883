//! Reads the game that an argument names, and notes what in it may mislead.

use std::{io::Read, path::Path};

use anyhow::{Context, Result, anyhow, ensure};

use super::dictionary::DictionaryOptions;
use crate::{
    cli::{
        self,
        input::Input,
        scrabble::advice::{board_fault, spells_english},
    },
    scrabble::{Game, Lexicon, TileSet},
    text::{excerpt, list},
};

/// The game in a file, or in the CGP text that stands in place of a file's name.
pub fn read_game(typed: &Path, dictionary: &DictionaryOptions, has_blanks: bool) -> Result<Game> {
    /// CGP has fourteen slashes. Text that has lost a few should still get an error about CGP.
    const LEAST_SLASHES: usize = 10;
    let (tiles, text) = (dictionary.chosen_tiles()?, typed.to_string_lossy());
    let game = if text.matches('/').count() >= LEAST_SLASHES && !typed.exists() {
        parse_game(text.as_bytes(), tiles, has_blanks)
            .context("no file has that name, and it is no position")?
    } else {
        let Input { name, reader, .. } = Input::open(typed).map_err(|error| {
            anyhow!("{error:#}; before the first move, a board is an empty file")
        })?;
        parse_game(reader, tiles, has_blanks)
            .with_context(|| format!("cannot use the board in {name}"))?
    };
    // The note is about the built-in list, which only English tiles can use.
    if let Some(name) = game.word_list().filter(|_| spells_english(game.tiles())) {
        note_word_list(name, dictionary);
    }
    Ok(game)
}

pub fn parse_game(reader: impl Read, tiles: Option<TileSet>, has_blanks: bool) -> Result<Game> {
    let read = if has_blanks { Game::read_with_blanks } else { Game::read };
    read(reader, tiles).map_err(|error| anyhow!(board_fault(&error)))
}

/// Warns that the game was played with the word list `name`, but is answered by the built-in one.
/// There is no warning if the user has chosen a list.
pub fn note_word_list(name: &str, dictionary: &DictionaryOptions) {
    if !dictionary.names_a_list() {
        cli::complain(format_args!(
            "note: the game was played with {}, but the answers are by the built-in list; give \
             that one with --dict FILE",
            excerpt(name)
        ));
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
