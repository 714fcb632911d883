//! One turn of a review, as CSV and JSON give it.

use serde::Serialize;

use super::totals::Missed;
use crate::{
    cli::{
        format::{csv_row, csv_row_with_number},
        scrabble::printing::{board_rows::cell, listing::move_of},
    },
    scrabble::{Action, Candidate, Game, Move, ReviewedTurn},
    text::printable,
};

#[rustfmt::skip]
const COLUMNS: [&str; 20] = [
    "turn", "player", "rack", "action", "at", "word", "points", "best_at", "best_word",
    "best_points", "missed", "total_missed", "challenged_off", "partial_rack", "unlisted",
    "recorded_points", "lacking", "wrong_total", "game", "final_score",
];

const EQUITY_COLUMNS: [&str; 4] = ["equity", "best_equity", "best_action", "best_tiles_left"];

#[derive(Serialize)]
pub struct Row<'a> {
    pub turn: usize,
    pub player: &'a str,
    pub rack: &'a str,
    pub action: &'static str,
    pub at: Option<String>,
    pub word: Option<&'a str>,
    pub points: u32,
    pub best_at: Option<String>,
    pub best_word: Option<&'a str>,
    pub best_points: u32,
    pub missed: Missed,
    /// By this player, up to and with this turn, in this game and those before it.
    total_missed: Missed,
    challenged_off: bool,
    partial_rack: bool,
    unlisted: &'a [String],
    recorded_points: Option<i32>,
    lacking: &'a str,
    wrong_total: bool,
    game: &'a str,
    /// The player's score where the file ends.
    final_score: i64,
    #[serde(flatten)]
    pub weighed: Option<Weighed<'a>>,
    #[serde(skip)]
    pub reviewed: &'a ReviewedTurn,
}

/// What `--equity` adds. It is all empty for a turn whose rack is only partly known.
#[derive(Serialize)]
pub struct Weighed<'a> {
    pub equity: Option<f64>,
    pub best_equity: Option<f64>,
    best_action: Option<&'static str>,
    best_tiles_left: Option<&'a str>,
}

impl<'a> Weighed<'a> {
    fn new(turn: &'a ReviewedTurn) -> Self {
        let (done, best) = turn.by_equity.as_ref().map(|(done, best)| (done, best)).unzip();
        Self {
            equity: done.map(Candidate::equity),
            best_equity: best.map(Candidate::equity),
            best_action: best.map(|best| match best.action() {
                Action::Move(_) => "move",
                Action::Exchange(_) => "exchange",
                Action::Pass => "pass",
            }),
            best_tiles_left: best.map(Candidate::leave),
        }
    }
}

/// An equity with its one decimal, or nothing.
pub fn tenths(equity: Option<f64>) -> String {
    cell(equity.map(|equity| format!("{equity:.1}")))
}

pub fn csv_header(is_by_equity: bool) -> Vec<u8> {
    csv_row(COLUMNS.iter().chain(EQUITY_COLUMNS.iter().filter(|_| is_by_equity)))
}

impl<'a> Row<'a> {
    /// The turn with this `index` in the game whose file has this `name`.
    pub fn new(
        name: &'a str,
        game: &Game,
        index: usize,
        turn: &'a ReviewedTurn,
        total_missed: Missed,
    ) -> Self {
        let (best, missed, weighed) = match total_missed {
            Missed::Points(_) => (turn.best.as_ref(), Missed::Points(turn.missed().into()), None),
            Missed::Equity(_) => {
                let best = turn.by_equity.as_ref().and_then(|(_, best)| move_of(best));
                (best, Missed::Equity(turn.missed_equity()), Some(Weighed::new(turn)))
            }
        };
        let played = turn.played.as_ref();
        Self {
            turn: index + 1,
            player: &turn.player,
            rack: &turn.rack,
            action: match played {
                Some(_) => "move",
                None if turn.is_exchange => "exchange",
                None => "pass",
            },
            at: played.and_then(Move::at).map(|at| at.to_string()),
            word: played.map(Move::word),
            points: played.map_or(0, Move::points),
            best_at: best.and_then(Move::at).map(|at| at.to_string()),
            best_word: best.map(Move::word),
            best_points: best.map_or(0, Move::points),
            missed,
            total_missed,
            challenged_off: turn.is_challenged_off,
            partial_rack: turn.is_rack_partial,
            unlisted: &turn.unlisted,
            recorded_points: turn.recorded_points,
            lacking: &turn.lacking,
            wrong_total: turn.wrong_total.is_some(),
            game: name,
            final_score: game.players()[game.turns()[index].player].score,
            weighed,
            reviewed: turn,
        }
    }

    pub fn csv(&self) -> Vec<u8> {
        let cells: [String; COLUMNS.len() - 1] = [
            self.turn.to_string(),
            printable(self.player),
            self.rack.to_owned(),
            self.action.to_owned(),
            cell(self.at.as_ref()),
            cell(self.word),
            self.points.to_string(),
            cell(self.best_at.as_ref()),
            cell(self.best_word),
            self.best_points.to_string(),
            self.missed.to_string(),
            self.total_missed.to_string(),
            self.challenged_off.to_string(),
            self.partial_rack.to_string(),
            self.unlisted.join(" "),
            cell(self.recorded_points),
            self.lacking.to_owned(),
            self.wrong_total.to_string(),
            self.game.to_owned(),
        ];
        // The rest is all ours: numbers that may be below zero, an action and some tiles.
        let mut rest = vec![self.final_score.to_string()];
        if let Some(Weighed { equity, best_equity, best_action, best_tiles_left }) = self.weighed {
            rest.extend([
                tenths(equity),
                tenths(best_equity),
                cell(best_action),
                cell(best_tiles_left),
            ]);
        }
        csv_row_with_number(cells, &rest.join(","))
    }
}
