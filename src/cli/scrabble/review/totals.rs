//! What each player missed over all the games of a review.

use std::collections::HashMap;

use super::{
    chances::Costliest,
    row::{Measure, Missed, ReviewRow},
};
use crate::{
    sheet::record::OneDecimal,
    text::{count, excerpt},
};

pub struct Totals {
    measure: Measure,
    has_several_games: bool,
    games: usize,
    /// In the order of their first turns.
    players: Vec<PlayerTotal>,
    /// The place in `players` of each name in lower case.
    places: HashMap<String, usize>,
}

#[derive(Default)]
struct PlayerTotal {
    name: String,
    /// Whole points, or else tenths.
    missed: u64,
    costliest: Costliest,
    turns: usize,
    /// The turns in which more may have been missed than is known.
    doubtful_turns: usize,
    games: usize,
    /// The number of the last game that the player was in.
    last_game: usize,
}

impl PlayerTotal {
    fn missed(&self, measure: Measure) -> Missed {
        match measure {
            Measure::Points => Missed::Points(self.missed),
            Measure::Equity | Measure::Winning => {
                Missed::Tenths(OneDecimal(self.missed as f64 / 10.0))
            }
        }
    }
}

impl Totals {
    pub fn new(measure: Measure, has_several_games: bool) -> Self {
        Self { measure, has_several_games, games: 0, players: Vec::new(), places: HashMap::new() }
    }

    pub const fn games(&self) -> usize {
        self.games
    }

    /// Adds the rows of a game, and sets the running total in each.
    pub fn add(&mut self, rows: &mut [ReviewRow<'_>]) {
        self.games += 1;
        rows.iter_mut().for_each(|row| row.total_missed = self.add_turn(row));
    }

    fn add_turn(&mut self, row: &ReviewRow<'_>) -> Missed {
        let name = &row.turn.player;
        let place = *self.places.entry(name.to_lowercase()).or_insert_with(|| {
            self.players.push(PlayerTotal { name: name.clone(), ..PlayerTotal::default() });
            self.players.len() - 1
        });
        let player = &mut self.players[place];
        player.missed += match row.missed() {
            Missed::Points(points) => points,
            Missed::Tenths(OneDecimal(missed)) => (10.0 * missed + 0.5) as u64,
        };
        if let Some(compared) = row.chances {
            let game =
                if self.has_several_games { format!(" of {}", row.game) } else { String::new() };
            player.costliest.add(
                &format!("Turn {}{game}", row.number),
                compared,
                row.turn.is_challenged_off,
            );
        }
        let is_unweighed = self.measure == Measure::Winning && row.chances.is_none();
        player.turns += 1;
        player.doubtful_turns += usize::from(row.turn.is_rack_partial || is_unweighed);
        player.games += usize::from(player.last_game != self.games);
        player.last_game = self.games;
        player.missed(self.measure)
    }

    /// What each player missed, and a warning if that is not all known.
    pub fn summary(&self) -> String {
        if self.measure == Measure::Winning {
            let costliest = |player: &PlayerTotal| player.costliest.text(&excerpt(&player.name));
            let weighed = self.players.iter().filter(|player| player.doubtful_turns < player.turns);
            self.warning() + &String::from_iter(weighed.map(costliest))
        } else {
            String::from_iter(self.players.iter().map(|player| self.sentence(player)))
                + &self.warning()
        }
    }

    fn sentence(&self, player: &PlayerTotal) -> String {
        let PlayerTotal { name, turns, doubtful_turns, games, .. } = player;
        let of_equity = if self.measure == Measure::Equity { " of equity" } else { "" };
        let at_least = if *doubtful_turns > 0 { "at least " } else { "" };
        let (points, turns) = (count(player.missed(self.measure), "point"), count(turns, "turn"));
        let games = if self.has_several_games {
            format!(" of {}", count(games, "game"))
        } else {
            String::new()
        };
        format!("{} missed {at_least}{points}{of_equity} in {turns}{games}.\n", excerpt(name))
    }

    fn warning(&self) -> String {
        let doubtful: usize = self.players.iter().map(|player| player.doubtful_turns).sum();
        let turns = count(self.players.iter().map(|player| player.turns).sum::<usize>(), "turn");
        let partly_known = format!("The rack is only partly known in {doubtful} of {turns}");
        match self.measure {
            _ if doubtful == 0 => String::new(),
            Measure::Points => format!("{partly_known}, so there may have been better moves.\n"),
            Measure::Equity => format!("{partly_known}, so those are not weighed.\n"),
            Measure::Winning => format!(
                "Not weighed: {doubtful} of {turns}. A turn needs a whole rack and a play that the \
                 game can have, and before the endgame the tiles of english or wwf.\n"
            ),
        }
    }
}
