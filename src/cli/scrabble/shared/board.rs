//! The options that say what the board asks of a word: lines, letters to go through, a pattern.

use anyhow::{Result, anyhow};

use super::advice;
use crate::{
    scrabble::{Board, TileSet, TurnError},
    text::excerpt,
};

#[derive(clap::Args)]
#[command(next_help_heading = "The board")]
pub struct BoardOptions {
    /// Play on this row or column as it stands, such as ...G..E...., where . is an empty square;
    /// repeat it to choose among several
    #[arg(long = "line", value_name = "SQUARES", group = "letters")]
    lines: Vec<String>,
    /// Play through these letters, such as G, ING or G??E, with room at both ends
    #[arg(long, value_name = "RUN", group = "letters")]
    through: Option<String>,
    /// Take every lower-case letter on the board as a blank
    #[arg(long, requires = "letters")]
    blanks: bool,
    /// Play only whole words like this: ? is any letter, and * is any run of letters
    #[arg(long)]
    pattern: Option<String>,
}

impl BoardOptions {
    pub const fn has_lines(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn board(&self, tiles: &TileSet) -> Result<Board> {
        let refusal = |option: &str, typed: &str, error: TurnError| {
            anyhow!("{option} {}: {error}{}", excerpt(typed), advice::on_letter(&error, tiles))
        };
        let mut board =
            if self.blanks { Board::with_blanks(tiles.clone()) } else { Board::new(tiles.clone()) };
        for line in &self.lines {
            board = board.line(line.trim()).map_err(|error| refusal("--line", line, error))?;
        }
        if let Some(run) = &self.through {
            board = board.through(run.trim()).map_err(|error| refusal("--through", run, error))?;
        }
        if let Some(pattern) = &self.pattern {
            board = board.pattern(pattern).map_err(|error| {
                let refusal = refusal("--pattern", pattern, error);
                anyhow!("{refusal}; a pattern holds letters, ? for any letter and * for any run")
            })?;
        }
        Ok(board)
    }
}
