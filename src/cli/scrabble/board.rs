//! `scrabble board`: draws a whole board.

use std::path::PathBuf;

use anyhow::Result;

use super::{
    options::{
        dictionary::DictionaryOptions,
        game_file::{GameFile, note_unlisted, read_game},
    },
    printing::drawing,
};
use crate::{
    cli::{Status, output},
    scrabble::{Board, Lexicon},
};

/// Draw a board, or an empty one
///
/// A terminal gets the premium squares too. A pipe or a file gets only a labelled grid, which
/// reads back as the same board.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo '8D WINDY' >> game.txt
  scrabble board game.txt
  scrabble board --tiles wwf
  scrabble board > grid.txt")]
pub struct Arguments {
    /// A file of moves such as 8D WINDY, one to a line; or a GCG record, a grid or CGP; or the CGP
    /// text itself
    board: Option<PathBuf>,
    /// Take every lower-case letter on the board as a blank
    #[arg(long, requires = "board")]
    blanks: bool,
    #[command(flatten)]
    dictionary: DictionaryOptions,
}

pub fn run(Arguments { board, blanks, dictionary }: &Arguments) -> Result<Status> {
    let board = match board {
        Some(typed) => {
            let GameFile { game, dictionary, .. } = read_game(typed, dictionary, *blanks)?;
            // Other languages have no built-in list. Their boards are drawn all the same, unchecked.
            if dictionary.list_path().is_some() || Lexicon::built_in(game.tiles().clone()).is_some()
            {
                note_unlisted(&game, &dictionary.load(game.tiles())?);
            }
            game.board().clone()
        }
        None => Board::whole(dictionary.tiles()?),
    };
    let drawn = if drawing::is_wanted() {
        drawing::picture(&board, None)
    } else {
        drawing::grid(&board).into()
    };
    output::print(&drawn)?;
    Ok(Status::Success)
}
