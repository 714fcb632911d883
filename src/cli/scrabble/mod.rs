//! The `scrabble` command. Each module here is one of its commands, except for the three that they
//! share: `options`, `printing` and `advice`.

mod best;
mod board;
#[cfg(unix)]
mod check;
mod dialogue;
mod game;
mod list;
mod review;
mod score;
mod win;
mod words;

mod advice;
mod options;
mod printing;

use std::ffi::{OsStr, OsString};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};

use super::{Status, output};
use crate::{
    cli,
    scrabble::{Lexicon, TileSet, WORDNIK_NOTICE, sentence},
};
use options::{dictionary, question::GIVE_A_RACK};

/// The best Scrabble word for a rack, alone or on a board.
///
/// With no arguments it asks for a dictionary file and then for racks. The commands use
/// Wordnik's open word list, which is not a tournament list, unless --dict names another.
#[derive(Parser)]
#[command(
    name = "scrabble",
    version,
    override_usage = "scrabble [RACK] [OPTIONS OF best]\n       scrabble <COMMAND>",
    args_conflicts_with_subcommands = true,
    after_help = "\
A blank is ?, ., _ or *. The shell expands ? and *, so quote those.
On a board, 8D goes across from row 8, column D, and D8 goes down. With --board and no rack,
it plays the rack that the position gives.

Examples:
  scrabble game friday.gcg
  scrabble adeegil --board friday.gcg --win
  scrabble score --board friday.gcg '7C GALE'
  scrabble ginkrba
  scrabble best 'quiz??' quiz__
  scrabble best aeinrst --through g --bingo
  scrabble best aeinrst --line ...G..E.... --line Z..
  scrabble ginkrba --top 5
  scrabble score --dict club.txt qi za"
)]
struct Arguments {
    /// Print the licence of the built-in word list
    #[arg(long)]
    notice: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Game(game::Arguments),
    Best(best::Arguments),
    Words(words::Arguments),
    Score(score::Arguments),
    Board(board::Arguments),
    Review(review::Arguments),
    List(list::Arguments),
    #[cfg(unix)]
    Check(check::Arguments),
    Completions(cli::completions::Arguments),
}

/// The answer, if the arguments are only one good rack and no variable sets a list or tiles. That
/// commonest use then starts faster, as it needs no argument parser.
pub fn plain_answer(typed: &[OsString]) -> Option<Vec<u8>> {
    let rack = match typed {
        [rack] if !is_command(rack) => rack,
        [command, rack] if command == "best" => rack,
        _ => return None,
    };
    let rack = rack.to_str()?;
    // A rack with a dot in it may be the name of a file, and `best` has a note for that.
    let may_be_file = rack.contains('.');
    if may_be_file || dictionary::SETTINGS.iter().any(|name| dictionary::setting(name).is_some()) {
        return None;
    }
    let english = Lexicon::built_in(TileSet::english())?;
    Some(sentence::answer(english.turn(rack).ok()?.best()).into_bytes())
}

pub fn run() -> Result<Status> {
    cli::usage::with_arguments(parse_arguments, dispatch)
}

fn dispatch(Arguments { notice, command }: Arguments) -> Result<Status> {
    match command {
        None if notice => output::print(WORDNIK_NOTICE.as_bytes()).map(|()| Status::Success),
        None => dialogue::run(),
        Some(Command::Game(arguments)) => game::run(&arguments),
        Some(Command::Best(arguments)) => best::run(&arguments),
        Some(Command::Words(arguments)) => words::run(&arguments),
        Some(Command::Score(arguments)) => score::run(&arguments),
        Some(Command::Board(arguments)) => board::run(&arguments),
        Some(Command::Review(arguments)) => review::run(&arguments),
        Some(Command::List(arguments)) => list::run(&arguments),
        #[cfg(unix)]
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Completions(arguments)) => arguments.run(Arguments::command()),
    }
}

/// `scrabble RACK [OPTIONS]` is short for `scrabble best RACK [OPTIONS]`. With two racks or more,
/// the first may be a mistyped command, so the parser's own error stands.
fn parse_arguments(typed: &[OsString]) -> Result<Arguments, clap::Error> {
    Arguments::try_parse_from(typed).or_else(|error| {
        let (program, rest) = typed.split_at(typed.len().min(1));
        if !error.use_stderr() || rest.first().is_some_and(|word| is_command(word)) {
            return Err(error);
        }
        let mut as_best = Arguments::try_parse_from([program, &["best".into()], rest].concat())?;
        let Some(Command::Best(best)) = &mut as_best.command else { return Err(error) };
        match &best.racks[..] {
            [] if best.question.board.whole_board().is_some() => best.plays_own_rack = true,
            [] => return Err(no_rack()),
            [rack] if !is_command(rack) => {}
            _ => return Err(error),
        }
        Ok(as_best)
    })
}

/// The parser would call the first option unexpected, though it is the rack that is missing.
fn no_rack() -> clap::Error {
    Arguments::command().error(ErrorKind::MissingRequiredArgument, GIVE_A_RACK)
}

fn is_command(word: &OsStr) -> bool {
    word == "help" || word.to_str().is_some_and(Command::has_subcommand)
}
