//! What a line typed at the prompt means.

use anyhow::Result;

use super::slip;
use crate::scrabble::Game;

pub const HELP: &str = "  adeegil    A rack, with ? for a blank: lists its best moves
             by equity, which is points plus the worth of the tiles kept
  2          Plays that move of the list. At a terminal, Enter alone plays 1
  7c gale    Plays a move: 7c goes across from row 7, column C, and c7 goes down
  7C GAlE    Among capitals, a lower-case letter is a blank
  swap qv    Exchanges those tiles. If they are not known, give their number
  pass       Gives up the turn
  challenge  Takes the last move off the board, and its player loses that turn
  undo       Takes back the last turn, as if it had not been typed
  help       Shows this
  quit       Leaves the game, which is saved after every turn
";

#[derive(Clone, Copy)]
pub enum GameReply<'a> {
    Empty,
    Rack(&'a str),
    /// The digits of a number in the list of moves.
    Number(&'a str),
    Move(&'a str),
    /// With the tiles or their number, unless it was typed alone.
    Swap(Option<&'a str>),
    Pass,
    Challenge,
    Undo,
    Help,
    Quit,
}

impl<'a> GameReply<'a> {
    /// A move always has a digit, in its square, and a rack never has one.
    ///
    /// # Errors
    /// If the line is both a command and a rack that the player to move may hold.
    pub fn read(line: &'a str, game: &Game) -> Result<Self> {
        let line = line.trim();
        if let Some(command) = Self::command(line.strip_prefix('/').unwrap_or(line)) {
            return if is_whole_rack(line, game) { Err(ambiguity(line)) } else { Ok(command) };
        }
        let is_digit = |c: char| c.is_ascii_digit();
        Ok(if line.is_empty() {
            Self::Empty
        } else if line.chars().all(is_digit) {
            Self::Number(line)
        } else if line.contains(is_digit) {
            Self::Move(line)
        } else {
            Self::Rack(line)
        })
    }

    fn command(line: &'a str) -> Option<Self> {
        let (name, rest) = match line.split_once(char::is_whitespace) {
            Some((name, rest)) => (name, Some(rest.trim_start())),
            None => (line, None),
        };
        Some(match (&name.to_ascii_lowercase()[..], rest) {
            ("swap" | "exchange", tiles) => Self::Swap(tiles),
            ("pass", None) => Self::Pass,
            ("challenge" | "--", None) => Self::Challenge,
            ("undo", None) => Self::Undo,
            ("help", None) => Self::Help,
            ("quit", None) => Self::Quit,
            _ => return None,
        })
    }
}

/// Whether `word` may be all the tiles of the player to move, as PASS may late in a game.
fn is_whole_rack(word: &str, game: &Game) -> bool {
    !game.is_over() && word.len() == game.tiles_held() && game.check_rack(word).is_ok()
}

fn ambiguity(word: &str) -> anyhow::Error {
    let (rack, command) = (word.to_uppercase(), word.to_lowercase());
    let reordered = String::from_iter(command.chars().rev());
    slip(format!(
        "{rack} may be the rack: type {reordered} for that, or /{command} for the command"
    ))
}
