//! `--win` on `best` and `words`: the moves most likely to win.

use std::ops::ControlFlow;

use super::{
    advice,
    printing::{RowWriter, board_rows::BoardRows},
};
use crate::{
    cli::{self, bar::ShareBar, stream::Answerer},
    scrabble::{Board, Lexicon, Lookahead, Prospect, Turn, TurnError, WinError},
    sheet::{self, stream::Notation},
};

/// The best `count` prospects, with a bar on a terminal if they take long.
pub fn ranked(
    turn: &Turn<'_>,
    lookahead: Lookahead<'_>,
    count: usize,
) -> Result<Vec<Prospect>, WinError> {
    let bar = ShareBar::default();
    let watcher = |share| {
        bar.show(share);
        ControlFlow::Continue(())
    };
    turn.to_win(lookahead.watched(&watcher), count)
}

/// Reads racks, and answers each with the action most likely to win on one board.
pub struct WinAnswerer<'a> {
    pub lexicon: &'a Lexicon,
    pub board: &'a Board,
    pub rows: &'a BoardRows,
    pub lookahead: Lookahead<'a>,
}

impl<'a> Notation for WinAnswerer<'a> {
    type Item = Turn<'a>;
    type Error = TurnError;

    const NOUN: &'static str = "rack";

    fn plain(&self, _row: &str) -> Option<Turn<'a>> {
        None
    }

    fn parse(&self, row: &str, _title: &str) -> Result<Turn<'a>, TurnError> {
        self.lexicon.turn(sheet::trim_padding(row))?.on(self.board)
    }
}

impl<'a> Answerer for WinAnswerer<'a> {
    /// Each rack takes long enough to be printed by itself.
    const BLOCK: usize = 1;

    fn header(&self) -> Vec<u8> {
        self.rows.header()
    }

    fn answer(&mut self, turns: &[Turn<'a>], out: &mut Vec<u8>) -> bool {
        let mut is_each_answered = true;
        for turn in turns {
            match ranked(turn, self.lookahead, 1) {
                Ok(best) => self.rows.write_prospect(out, turn, self.lookahead, &best[0]),
                Err(error) => {
                    cli::complain(format_args!("{}: {error}", turn.rack()));
                    out.extend(self.bad_row(&turn.rack(), &error.to_string()));
                    is_each_answered = false;
                }
            }
        }
        is_each_answered
    }

    fn explain(&self, error: &TurnError) -> String {
        advice::rack_fault(error, self.lexicon.tiles())
    }

    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8> {
        self.rows.invalid(typed, cause)
    }
}
