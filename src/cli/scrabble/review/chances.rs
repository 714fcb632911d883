//! The chance of winning that each turn lost, and each player's costliest turns.

use std::cmp::Reverse;

use crate::{cli::scrabble::printing::listing::action_in_words, scrabble::Prospect, text::count};

const COSTLIEST: usize = 3;

/// What was done with a turn, and then what was most likely to win.
pub type Compared = (Prospect, Prospect);

/// In tenths of a percent. It is 0 if the turn did better, as a word that is not in the list may.
fn tenths_lost((done, best): &Compared) -> u32 {
    (10.0 * (best.win_percent() - done.win_percent()) + 0.5) as u32
}

pub fn percent_lost(compared: &Compared) -> f64 {
    f64::from(tenths_lost(compared)) / 10.0
}

/// The points of the final lead that a turn gave up, if it is of an endgame.
fn lead_lost((done, best): &Compared) -> i64 {
    if best.line().is_empty() { 0 } else { (best.final_lead() - done.final_lead()).max(0) }
}

pub fn has_cost(compared: &Compared) -> bool {
    tenths_lost(compared) > 0 || lead_lost(compared) > 0
}

/// One player's costliest turns so far, the worst first, each with its cost and its line of text.
#[derive(Default)]
pub struct Costliest(Vec<((u32, i64), String)>);

impl Costliest {
    /// `place` says which turn it was, such as `Turn 7`. A move that was challenged off is named
    /// as that, though it is weighed as a pass.
    pub fn add(&mut self, place: &str, compared: &Compared, is_challenged_off: bool) {
        let cost = (tenths_lost(compared), lead_lost(compared));
        let lost = match cost {
            (0, 0) => return,
            (0, points) => count(points, "point"),
            _ => format!("{:.1}%", percent_lost(compared)),
        };
        let [done, best] = [&compared.0, &compared.1].map(|one| action_in_words(one.action()));
        let done = if is_challenged_off { "a move that was challenged off" } else { &done };
        self.0.push((cost, format!("  {place}: {done} lost {lost} beside {best}.\n")));
        self.0.sort_by_key(|&(cost, _)| Reverse(cost));
        self.0.truncate(COSTLIEST);
    }

    pub fn text(&self, player: &str) -> String {
        if self.0.is_empty() {
            return format!("No turn that was weighed cost {player} anything.\n");
        }
        let lines = String::from_iter(self.0.iter().map(|(_, line)| line.as_str()));
        format!("What cost {player} most:\n{lines}")
    }
}
