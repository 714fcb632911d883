//! Whole games, in which the board changes every turn: self-play through the library, and `review`.

use std::{fs, time::Instant};

use anyhow::{Context, Error, Result};
use bestplay::scrabble::{Action, Board, Game, Leaves, Lexicon, TileSet};

use crate::{
    bench::{Bench, Build},
    games::{
        FIRST_DEAL,
        game::{self, SeededGame},
    },
    measure::{Job, Target, median, race, report},
};

const GAMES: usize = 2000;

const ROUNDS: usize = 5;

pub fn all(bench: &Bench) -> Result<()> {
    let built_in =
        |set| TileSet::named(set).and_then(Lexicon::built_in).context("no built-in list");
    let english = built_in("english")?;
    let own = Lexicon::from_words(english.words(), TileSet::english())?;
    for (what, lexicon) in
        [("english", &english), ("wwf", &built_in("wwf")?), ("a list of one's own", &own)]
    {
        println!("{GAMES} games of self-play on one core, with {what}");
        self_play(lexicon).map_err(Error::from_boxed)?;
    }
    review(bench, &english)
}

fn self_play(lexicon: &Lexicon) -> game::Result {
    let leaves = Leaves::built_in(lexicon.tiles())?;
    let mut times: [Vec<f64>; 3] = Default::default();
    for _ in 0..ROUNDS {
        times[0].push(microseconds_a_turn(lexicon, None, false)?);
        times[1].push(microseconds_a_turn(lexicon, Some(&leaves), false)?);
        times[2].push(microseconds_a_turn(lexicon, Some(&leaves), true)?);
    }
    let [by_points, by_equity, afresh] = times.map(median);
    report("a turn by points", by_points, "µs", Target::None);
    report("a turn by equity", by_equity, "µs", Target::None);
    report("that / the same on a board made afresh", by_equity / afresh, "x", Target::AtMost(0.85));
    Ok(())
}

/// With `is_afresh`, each turn is on a board that has kept nothing from the turn before.
fn microseconds_a_turn(
    lexicon: &Lexicon,
    leaves: Option<&Leaves>,
    is_afresh: bool,
) -> game::Result<f64> {
    let (start, mut turns) = (Instant::now(), 0);
    for deal in (FIRST_DEAL..).take(GAMES) {
        let mut game = SeededGame::new(lexicon, deal)?;
        let mut never_asked = Board::whole(lexicon.tiles().clone());
        while let Some(turn) = game.turn()? {
            let action = match leaves {
                Some(leaves) => turn.best_by_equity(leaves)?.action().clone(),
                None => turn.best().map_or(Action::Pass, Action::Move),
            };
            game.play(&action)?;
            if let (true, Action::Move(played)) = (is_afresh, &action) {
                game.board = never_asked.after(played)?;
                never_asked = never_asked.after(played)?;
            }
            turns += 1;
        }
    }
    Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(turns))
}

fn review(bench: &Bench, english: &Lexicon) -> Result<()> {
    println!("Reviews of those games, by points");
    fs::create_dir_all(bench.path("games"))?;
    let write = |deal| {
        bench.write(
            &format!("games/{deal}.gcg"),
            record(english, deal).map_err(Error::from_boxed)?.bytes(),
        )
    };
    let files = (FIRST_DEAL..).take(GAMES).map(write).collect::<Result<Vec<_>>>()?;
    let hand = bench.write("hand.txt", "1 3 4 5 7 9\n")?;
    let answer = Job::new(bench.binary(Build::Portable, "yumyum")).stdin(&hand);
    let review = Job::new(bench.binary(Build::Portable, "scrabble")).args(["review"]);
    let one = review.clone().args(&files[..1]);
    let [answer_time, one_time] = race(101, [("yumyum", &answer), ("one game", &one)])?;
    report("one game / yumyum", one_time / answer_time, "x", Target::None);
    let [all_time] = race(ROUNDS, [("all of them", &review.args(&files))])?;
    report("each of them", all_time * 1e3 / GAMES as f64, "ms", Target::None);
    Ok(())
}

/// The record of a game in which both always play the top score.
fn record(lexicon: &Lexicon, deal: u64) -> game::Result<Game> {
    let mut game = SeededGame::new(lexicon, deal)?;
    let mut record = Game::new(lexicon.tiles().clone(), ["ann", "bob"])?;
    while let Some(turn) = game.turn()? {
        let best = turn.best();
        match &best {
            Some(best) => record.play(best, game.rack())?,
            None => record.pass(game.rack())?,
        }
        game.play(&best.map_or(Action::Pass, Action::Move))?;
    }
    Ok(record)
}
