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
    effort,
    game_file::{GameFile, TAKEN_AS_LEVEL, note_reading, note_unlisted},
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
/// replies, one to a line, and stops with status 1 at any that is refused.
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
    /// Look ahead with this many times the usual work; 0 lists moves by equity
    #[arg(long, value_name = "X", default_value_t = effort::USUAL)]
    #[arg(allow_negative_numbers = true, value_parser = effort::or_zero)]
    effort: f64,
    #[command(flatten)]
    dictionary: DictionaryOptions,
}

fn two_names(typed: &str) -> Result<[String; 2]> {
    match Vec::from_iter(typed.split(','))[..] {
        [first, second] => Ok([first.to_owned(), second.to_owned()]),
        _ => bail!("give two names with a comma between them, such as ann,bob"),
    }
}

pub fn run(Arguments { file: path, players, effort, dictionary }: &Arguments) -> Result<Status> {
    let mut file = SavedGame::open(path)?;
    let is_new = file.bytes().is_empty();
    let kept = if is_new {
        let names = players.as_ref().map_or(["player1", "player2"], |[one, two]| [one, two]);
        GameFile::new(Game::new(dictionary.tiles()?, names)?, dictionary)
    } else {
        GameFile::read(file.bytes(), path, dictionary, false)
            .and_then(|kept| kept.check_tiles().and(kept.check_list()).map(|()| kept))
            .with_context(|| format!("cannot use the game in {}", file.name))?
    };
    kept.note_on_list().into_iter().for_each(cli::complain);
    let lexicon = kept.dictionary.load(kept.game.tiles())?;
    note_reading(&kept.game, &file.name);
    note_unlisted(&kept.game, &lexicon);
    if *effort > 0.0 && kept.game.first_lead().is_none() {
        cli::complain(format_args!("note: {} {TAKEN_AS_LEVEL}", file.name));
    }
    if is_new {
        // The file must be there before the way from its folder to the list can be found.
        file.save(kept.game.bytes())?;
    } else if players.is_some() {
        cli::complain(format_args!("note: --players changes nothing, as {} has a game", file.name));
    }
    // A variable is only a default, so it does not change the file of a game that has begun.
    let changed = if is_new || dictionary.is_any_typed() { kept.remembering(path)? } else { None };
    let game = match changed.map(|game| file.save(game.bytes()).map(|()| game)) {
        Some(Ok(game)) => game,
        Some(Err(error)) => {
            cli::complain(format_args!("note: the game will not remember its options: {error:#}"));
            kept.game
        }
        None => kept.game,
    };
    let opening = if is_new { "A new game, saved in" } else { "Taking up the game in" };
    let mut console = GameConsole::open()?;
    console.show(&format!("{opening} {}.\n", file.name))?;
    GameSession::new(game, file, &lexicon, *effort, console).run()
}

/// The error of a reply that is refused. It changes nothing, and the game goes on.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Slip(String);

fn slip(cause: impl Display) -> anyhow::Error {
    Slip(cause.to_string()).into()
}
