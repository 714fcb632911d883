//! Fits what leaves are worth by self-play, and then how often a lead wins. It writes the files in
//! `src/scrabble/strategy/leaves` and `src/scrabble/strategy/win/chances`.
//!
//!     cargo run --release --example train_leaves
//!
//! It begins with no values. Each round plays games by the values so far, measures how each leave
//! changes the equity of the next turn, and fits new values to that. That equity has the next
//! leave in it, so each round looks one turn further ahead. Every run plays the same games.

mod chances;
mod feature;
mod fit;
mod game;
mod samples;

use std::{fs, thread};

use bestplay::scrabble::{Leaves, Lexicon, TileSet};

use fit::Values;
use game::Result;

/// How many games each round plays.
const ROUNDS: [usize; 4] = [50, 100, 200, 1200];

fn main() -> Result {
    let trainers = ["english", "wwf"].map(|set| thread::spawn(move || train(set)));
    trainers.into_iter().try_for_each(|trainer| trainer.join().map_err(|_| "a trainer panicked")?)
}

fn train(set: &str) -> Result {
    let tiles = TileSet::named(set).ok_or("no such set")?;
    let lexicon = Lexicon::built_in(tiles).ok_or("no built-in list")?;
    let (mut values, mut deals) = (Values::new(), 0..);
    for (round, games) in (1..).zip(ROUNDS) {
        let leaves = Leaves::parse(&file_of(set, &values), lexicon.tiles())?;
        let mut racks = Vec::new();
        for deal in deals.by_ref().take(games) {
            racks.extend(samples::of_racks(&lexicon, &leaves, deal)?);
        }
        eprintln!("{set}: round {round} of {} tried {} racks", ROUNDS.len(), racks.len());
        values = fit::values(&samples::of_leaves(racks), &values);
    }
    let (folder, file) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/src/scrabble/strategy"), file_of(set, &values));
    fs::write(format!("{folder}/leaves/{set}.txt"), &file)?;
    let chances = chances::fit(set, &lexicon, &Leaves::parse(&file, lexicon.tiles())?)?;
    Ok(fs::write(format!("{folder}/win/chances/{set}.txt"), chances)?)
}

/// The values to a tenth of a point, without those that come to 0.
fn file_of(set: &str, values: &Values) -> String {
    let mut file = format!(
        "# What keeping tiles is worth in points, with the tiles of {set}. A leave is worth the sum for\n\
         # its tiles, its balance of vowels and consonants, its pairs and its triples.\n\
         # Written by: cargo run --release --example train_leaves\n"
    );
    for (feature, value) in values {
        let tenths = (value * 10.0).round();
        if tenths != 0.0 {
            file += &format!("{feature:<4} {:5.1}\n", tenths / 10.0);
        }
    }
    file
}
