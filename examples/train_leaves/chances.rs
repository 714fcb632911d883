//! Fits how often a position is won, by the lead and the tiles in the bag.
//!
//! Both players go by equity. Before each turn, the lead of the player to move is noted, with what
//! each player's last leave is worth. For each size of the bag, a logistic curve is fitted to how
//! those games ended.

use std::ops::Range;

use bestplay::scrabble::{Leaves, Lexicon};

use super::game::{Result, SeededGame};

/// Far from the deals on which the leaves are fitted, and from those of the benchmarks.
const DEALS: Range<u64> = 1_000_000..1_050_000;

#[derive(Clone, Copy)]
struct Sample {
    lead: f64,
    /// 1 for a win, and a half for a tie.
    result: f64,
}

/// The table as a file.
pub fn fit(set: &str, lexicon: &Lexicon, leaves: &Leaves) -> Result<String> {
    let mut by_bag = Vec::new();
    for deal in DEALS {
        for (in_bag, sample) in samples(lexicon, leaves, deal)? {
            by_bag.resize(by_bag.len().max(in_bag + 1), Vec::new());
            by_bag[in_bag].push(sample);
        }
    }
    let mut file = format!(
        "# How often a lead wins, with the tiles of {set}. Each line has the tiles in the bag, what\n\
         # having the move is worth in points, and the lead that multiplies the odds by e.\n\
         # Written by: cargo run --release --example train_leaves\n"
    );
    for in_bag in 0..by_bag.len() {
        // Near the end each tile matters. Earlier, a step from one size to the next would only be
        // noise, and would favour moves of some lengths, so nearby sizes are fitted together.
        let near = in_bag - in_bag / 8..by_bag.len().min(in_bag + in_bag / 8 + 1);
        let (turn_worth, spread) = curve(&by_bag[near].concat());
        file += &format!("{in_bag:2} {turn_worth:5.1} {spread:5.1}\n");
    }
    Ok(file)
}

/// The tiles in the bag and a sample for each turn of a game, up to the first with an empty bag.
fn samples(lexicon: &Lexicon, leaves: &Leaves, deal: u64) -> Result<Vec<(usize, Sample)>> {
    let (mut game, mut leave_worths) = (SeededGame::new(lexicon, deal)?, [0.0; 2]);
    let mut turns: Vec<(usize, usize, f64)> = Vec::new();
    while let Some(turn) = game.turn()? {
        let (player, in_bag) = (game.player, turn.tiles_in_bag().ok_or("the set has no bag")?);
        if turns.last().is_none_or(|&(_, in_bag, _)| in_bag > 0) {
            let for_leaves = leave_worths[player] - leave_worths[1 - player];
            turns.push((player, in_bag, f64::from(game.lead_so_far()) + for_leaves));
        }
        let best = turn.best_by_equity(leaves)?;
        leave_worths[player] = best.leave_worth();
        game.play(best.action())?;
    }
    let result = |player| f64::from(1 + game.lead(player).signum()) / 2.0;
    let sample = |(player, in_bag, lead)| (in_bag, Sample { lead, result: result(player) });
    // The opening is left out, since no playout ends on an empty board.
    Ok(turns.into_iter().skip(1).map(sample).collect())
}

/// What the move is worth and the spread that make the `samples` most likely, by Newton's method.
fn curve(samples: &[Sample]) -> (f64, f64) {
    const STEPS: usize = 12;
    // The logarithm of the odds is `base + slope * lead`.
    let (mut base, mut slope) = (0.0, 0.0);
    for _ in 0..STEPS {
        let (mut errors, mut weights) = ([0.0; 2], [0.0; 3]);
        for &Sample { lead, result } in samples {
            let chance = 1.0 / (1.0 + f64::exp(-base - slope * lead));
            let (error, weight) = (result - chance, chance * (1.0 - chance));
            errors = [errors[0] + error, errors[1] + error * lead];
            weights = [
                weights[0] + weight,
                weights[1] + weight * lead,
                weights[2] + weight * lead * lead,
            ];
        }
        let determinant = weights[0] * weights[2] - weights[1] * weights[1];
        base += (weights[2] * errors[0] - weights[1] * errors[1]) / determinant;
        slope += (weights[0] * errors[1] - weights[1] * errors[0]) / determinant;
    }
    (base / slope, 1.0 / slope)
}
