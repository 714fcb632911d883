//! What a line typed at the prompt means.

use anyhow::Result;

use super::slip;
use crate::{
    scrabble::{BoardError, Game, TypedTurn},
    text::excerpt,
};

pub const HELP: &str = "  adeegil    A rack, with ? for a blank: lists its best moves
             by equity, which is points plus the worth of the tiles kept
  2          Plays that move of the list. At a terminal, Enter alone plays 1
  7c gale    Plays a move: 7c goes across from row 7, column C, and c7 goes down
  7C GAlE    Among capitals, a lower-case letter is a blank
  swap qv    Exchanges those tiles. If they are not known, give their number
  pass       Gives up the turn
  challenge  Lifts the last move if the list lacks a word of it. -- always does
  +5         Gives points to the last move, which was challenged and stood
  ann (time) -10   Takes points from a player who went over time
  undo       Takes back the last turn, challenge or points
  help       Shows this
  quit       Leaves the game, which is saved after every turn
";

pub enum GameReply<'a> {
    Empty,
    Rack(&'a str),
    /// The digits of a number in the list of moves.
    Number(&'a str),
    /// With the text that it was read from.
    Turn(&'a str, TypedTurn<'a>),
    Challenge,
    Undo,
    Help,
    Quit,
}

impl<'a> GameReply<'a> {
    /// A line that is no number, command or turn is a rack.
    ///
    /// # Errors
    /// If the line is a turn that does not fit the game, or if it is both a command and a rack
    /// that the player to move may hold.
    pub fn read(line: &'a str, game: &Game) -> Result<Self> {
        let line = line.trim();
        if line.is_empty() {
            return Ok(Self::Empty);
        } else if line.chars().all(|c| c.is_ascii_digit()) {
            return Ok(Self::Number(line));
        }
        let text = line.strip_prefix('/').unwrap_or(line);
        let command = match &text.to_ascii_lowercase()[..] {
            "challenge" => Self::Challenge,
            "undo" => Self::Undo,
            "help" => Self::Help,
            "quit" => Self::Quit,
            _ => match game.read_turn(text).map_err(|cause| refusal(text, cause))? {
                Some(turn) => Self::Turn(text, turn),
                None => return Ok(Self::Rack(line)),
            },
        };
        if is_whole_rack(line, game) { Err(ambiguity(line)) } else { Ok(command) }
    }
}

pub fn refusal(typed: &str, cause: BoardError) -> anyhow::Error {
    slip(format!("{} cannot be played: {cause}", excerpt(typed)))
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
