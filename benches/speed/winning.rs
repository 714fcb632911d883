//! Looking ahead: how long it takes, how often it beats equity, and whether its chances are honest.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
    time::Instant,
};

use anyhow::{Context, Error, Result};
use bestplay::scrabble::{Leaves, Lexicon, Lookahead, TileSet};

use crate::{
    games::{
        FIRST_DEAL,
        game::{self, SeededGame},
    },
    measure::{Target, median, report},
};

const DEALS: u64 = 1000;

fn english() -> Result<(Lexicon, Leaves)> {
    let english = Lexicon::built_in(TileSet::english()).context("no built-in list")?;
    Ok((english, Leaves::built_in(&TileSet::english())?))
}

fn lookahead(game: &SeededGame<'_>) -> Lookahead<'static> {
    Lookahead::default().lead(game.lead_so_far().into())
}

/// Times one earlier turn and the endgame of each of some games that were played by equity.
pub fn times() -> Result<()> {
    const GAMES: usize = 100;
    println!("Looking ahead in {GAMES} games, on {} cores", cores());
    let (english, leaves) = english()?;
    let (mut earlier, mut endgames, mut proven) = (Vec::new(), Vec::new(), 0);
    let mut time_game = |deal: u64| -> game::Result {
        let (mut game, mut turns) = (SeededGame::new(&english, deal)?, 0);
        while let Some(turn) = game.turn()? {
            let start = Instant::now();
            if turn.tiles_in_bag() == Some(0) {
                proven += u32::from(turn.best_to_win(lookahead(&game))?.is_proven());
                endgames.push(start.elapsed().as_secs_f64());
                break;
            } else if turns == deal % 20 {
                turn.best_to_win(lookahead(&game))?;
                earlier.push(start.elapsed().as_secs_f64());
            }
            game.play(turn.best_by_equity(&leaves)?.action())?;
            turns += 1;
        }
        Ok(())
    };
    (FIRST_DEAL..).take(GAMES).try_for_each(&mut time_game).map_err(Error::from_boxed)?;
    let slowest = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
    let mean = earlier.iter().sum::<f64>() / earlier.len() as f64;
    report("a turn before the endgame, on average", mean, "s", Target::None);
    report("the slowest of those", slowest(&earlier), "s", Target::None);
    let share = 100.0 * f64::from(proven) / endgames.len() as f64;
    report("endgames proven", share, "%", Target::AtLeast(75.0));
    report("the slowest endgame", slowest(&endgames), "s", Target::AtMost(2.0));
    report("the median endgame", median(endgames), "s", Target::None);
    Ok(())
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// One game, as the player who looked ahead saw it.
struct Played {
    lead: i32,
    /// The chance that each of the player's turns was given.
    percents: Vec<f64>,
}

impl Played {
    /// In percent, with a tie as half.
    fn result(&self) -> f64 {
        f64::from(50 + 50 * self.lead.signum())
    }
}

/// Plays looking ahead against equity, with each deal from both seats.
pub fn against_equity() -> Result<()> {
    println!("Looking ahead against equity, in {} games", 2 * DEALS);
    let (english, leaves) = english()?;
    let (start, next) = (Instant::now(), AtomicU64::new(0));
    // An endgame takes one core, so several games go on at once.
    let play_some = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        let games = numbers.take_while(|&number| number < 2 * DEALS);
        let games = games.map(|number| play(&english, &leaves, number));
        games.collect::<game::Result<Vec<_>>>().map_err(Error::from_boxed)
    };
    let mut games = Vec::new();
    thread::scope(|scope| {
        for thread in Vec::from_iter((0..cores()).map(|_| scope.spawn(play_some))) {
            games.extend(thread.join().ok().context("a game panicked")??);
        }
        anyhow::Ok(())
    })?;

    let mean = |of: fn(&Played) -> f64| games.iter().map(of).sum::<f64>() / games.len() as f64;
    report("won, with a tie as half", mean(Played::result), "%", Target::AtLeast(60.0));
    report("points ahead, on average", mean(|game| game.lead.into()), "", Target::None);
    let seconds = start.elapsed().as_secs_f64() * cores() as f64 / games.len() as f64;
    report("a game, on one core", seconds, "s", Target::None);
    [10.0, 30.0, 50.0, 70.0, 90.0].into_iter().for_each(|about| report_honesty(&games, about));
    Ok(())
}

fn play(lexicon: &Lexicon, leaves: &Leaves, number: u64) -> game::Result<Played> {
    let (deal, seat) = (FIRST_DEAL + number / 2, usize::from(number % 2 == 1));
    let (mut game, mut percents) = (SeededGame::new(lexicon, deal)?, Vec::new());
    while let Some(turn) = game.turn()? {
        if game.player == seat {
            let best = turn.best_to_win(lookahead(&game))?;
            percents.push(best.win_percent());
            game.play(best.action())?;
        } else {
            game.play(turn.best_by_equity(leaves)?.action())?;
        }
    }
    Ok(Played { lead: game.lead(seat), percents })
}

/// Sets the turns that were given within five points of a chance beside how their games ended.
fn report_honesty(games: &[Played], about: f64) {
    let mut results = Vec::new();
    for game in games {
        let near = game.percents.iter().filter(|&&percent| (percent - about).abs() <= 5.0);
        results.extend(near.map(|_| game.result()));
    }
    let won = results.iter().sum::<f64>() / results.len() as f64;
    let what = format!("{} turns given about {about}% won {won:.1}%, off by", results.len());
    report(&what, (won - about).abs(), "", Target::AtMost(5.0));
}
