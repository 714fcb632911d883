//! `scrabble board`: draws a whole board.

use std::path::PathBuf;

use anyhow::Result;

use super::shared::{board::read_whole, dictionary::Tiles, drawing};
use crate::{
    cli::{Status, output},
    scrabble::Board,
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
    #[command(flatten)]
    tiles: Tiles,
}

pub fn run(Arguments { board, tiles }: &Arguments) -> Result<Status> {
    let tiles = tiles.load()?;
    let board = match board {
        Some(typed) => read_whole(typed, &tiles, false)?,
        None => Board::whole(tiles),
    };
    let drawn = if drawing::is_wanted() {
        drawing::picture(&board, None)
    } else {
        drawing::grid(&board).into()
    };
    output::print(&drawn)?;
    Ok(Status::Success)
}
