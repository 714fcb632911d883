//! Games between two players who draw from one bag. They are the same in every run.

#[path = "../../examples/train_leaves/game.rs"]
pub mod game;

use anyhow::{Context, Error, Result};
use bestplay::scrabble::{Action, Leaves, Lexicon, TileSet};

use crate::measure::{Target, report};
use game::{FULL_RACK, SeededGame};

/// The trainer counts its deals up from 0, and comes nowhere near this.
pub const FIRST_DEAL: u64 = 1 << 32;

#[derive(Clone)]
pub struct Position {
    /// The moves so far, one to a line.
    pub moves: String,
    pub rack: String,
}

/// The positions of games in which both always play the top score, while they have seven tiles.
pub fn seeded(count: usize) -> Result<Vec<Vec<Position>>> {
    let english = Lexicon::built_in(TileSet::english()).context("no built-in list")?;
    let games = (FIRST_DEAL..).take(count).map(|deal| positions(&english, deal));
    games.collect::<game::Result<_>>().map_err(Error::from_boxed)
}

fn positions(english: &Lexicon, deal: u64) -> game::Result<Vec<Position>> {
    let (mut game, mut moves, mut positions) =
        (SeededGame::new(english, deal)?, String::new(), Vec::new());
    while let Some(turn) = game.turn()?
        && turn.tile_count() == FULL_RACK
    {
        positions.push(Position { moves: moves.clone(), rack: game.rack().to_owned() });
        let best = turn.best();
        if let Some(best) = &best {
            moves += &format!("{} {best}\n", best.at().ok_or("a move with no place")?);
        }
        game.play(&best.map_or(Action::Pass, Action::Move))?;
    }
    Ok(positions)
}

/// Plays equity against the top score, with each deal from both seats.
pub fn equity_against_top_score() -> Result<()> {
    const DEALS: usize = 2000;
    // Leaves are worth less with the smaller bonus of wwf.
    for (set, target) in [("english", Target::AtLeast(63.0)), ("wwf", Target::None)] {
        println!("Equity against the top score, in {} games with the tiles of {set}", 2 * DEALS);
        let lexicon =
            TileSet::named(set).and_then(Lexicon::built_in).context("no built-in list")?;
        let leaves = Leaves::built_in(lexicon.tiles())?;
        let games = (FIRST_DEAL..).take(DEALS).flat_map(|deal| [(deal, 0), (deal, 1)]);
        let leads = games.map(|(deal, seat)| lead_of_equity(&lexicon, &leaves, deal, seat));
        let leads = leads.collect::<game::Result<Vec<_>>>().map_err(Error::from_boxed)?;
        let mean = |of: fn(i32) -> i32| {
            f64::from(leads.iter().copied().map(of).sum::<i32>()) / leads.len() as f64
        };
        let percent = mean(|lead| 50 + 50 * lead.signum());
        report("won, with a tie as half", percent, "%", target);
        report("points ahead, on average", mean(|lead| lead), "", Target::None);
    }
    Ok(())
}

/// By how much the player in `seat`, who goes by equity, beats one who plays the top score.
fn lead_of_equity(lexicon: &Lexicon, leaves: &Leaves, deal: u64, seat: usize) -> game::Result<i32> {
    let mut game = SeededGame::new(lexicon, deal)?;
    while let Some(turn) = game.turn()? {
        if game.player == seat {
            game.play(turn.best_by_equity(leaves)?.action())?;
        } else {
            game.play(&turn.best().map_or(Action::Pass, Action::Move))?;
        }
    }
    Ok(game.lead(seat))
}
