//! One turn of a review, and its record in CSV and JSON.

use std::fmt::{self, Write};

use serde::Serialize;

use super::chances::{Compared, percent_lost};
use crate::{
    cli::scrabble::printing::listing::{action_name, square},
    scrabble::{Candidate, Move, Prospect, ReviewedTurn},
    sheet::record::{Cell, OneDecimal, RecordWriter},
    text::printable,
};

/// What makes a move the best.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Points,
    Equity,
    Winning,
}

/// What was missed: whole points, or equity or percent, which have tenths.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Missed {
    Points(u64),
    Tenths(OneDecimal),
}

impl fmt::Display for Missed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) => points.fmt(f),
            Self::Tenths(tenths) => tenths.fmt(f),
        }
    }
}

impl Cell for Missed {
    const IS_NUMBER: bool = true;

    fn write_text(&self, text: &mut String) -> fmt::Result {
        write!(text, "{self}")
    }
}

pub struct ReviewRow<'a> {
    /// The name of the game's file.
    pub game: &'a str,
    /// The turn's number in its game, from 1.
    pub number: usize,
    pub turn: &'a ReviewedTurn,
    pub measure: Measure,
    /// If the turn was weighed by the chance of winning.
    pub chances: Option<&'a Compared>,
    /// What the player has missed so far, in this game and those before it, with this turn.
    pub total_missed: Missed,
    /// The player's score where the file ends.
    pub final_score: i64,
}

impl ReviewRow<'_> {
    pub const fn action(&self) -> &'static str {
        match self.turn.played {
            Some(_) => "move",
            None if self.turn.is_exchange => "exchange",
            None => "pass",
        }
    }

    /// There is none if an exchange or a pass is better, or if the turn was not weighed.
    pub fn best_move(&self) -> Option<&Move> {
        match self.measure {
            Measure::Points => self.turn.best.as_ref(),
            Measure::Equity => self.turn.by_equity.as_ref()?.1.action().played(),
            Measure::Winning => self.chances?.1.action().played(),
        }
    }

    pub fn missed(&self) -> Missed {
        match self.measure {
            Measure::Points => Missed::Points(self.turn.missed().into()),
            Measure::Equity => Missed::Tenths(OneDecimal(self.turn.missed_equity())),
            Measure::Winning => Missed::Tenths(OneDecimal(self.chances.map_or(0.0, percent_lost))),
        }
    }

    pub fn fill(&self, record: &mut RecordWriter<'_>) {
        let (turn, played, best) = (self.turn, self.turn.played.as_ref(), self.best_move());
        record.cell("turn", self.number);
        record.cell_with_text("player", &turn.player, || printable(&turn.player));
        record.cell("rack", turn.rack.as_str());
        record.cell("action", self.action());
        record.cell("at", played.map(square));
        record.cell("word", played.map(Move::word));
        record.cell("points", played.map_or(0, Move::points));
        record.cell("best_at", best.map(square));
        record.cell("best_word", best.map(Move::word));
        record.cell("best_points", best.map_or(0, Move::points));
        record.cell("missed", self.missed());
        record.cell("total_missed", self.total_missed);
        record.cell("challenged_off", turn.is_challenged_off);
        record.cell("partial_rack", turn.is_rack_partial);
        record.cell("unlisted", turn.unlisted.as_slice());
        record.cell("recorded_points", turn.recorded_points);
        record.cell("lacking", turn.lacking.as_str());
        record.cell("wrong_total", turn.wrong_total.is_some());
        record.cell("game", self.game);
        record.cell("final_score", self.final_score);
        if self.measure == Measure::Equity {
            // A turn whose rack is only partly known is not weighed, and leaves these cells empty.
            let (done, best) = turn.by_equity.as_ref().map(|(done, best)| (done, best)).unzip();
            record.cell("equity", done.map(Candidate::equity).map(OneDecimal));
            record.cell("best_equity", best.map(Candidate::equity).map(OneDecimal));
            record.cell("best_action", best.map(Candidate::action).map(action_name));
            record.cell("best_tiles_left", best.map(Candidate::leave));
        } else if self.measure == Measure::Winning {
            let (done, best) = self.chances.map(|(done, best)| (done, best)).unzip();
            record.cell("win_percent", done.map(Prospect::win_percent).map(OneDecimal));
            record.cell("final_lead", done.map(Prospect::final_lead));
            record.cell("proven", done.map(Prospect::is_proven));
            record.cell("best_win_percent", best.map(Prospect::win_percent).map(OneDecimal));
            record.cell("best_final_lead", best.map(Prospect::final_lead));
            record.cell("best_proven", best.map(Prospect::is_proven));
            record.cell("best_action", best.map(Prospect::action).map(action_name));
            record.cell("best_tiles_left", best.map(Prospect::leave));
        }
    }
}
