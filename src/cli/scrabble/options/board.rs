//! The options that say where a word goes: on a whole board, on lines or through letters, and to a
//! pattern.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use clap::ArgGroup;

use super::{
    dictionary::DictionaryOptions,
    game_file::{GameFile, read_game},
};
use crate::{
    cli::scrabble::advice,
    scrabble::{Board, TurnError},
    text::excerpt,
};

/// The most times that `--line` may be given. A large rack takes milliseconds on each line, and a
/// real board has only 30 rows and columns.
const MAX_LINES: usize = 1000;

#[derive(clap::Args)]
#[command(next_help_heading = "The board", group = ArgGroup::new("any_board").multiple(true))]
pub struct BoardOptions {
    /// Play on this whole board, for the real score: a file of moves such as 8D WINDY, one to a
    /// line; or a GCG record, a grid or CGP; or the CGP text itself
    #[arg(long, value_name = "BOARD", group = "any_board")]
    board: Option<PathBuf>,
    /// Play on this row or column as it stands, such as ...G..E...., where . is an empty square;
    /// repeat it to choose among up to 1000
    #[arg(
        long = "line",
        value_name = "SQUARES",
        groups = ["letters", "any_board"],
        allow_hyphen_values = true,
        value_parser = not_an_option
    )]
    lines: Vec<String>,
    /// Play through these letters, such as G, ING or G??E, with room at both ends
    #[arg(long, value_name = "RUN", groups = ["letters", "any_board"])]
    through: Option<String>,
    /// Take every lower-case letter on the board as a blank
    #[arg(long, requires = "any_board")]
    blanks: bool,
    /// Play only whole words like this: ? is any letter, and * is any run of letters
    #[arg(long)]
    pattern: Option<String>,
}

/// Refuses a line that looks like an option. A line may begin with dashes, so `--line --bingo`
/// would otherwise be read as a line with the letters of BINGO.
fn not_an_option(line: &str) -> Result<String, &'static str> {
    let name = line.strip_prefix("--").unwrap_or_default();
    let is_lower_case =
        |part: &str| !part.is_empty() && part.bytes().all(|c| c.is_ascii_lowercase());
    if name.split('-').all(is_lower_case) {
        return Err("this looks like an option; if it is a line, type its empty squares as dots");
    }
    Ok(line.to_owned())
}

impl BoardOptions {
    pub const fn has_lines(&self) -> bool {
        !self.lines.is_empty()
    }

    pub fn whole_board(&self) -> Option<&Path> {
        self.board.as_deref()
    }

    /// The board, and its game if it is a whole one. A game's file may choose the tiles.
    pub fn load(&self, dictionary: &DictionaryOptions) -> Result<(Board, Option<GameFile>)> {
        ensure!(
            self.lines.len() <= MAX_LINES,
            "--line is given {} times, and the most is {MAX_LINES}; for a whole board, use --board",
            self.lines.len()
        );
        let game = match &self.board {
            Some(_) if self.has_lines() || self.through.is_some() => bail!(
                "--board cannot be used with --line or --through, since a whole board says where \
                 every letter is; to ask for certain letters, use --pattern"
            ),
            Some(whole) => Some(read_game(whole, dictionary, self.blanks)?),
            None => None,
        };
        let mut board = match &game {
            Some(file) => {
                file.check_tiles()?;
                file.game.board().clone()
            }
            None if self.blanks => Board::with_blanks(dictionary.tiles()?),
            None => Board::new(dictionary.tiles()?),
        };
        let tiles = board.tiles().clone();
        let refusal = |option: &str, typed: &str, error: TurnError| {
            anyhow!("{option} {}: {error}{}", excerpt(typed), advice::on_letter(&error, &tiles))
        };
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
        Ok((board, game))
    }
}
