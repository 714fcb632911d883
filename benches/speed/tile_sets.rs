//! Many racks with other tiles than English, for which a table is filled at run time.

use std::path::Path;

use anyhow::{Context, Result};
use bestplay::scrabble::{Lexicon, ReadOptions, TileSet};

use crate::{
    bench::{Bench, Build},
    inputs,
    measure::{Target, race, report},
    scrabble::best,
};

pub fn all(bench: &Bench) -> Result<()> {
    words_with_friends(bench)?;
    choice_of_method(bench)?;
    languages(bench)
}

fn words_with_friends(bench: &Bench) -> Result<()> {
    println!("A million racks with --tiles wwf");
    let list = bench.write("built-in.txt", inputs::built_in_words().join("\n"))?;
    let racks = bench.write("racks.txt", inputs::racks(1_000_000, 7, None))?;
    let wwf = best(bench, Build::Portable).args(["--tiles", "wwf"]).stdin(&racks);
    let english = best(bench, Build::Portable).args(["--dict".as_ref(), &*list]).stdin(&racks);
    let [wwf_time, english_time] = race(9, [("--tiles wwf", &wwf), ("English, --dict", &english)])?;
    report("wwf / English", wwf_time / english_time, "x", Target::AtMost(1.5));
    report("memory", wwf.megabytes()?, "MB", Target::None);
    Ok(())
}

/// `auto` does worst near the number of racks at which it fills a table, so the counts straddle that.
fn choice_of_method(bench: &Bench) -> Result<()> {
    for (label, blanks, counts) in [
        ("as drawn", None, [100, 1000, 1500, 2000, 3000, 10_000]),
        ("with two blanks", Some(2), [10, 100, 150, 200, 300, 1000]),
    ] {
        let mut worst: f64 = 0.0;
        for count in counts {
            println!("{count} racks {label}, with --tiles wwf");
            let racks = bench.write("some-racks.txt", inputs::racks(count, 7, blanks))?;
            let [auto, table, search] = ["auto", "table", "search"].map(|method| {
                best(bench, Build::Portable)
                    .args(["--tiles", "wwf", "--method", method])
                    .stdin(&racks)
            });
            let [auto, table, search] =
                race(3, [("auto", &auto), ("table", &table), ("search", &search)])?;
            worst = worst.max(auto / table.min(search));
        }
        report("auto / the better method, at worst", worst, "x", Target::AtMost(2.5));
    }
    Ok(())
}

fn languages(bench: &Bench) -> Result<()> {
    for language in ["french", "polish"] {
        println!("100,000 racks from Debian's {language} list");
        let list = Path::new("/usr/share/dict").join(language);
        let tiles = TileSet::named(language).context(language)?;
        let (lexicon, _notes) = Lexicon::open(&list, tiles, &ReadOptions::default())?;
        let racks = bench.write("racks.txt", inputs::racks_like(&lexicon, 100_000))?;
        let with_list =
            best(bench, Build::Portable).args(["--tiles", language, "--dict"]).args([&list]);
        let [two, many] = [with_list.clone().args(["a", "e"]), with_list.stdin(&racks)];
        let [two_time, many_time] = race(3, [("two racks", &two), ("100,000 racks", &many)])?;
        report("100,000 racks / two racks", many_time / two_time, "x", Target::None);
        report("memory", many.megabytes()?, "MB", Target::AtMost(400.0));
    }
    Ok(())
}
