//! What `best` and `words` are asked, apart from the racks.

use std::{ffi::OsString, num::NonZeroUsize};

use anyhow::{Context, Result};

use super::{
    board::BoardOptions, dictionary::DictionaryOptions, effort, game_file::TAKEN_AS_LEVEL,
};
use crate::{
    cli::{
        self,
        format::Format,
        scrabble::printing::{
            board_rows::{BoardRows, RankedBy},
            rack_rows::RackRows,
        },
        usage::at_least_one,
    },
    scrabble::{Board, Game, Leaves, Lookahead},
};

pub const GIVE_A_RACK: &str =
    "give a rack, or use `scrabble best` to read racks from standard input";

#[derive(clap::Args)]
pub struct Question {
    /// List the best N words of one rack
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    pub top: Option<NonZeroUsize>,
    /// Rank by points plus the worth of the tiles kept, and weigh exchanges too; it needs --board
    #[arg(long, requires = "board")]
    equity: bool,
    /// Rank by the chance of winning the game, and search an endgame to its end; it needs --board
    #[arg(long, requires = "board", conflicts_with_all = ["equity", "pattern"])]
    pub win: bool,
    /// With --win, your score less the other player's [default: from the board]
    #[arg(long, value_name = "N", requires = "win", conflicts_with_all = ["equity", "pattern"])]
    #[arg(allow_negative_numbers = true)]
    lead: Option<i32>,
    /// With --win, do this many times the usual work [default: 1]
    #[arg(long, value_name = "X", requires = "win", conflicts_with_all = ["equity", "pattern"])]
    #[arg(allow_negative_numbers = true, value_parser = effort::over_zero)]
    effort: Option<f64>,
    #[command(flatten)]
    pub rows: RowOptions,
    #[command(flatten)]
    pub board: BoardOptions,
    #[command(flatten)]
    dictionary: DictionaryOptions,
}

#[derive(Clone, Copy, clap::Args)]
pub struct RowOptions {
    /// Add the bonus for using all of a rack of seven: 50, or 35 for wwf; --board always does
    #[arg(long)]
    pub bingo: bool,
    /// How to write the results; json is an object per line
    #[arg(long, default_value = "text")]
    pub format: Format,
}

impl Question {
    /// The board, its game if it is a whole one, and the options that choose its word list.
    pub fn load_board(&self) -> Result<(Board, Option<Game>, DictionaryOptions)> {
        let (board, file) = self.board.load(&self.dictionary)?;
        let (game, dictionary) = match file {
            Some(file) => (Some(file.game), file.dictionary),
            None => (None, self.dictionary.clone()),
        };
        Ok((board.count_bonus(self.rows.bingo), game, dictionary))
    }

    /// How to write the answers where there is no whole board.
    pub const fn plain_rows(&self) -> RackRows {
        RackRows {
            format: self.rows.format,
            counts_bonus: self.rows.bingo,
            has_places: self.board.has_lines(),
        }
    }

    /// How to write the answers on a whole board.
    pub fn board_rows(&self, game: &Game, board: &Board) -> Result<BoardRows> {
        let ranked_by = if self.win {
            let effort = self.effort.unwrap_or(effort::USUAL);
            RankedBy::Winning(lookahead(game, self.lead, effort)?)
        } else if self.equity {
            RankedBy::Equity(Leaves::built_in(board.tiles()).context("cannot use --equity")?)
        } else {
            RankedBy::Points
        };
        Ok(BoardRows::new(self.rows.format, board, ranked_by))
    }
}

/// How a `game` stands, unless no rack can have an answer in it.
fn lookahead(game: &Game, lead: Option<i32>, effort: f64) -> Result<Lookahead<'static>> {
    let lookahead = game.lookahead().effort(effort);
    let lookahead = lead.map_or(lookahead, |lead| lookahead.lead(lead.into()));
    lookahead.check_board(game.board()).context("cannot use --win")?;
    if lead.is_none() && game.first_lead().is_none() {
        cli::complain(format_args!("note: the board {TAKEN_AS_LEVEL}; --lead gives the lead"));
    }
    Ok(lookahead)
}

/// The rack that a position gives for the player to move.
pub fn own_rack(game: Option<&Game>) -> Result<OsString> {
    let missing =
        || format!("the board does not show the rack of the player to move; {GIVE_A_RACK}");
    Ok(game.and_then(Game::rack).with_context(missing)?.into())
}
