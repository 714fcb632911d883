//! `scrabble game`: keeps a real game at one prompt.

mod console;
mod file;
mod offer;
mod reply;
mod screen;
mod session;

use std::{fmt::Display, path::PathBuf};

use anyhow::{Context, Result, bail};

use super::options::{
    dictionary::DictionaryOptions,
    game_file::{note_unlisted, note_word_list},
};
use crate::{
    cli::{self, Status},
    scrabble::Game,
};
use console::GameConsole;
use file::SavedGame;
use session::GameSession;

/// Keep a game: type a rack for its best moves, and a number or a move to play
///
/// It draws the board, keeps the score and saves every turn. From a pipe it reads the same
/// replies, one to a line, and exits 1 if any was refused.
#[derive(clap::Args)]
#[command(after_help = format!("\
At the prompt:
{}
Examples:
  scrabble game friday.gcg --players ann,bob
  scrabble game friday.gcg
  scrabble game partie.gcg --tiles french --dict mots.txt", reply::HELP))]
pub struct Arguments {
    /// The game to take up, in any form that --board reads; a new file is a GCG record
    file: PathBuf,
    /// The two players of a new game, in the order that they play [default: player1,player2]
    #[arg(long, value_name = "NAME,NAME", value_parser = two_names)]
    players: Option<[String; 2]>,
    #[command(flatten)]
    dictionary: DictionaryOptions,
}

fn two_names(typed: &str) -> Result<[String; 2]> {
    match Vec::from_iter(typed.split(','))[..] {
        [first, second] => Ok([first.to_owned(), second.to_owned()]),
        _ => bail!("give two names with a comma between them, such as ann,bob"),
    }
}

pub fn run(Arguments { file, players, dictionary }: &Arguments) -> Result<Status> {
    let mut file = SavedGame::open(file)?;
    let is_new = file.bytes().is_empty();
    let game = if is_new {
        let names = players.as_ref().map_or(["player1", "player2"], |[one, two]| [one, two]);
        Game::new(dictionary.tiles()?, names)?
    } else {
        Game::read(file.bytes(), dictionary.chosen_tiles()?)
            .with_context(|| format!("cannot use the game in {}", file.name))?
    };
    if let Some(name) = game.word_list() {
        note_word_list(name, dictionary);
    }
    let lexicon = dictionary.load(game.tiles())?;
    note_unlisted(&game, &lexicon);
    if is_new {
        file.save(game.bytes())?;
    } else if players.is_some() {
        cli::complain(format_args!("note: --players changes nothing, as {} has a game", file.name));
    }
    let opening = if is_new { "A new game, saved in" } else { "Taking up the game in" };
    let mut console = GameConsole::open()?;
    console.show(&format!("{opening} {}.\n", file.name))?;
    GameSession::new(game, file, &lexicon, console).run()
}

/// The error of a reply that is refused. It changes nothing, and the game goes on.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Slip(String);

fn slip(cause: impl Display) -> anyhow::Error {
    Slip(cause.to_string()).into()
}
