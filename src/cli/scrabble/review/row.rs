//! One turn of a review, and its record in CSV and JSON.

use super::totals::Missed;
use crate::{
    cli::scrabble::printing::listing::{action_name, move_of, square},
    scrabble::{Candidate, Move, ReviewedTurn},
    sheet::record::{OneDecimal, RecordWriter},
    text::printable,
};

pub struct ReviewRow<'a> {
    /// The name of the game's file.
    pub game: &'a str,
    /// The turn's number in its game, from 1.
    pub number: usize,
    pub turn: &'a ReviewedTurn,
    pub is_by_equity: bool,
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

    /// By equity there is no best move if an exchange or a pass is better.
    pub fn best_move(&self) -> Option<&Move> {
        if self.is_by_equity {
            self.turn.by_equity.as_ref().and_then(|(_, best)| move_of(best))
        } else {
            self.turn.best.as_ref()
        }
    }

    pub fn missed(&self) -> Missed {
        if self.is_by_equity {
            Missed::Equity(OneDecimal(self.turn.missed_equity()))
        } else {
            Missed::Points(self.turn.missed().into())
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
        if self.is_by_equity {
            // A turn whose rack is only partly known is not weighed, and leaves these cells empty.
            let (done, best) = turn.by_equity.as_ref().map(|(done, best)| (done, best)).unzip();
            record.cell("equity", done.map(Candidate::equity).map(OneDecimal));
            record.cell("best_equity", best.map(Candidate::equity).map(OneDecimal));
            record.cell("best_action", best.map(Candidate::action).map(action_name));
            record.cell("best_tiles_left", best.map(Candidate::leave));
        }
    }
}
