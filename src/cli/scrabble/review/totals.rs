//! What each player missed over all the games of a review.

use std::{
    collections::HashMap,
    fmt::{self, Write},
};

use serde::Serialize;

use crate::{
    scrabble::ReviewedTurn,
    sheet::record::{Cell, OneDecimal},
    text::{count, excerpt},
};

/// What was missed: whole points, or equity, which has tenths.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Missed {
    Points(u64),
    Equity(OneDecimal),
}

impl fmt::Display for Missed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(points) => points.fmt(f),
            Self::Equity(equity) => equity.fmt(f),
        }
    }
}

impl Cell for Missed {
    const IS_NUMBER: bool = true;

    fn write_text(&self, text: &mut String) -> fmt::Result {
        write!(text, "{self}")
    }
}

#[derive(Default)]
pub struct Totals {
    is_by_equity: bool,
    games: usize,
    /// In the order of their first turns.
    players: Vec<PlayerTotal>,
    /// The place in `players` of each name in lower case.
    places: HashMap<String, usize>,
}

#[derive(Default)]
struct PlayerTotal {
    name: String,
    points_missed: u64,
    equity_missed: f64,
    turns: usize,
    partial_racks: usize,
    games: usize,
    /// The number of the last game that the player was in.
    last_game: usize,
}

impl PlayerTotal {
    fn missed(&self, is_by_equity: bool) -> Missed {
        if is_by_equity {
            Missed::Equity(OneDecimal((10.0 * self.equity_missed).round() / 10.0))
        } else {
            Missed::Points(self.points_missed)
        }
    }
}

impl Totals {
    pub fn new(is_by_equity: bool) -> Self {
        Self { is_by_equity, ..Self::default() }
    }

    pub const fn games(&self) -> usize {
        self.games
    }

    /// Adds a game, and returns what the player of each turn has missed by the end of that turn.
    pub fn add(&mut self, turns: &[ReviewedTurn]) -> Vec<Missed> {
        self.games += 1;
        turns.iter().map(|turn| self.add_turn(turn)).collect()
    }

    fn add_turn(&mut self, turn: &ReviewedTurn) -> Missed {
        let place = *self.places.entry(turn.player.to_lowercase()).or_insert_with(|| {
            self.players.push(PlayerTotal { name: turn.player.clone(), ..PlayerTotal::default() });
            self.players.len() - 1
        });
        let player = &mut self.players[place];
        player.points_missed += u64::from(turn.missed());
        player.equity_missed += turn.missed_equity();
        player.turns += 1;
        player.partial_racks += usize::from(turn.is_rack_partial);
        player.games += usize::from(player.last_game != self.games);
        player.last_game = self.games;
        player.missed(self.is_by_equity)
    }

    /// A sentence for each player, and a warning if any rack is only partly known.
    pub fn summary(&self, counts_games: bool) -> String {
        let mut text = String::new();
        for player @ PlayerTotal { name, turns, partial_racks, games, .. } in &self.players {
            let missed = player.missed(self.is_by_equity);
            let of_equity = if self.is_by_equity { " of equity" } else { "" };
            let at_least = if *partial_racks > 0 { "at least " } else { "" };
            let (name, points, turns) =
                (excerpt(name), count(missed, "point"), count(turns, "turn"));
            let games =
                if counts_games { format!(" of {}", count(games, "game")) } else { String::new() };
            text += &format!("{name} missed {at_least}{points}{of_equity} in {turns}{games}.\n");
        }
        let partial: usize = self.players.iter().map(|player| player.partial_racks).sum();
        let turns: usize = self.players.iter().map(|player| player.turns).sum();
        if partial > 0 {
            let effect = if self.is_by_equity {
                "those are not weighed"
            } else {
                "there may have been better moves"
            };
            let turns = count(turns, "turn");
            text +=
                &format!("The rack is only partly known in {partial} of {turns}, so {effect}.\n");
        }
        text
    }
}
