//! Before the endgame: plays out the moves of most equity against the same draws, a round at a
//! time, and drops those that fall behind.

mod contender;
mod draws;
mod playout;

use std::{iter, slice};

use super::{
    chances::{Chances, Forecast},
    error::WinError,
    prospect::{Prospect, Ranking, in_thousand},
    situation::Situation,
};
use crate::{
    cores,
    scrabble::{
        Action, Leaves,
        rules::{layout::SIDE, packed_rack::FULL_RACK, tile_grid::TileGrid},
        strategy::equity::{Pick, Scales},
    },
};
use contender::{Contender, worth};
use playout::PlayoutRules;

/// The steps that a turn may take at an effort of 1. Most take under half of them.
const STEPS: u64 = 50_000;

const DRAWS_IN_ROUND: usize = 12;

/// A few draws can drop a move, but do not tell its chance. So the winner has at least this many,
/// and in a listing so do the [`RUNNERS_UP`].
const FEWEST_DRAWS: usize = 96;

const RUNNERS_UP: usize = 9;

/// How far a move must trail to be dropped, in standard errors: at first, and as the work runs out.
const DOUBT: [f64; 2] = [2.8, 1.5];

/// The fewest playouts that repay starting a thread.
const PLAYOUTS_FOR_THREAD: usize = 6;

/// The `count` actions that do best.
pub fn rank(
    situation: &Situation<'_>,
    count: usize,
    given: Option<&Action>,
) -> Result<Ranking, WinError> {
    let (tiles, no_chances) = (situation.board.tiles(), WinError::NoChances(situation.in_bag()));
    let (leaves, chances) =
        Leaves::built_in(tiles).ok().zip(Chances::built_in(tiles)).ok_or(no_chances)?;
    let scales = Scales::new(situation.turn, &leaves).map_err(|_| WinError::NotWholeBoard)?;
    let given =
        given.map(|action| scales.pick_of(action).ok_or(WinError::NotPlayable)).transpose()?;
    let rules = PlayoutRules { situation, leaves: &leaves, chances };

    let picks = picks(situation, &scales);
    let mut all = Vec::from_iter(picks.into_iter().map(|pick| Contender::new(pick, &rules)));
    race(&mut all, &rules)?;
    let given = given.map(|pick| latecomer(pick, &all, &rules)).transpose()?;
    let (winner, rest) = all.split_first_mut().expect("there is always a pass to make");
    sort_below(winner, rest);
    if count > 1 {
        for runner_up in rest.iter_mut().take(RUNNERS_UP) {
            catch_up(runner_up, winner.forecasts.len().min(FEWEST_DRAWS), &rules)?;
        }
        sort_below(winner, rest);
    }

    let prospect = |(contender, Forecast { chance, lead }): (&Contender, Forecast)| {
        let candidate = scales.candidate_of(&contender.pick);
        Prospect {
            action: candidate.action().clone(),
            leave: candidate.leave().to_owned(),
            wins_in_thousand: in_thousand(chance),
            // Rounded by hand, since `round` would load the C maths library into every command.
            final_lead: (lead + 0.5_f64.copysign(lead)) as i64,
            is_exact: false,
            is_proven: false,
            line: Vec::new(),
        }
    };
    let ranked = iter::once(&*winner).chain(&*rest).map(|one| (one, one.below(winner)));
    Ok(Ranking {
        best: ranked.take(count).map(prospect).collect(),
        given: given.map(|given| prospect((&given, given.beside(winner)))),
    })
}

fn sort_below(winner: &Contender, rest: &mut [Contender]) {
    rest.sort_by(|one, other| worth(other.below(winner)).total_cmp(&worth(one.below(winner))));
}

/// What is to be played out, each thing once.
fn picks(situation: &Situation<'_>, scales: &Scales<'_>) -> Vec<Pick> {
    // The fewer tiles are left, the further down by equity the best move may be.
    let count = (1400 / situation.in_bag()).clamp(24, 100);
    let pass = (situation.in_bag() < FULL_RACK).then(|| scales.pass());
    let mut seen = Vec::new();
    let is_new = |pick: &Pick| {
        let effect = effect(pick, situation.grid);
        let is_new = !seen.contains(&effect);
        seen.push(effect);
        is_new
    };
    scales.best_few(count).into_iter().chain(pass).filter(is_new).collect()
}

/// What two picks share if they are one and the same. One tile may be written across or down, and
/// an opening is the same either way.
fn effect(pick: &Pick, before: &TileGrid) -> impl PartialEq + use<> {
    let mut grid = before.clone();
    if let Some(mut laid) = pick.laid {
        if *before == TileGrid::EMPTY {
            laid.line %= SIDE as u32;
        }
        laid.lay_on(&mut grid);
    }
    (pick.points, pick.kept, grid)
}

/// Plays rounds until one move is left or the work is spent. The winner is then the first of `all`.
fn race(all: &mut [Contender], rules: &PlayoutRules<'_>) -> Result<(), WinError> {
    let allowed = rules.situation.allowance(STEPS);
    let (mut running, mut spent) = (all, 0);
    loop {
        spent += play_round(running, rules);
        rules.situation.report(spent, allowed)?;
        running.sort_by(|one, other| other.worth().total_cmp(&one.worth()));
        let (leader, rest) = running.split_at_mut(1);
        let doubt = DOUBT[0] + (DOUBT[1] - DOUBT[0]) * spent as f64 / allowed.max(spent) as f64;
        let is_out = |one: &Contender| one.is_beaten_by(&leader[0], doubt);
        rest.sort_by_cached_key(is_out);
        let left = 1 + rest.partition_point(|one| !is_out(one));
        running = &mut running[..left];
        if spent >= allowed || left == 1 && running[0].forecasts.len() >= FEWEST_DRAWS {
            return Ok(());
        }
    }
}

/// Plays a `pick` with as many draws as the winner of `all` had. That is done after the race, so
/// that the ranking is the same with it and without it.
fn latecomer(
    pick: Pick,
    all: &[Contender],
    rules: &PlayoutRules<'_>,
) -> Result<Contender, WinError> {
    let grid = rules.situation.grid;
    let mut late = Contender::new(pick, rules);
    if let Some(same) = all.iter().find(|one| effect(&one.pick, grid) == effect(&pick, grid)) {
        late.forecasts.clone_from(&same.forecasts);
    }
    catch_up(&mut late, all[0].forecasts.len(), rules)?;
    Ok(late)
}

/// Plays a move on after the race, until it has met so many `draws`.
fn catch_up(
    contender: &mut Contender,
    draws: usize,
    rules: &PlayoutRules<'_>,
) -> Result<(), WinError> {
    while contender.forecasts.len() < draws {
        play_round(slice::from_mut(contender), rules);
        rules.situation.report(1, 1)?;
    }
    Ok(())
}

/// Gives each of the `running` moves the next few draws, and returns the steps that it took.
fn play_round(running: &mut [Contender], rules: &PlayoutRules<'_>) -> u64 {
    let first = running[0].forecasts.len();
    let draws = first..first + DRAWS_IN_ROUND;
    let playouts =
        Vec::from_iter(running.iter().flat_map(|one| draws.clone().map(move |draw| (one, draw))));
    let play = |&(one, draw): &(&Contender, usize)| rules.play(&one.pick, &one.board, draw);
    let played =
        cores::share(&playouts, PLAYOUTS_FOR_THREAD, |part| Vec::from_iter(part.iter().map(play)))
            .concat();
    for (contender, played) in running.iter_mut().zip(played.chunks(DRAWS_IN_ROUND)) {
        contender.forecasts.extend(played.iter().map(|&(forecast, _)| forecast));
    }
    played.iter().map(|&(_, steps)| steps).sum()
}
