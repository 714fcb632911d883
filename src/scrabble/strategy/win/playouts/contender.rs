//! One of the moves that are played out, and how it has fared.

use super::playout::PlayoutRules;
use crate::scrabble::{
    Board,
    strategy::{equity::Pick, win::chances::Forecast},
};

/// What a point of lead counts for beside the chance of winning. It decides only between moves
/// that win about equally often, as all do once the game is as good as over.
const CHANCE_FOR_POINT: f64 = 0.0001;

/// A gain in worth that is too small to spend work on.
const NEGLIGIBLE: f64 = 0.0005;

/// What moves are ranked by.
pub fn worth(forecast: Forecast) -> f64 {
    forecast.chance + CHANCE_FOR_POINT * forecast.lead
}

pub struct Contender {
    pub pick: Pick,
    /// With the move on it.
    pub board: Board,
    /// What equity expects of the move, and how many playouts that counts as.
    glance: Forecast,
    glance_weight: f64,
    /// One for each draw that it has met.
    pub forecasts: Vec<Forecast>,
}

impl Contender {
    pub fn new(pick: Pick, rules: &PlayoutRules<'_>) -> Self {
        // The fewer tiles are left, the less equity knows.
        let glance_weight = 4.0 + rules.situation.in_bag() as f64 / 2.0;
        let before = rules.situation.board.clone();
        let board = pick.laid.iter().fold(before, Board::with_laid);
        Self { glance: rules.at_a_glance(&pick), glance_weight, pick, board, forecasts: Vec::new() }
    }

    /// The mean over its first so many `draws` and its glance.
    fn mean(&self, draws: usize) -> Forecast {
        let mean = |of: fn(&Forecast) -> f64| {
            let sum: f64 = self.forecasts[..draws].iter().map(of).sum();
            (sum + self.glance_weight * of(&self.glance)) / (draws as f64 + self.glance_weight)
        };
        Forecast { chance: mean(|forecast| forecast.chance), lead: mean(|forecast| forecast.lead) }
    }

    pub fn worth(&self) -> f64 {
        worth(self.mean(self.forecasts.len()))
    }

    /// Whether it would gain next to nothing on the `leader`, even if it were better than it seems
    /// by so many standard `errors`.
    pub fn is_beaten_by(&self, leader: &Self, errors: f64) -> bool {
        let gaps = self
            .forecasts
            .iter()
            .zip(&leader.forecasts)
            .map(|(&own, &other)| worth(other) - worth(own));
        let count = self.forecasts.len() as f64;
        let mean = gaps.clone().sum::<f64>() / count;
        let variance = gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f64>() / (count - 1.0);
        leader.worth() - self.worth() + NEGLIGIBLE
            >= errors * (variance / (count + self.glance_weight)).sqrt()
    }

    /// Its forecast, put right for the luck of the draws that it met.
    pub fn beside(&self, leader: &Self) -> Forecast {
        let draws = self.forecasts.len();
        let (own, then, now) =
            (self.mean(draws), leader.mean(draws), leader.mean(leader.forecasts.len()));
        let chance = own.chance + now.chance - then.chance;
        Forecast { chance, lead: own.lead + now.lead - then.lead }
    }

    /// Like [`beside`](Self::beside), but never above a `winner` that it has lost to.
    pub fn below(&self, winner: &Self) -> Forecast {
        let (own, most) = (self.beside(winner), winner.beside(winner).chance);
        Forecast { chance: own.chance.min(most), ..own }
    }
}
