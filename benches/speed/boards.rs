//! Whole boards, over the positions of seeded games, and lines that are given alone.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    bench::{Bench, Build},
    games::{self, Position},
    inputs,
    measure::{Job, Target, median, medians, race, report},
    scrabble::best,
    yumyum::LINES,
};

pub fn all(bench: &Bench) -> Result<()> {
    let games = games::seeded(5)?;
    let hand = bench.write("hand.txt", "1 3 4 5 7 9\n")?;
    let answer = Job::new(bench.binary(Build::Portable, "yumyum")).stdin(&hand);
    let middles = Vec::from_iter(games.iter().map(|game| &game[game.len() / 2]));
    one_position(bench, &games.concat(), &answer)?;
    many_racks(bench, &middles, &answer)?;
    own_list(bench, &middles)?;
    single_lines(bench, &answer)
}

fn on_board(bench: &Bench, position: &Position) -> Result<Job> {
    let board = bench.write("game.txt", &position.moves)?;
    Ok(best(bench, Build::Portable).args([PathBuf::from("--board"), board]))
}

fn one_position(bench: &Bench, positions: &[Position], answer: &Job) -> Result<()> {
    println!("Each of {} positions, whole process", positions.len());
    let (mut ratios, mut equity_ratios) = (Vec::new(), Vec::new());
    for position in positions {
        let ours = on_board(bench, position)?.args([&position.rack]);
        let by_equity = ours.clone().args(["--equity"]);
        let [answer_time, our_time, equity_time] = medians(41, [answer, &ours, &by_equity])?;
        equity_ratios.push(equity_time / our_time);
        ratios.push(our_time / answer_time);
    }
    let slowest = ratios.iter().copied().fold(0.0, f64::max);
    report("the median position / yumyum", median(ratios), "x", Target::AtMost(2.5));
    report("the slowest / yumyum", slowest, "x", Target::AtMost(9.0));
    report("the median, --equity / the top score", median(equity_ratios), "x", Target::AtMost(2.0));
    Ok(())
}

fn many_racks(bench: &Bench, positions: &[&Position], answer: &Job) -> Result<()> {
    let racks = bench.write("some-racks.txt", inputs::racks(5000, 7, None))?;
    for (game, position) in (1..).zip(positions) {
        println!("5000 racks, half way through game {game}");
        let ours = on_board(bench, position)?.stdin(&racks);
        // An answer straight after a long job finds the caches cold, which would flatter the ratio.
        let [answer_time] = race(101, [("yumyum", answer)])?;
        let by_equity = ours.clone().args(["--equity"]);
        let [our_time, equity_time] = race(9, [("--board", &ours), ("--equity", &by_equity)])?;
        report("5000 racks / yumyum", our_time / answer_time, "x", Target::AtMost(120.0));
        report("--equity / the top score", equity_time / our_time, "x", Target::AtMost(2.0));
    }
    Ok(())
}

fn own_list(bench: &Bench, positions: &[&Position]) -> Result<()> {
    let list = bench.write("200k.txt", inputs::words(200_000, false))?;
    for (game, position) in (1..).zip(positions) {
        println!("{} from 200,000 sorted words, half way through game {game}", position.rack);
        let [alone, on_board] = [best(bench, Build::Portable), on_board(bench, position)?]
            .map(|job| job.args([&position.rack, "--dict"]).args([&list]));
        let [alone, on_board] = race(31, [("the rack alone", &alone), ("--board", &on_board)])?;
        report("--board / the rack alone", on_board / alone, "x", Target::AtMost(3.0));
    }
    Ok(())
}

fn single_lines(bench: &Bench, answer: &Job) -> Result<()> {
    let racks = bench.write("some-racks.txt", inputs::racks(1000, 7, None))?;
    let list = bench.write("200k.txt", inputs::words(200_000, false))?;
    let lines = LINES.map(|line| format!("--line={line}")).join(" ");
    for (what, typed) in [
        ("One rack through a letter", "best aeinrst --through g".to_owned()),
        ("Fifteen tiles through a letter", "best abcdeilnrstoupm --through g".to_owned()),
        ("1000 racks on eight lines", format!("best {lines}")),
        ("Fifteen tiles with two blanks on eight lines", format!("best abcdeilnrstou?? {lines}")),
        ("Every word of those", format!("words abcdeilnrstou?? {lines}")),
        ("Two racks through a letter, from a list", "best ginkrba quiz --through e --dict".into()),
    ] {
        println!("{what}");
        let list = typed.ends_with("--dict").then_some(&list);
        let scrabble = Job::new(bench.binary(Build::Portable, "scrabble"));
        let ours = scrabble.args(typed.split(' ')).args(list).stdin(&racks);
        let [answer_time] = race(101, [("yumyum", answer)])?;
        let [our_time] = race(21, [("scrabble", &ours)])?;
        report("scrabble / yumyum", our_time / answer_time, "x", Target::None);
    }
    Ok(())
}
