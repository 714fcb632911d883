//! Measures leaves by self-play: how much better than usual a turn goes for a rack that holds one.

use bestplay::scrabble::{Leaves, Lexicon};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

use crate::game::{FULL_RACK, Result, SeededGame, draw};

/// How many racks are tried on each board. They share the cost of preparing it.
const RACKS_PER_BOARD: usize = 96;

/// The turns whose racks held some tiles.
#[derive(Clone, Copy)]
pub struct Tally {
    /// In order, and then zeros.
    pub tiles: [u8; FULL_RACK + 1],
    pub turns: f64,
    /// The sum of the turns' equities, less the usual equity on their boards.
    pub gain: f64,
}

impl Tally {
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.tiles.partition_point(|&tile| tile != 0)]
    }
}

/// Plays the game of `deal` by `leaves`. On each of its boards, it tallies the equity of racks that
/// are drawn from the tiles not yet down.
pub fn of_racks(lexicon: &Lexicon, leaves: &Leaves, deal: u64) -> Result<Vec<Tally>> {
    let mut racks = Vec::new();
    let (mut game, mut random) =
        (SeededGame::new(lexicon, deal)?, ChaCha8Rng::seed_from_u64(!deal));
    while let Some(turn) = game.turn()?
        && turn.tiles_in_bag() > Some(0)
    {
        let unseen = turn.unseen().ok_or("the set has no bag")?;
        let mut pool = Vec::from_iter(unseen.chars().chain(game.rack().chars()));
        let mut tried = Vec::new();
        for _ in 0..RACKS_PER_BOARD {
            draw(&mut pool, FULL_RACK, &mut random);
            pool[..FULL_RACK].sort_unstable();
            let rack = String::from_iter(&pool[..FULL_RACK]);
            let best = lexicon.turn(&rack)?.on(&game.board)?.best_by_equity(leaves)?;
            tried.push(((rack + "\0").as_bytes().try_into()?, best.equity()));
        }
        let sum: f64 = tried.iter().map(|(_, equity)| equity).sum();
        for (tiles, equity) in tried {
            let mean_of_others = (sum - equity) / (RACKS_PER_BOARD - 1) as f64;
            racks.push(Tally { tiles, turns: 1.0, gain: equity - mean_of_others });
        }
        game.play(turn.best_by_equity(leaves)?.action())?;
    }
    Ok(racks)
}

/// The tallies of every leave of one to six tiles. A rack that was drawn at random is, for each part
/// of it, that part and a random draw. So one rack is a sample of all its parts.
pub fn of_leaves(racks: Vec<Tally>) -> Vec<Tally> {
    let (mut all, mut larger) = (Vec::new(), merged(racks));
    for size in (2..=FULL_RACK).rev() {
        // The parts share the turns, so that each size of leave has the same weight in all.
        let without = |place: usize, Tally { mut tiles, turns, gain }| {
            tiles.copy_within(place + 1.., place);
            Tally { tiles, turns: turns / size as f64, gain: gain / size as f64 }
        };
        let parts = (0..size).flat_map(|place| larger.iter().map(move |&all| without(place, all)));
        larger = merged(parts.collect());
        all.extend(&larger);
    }
    all
}

/// One tally for each set of tiles.
fn merged(mut tallies: Vec<Tally>) -> Vec<Tally> {
    tallies.sort_by_key(|tally| u64::from_be_bytes(tally.tiles));
    tallies.dedup_by(|more, tally| {
        let is_same = more.tiles == tally.tiles;
        if is_same {
            tally.turns += more.turns;
            tally.gain += more.gain;
        }
        is_same
    });
    tallies
}
