//! Loading word lists that have more in them than words.

use anyhow::Result;

use crate::{
    bench::{Bench, Build},
    inputs,
    measure::{Target, race, report},
    scrabble::best,
};

pub fn all(bench: &Bench) -> Result<()> {
    with_definitions(bench)?;
    json_object(bench)
}

fn with_definitions(bench: &Bench) -> Result<()> {
    let words = inputs::words(200_000, false);
    let bare = bench.write("200k.txt", &words)?;
    for (header, words, definition) in [
        ("", &words.to_uppercase(), " a large body of still water [n -S]"),
        ("", &words, " a large body of still water"),
        ("", &words, "\ta large body of still water"),
        ("", &words, " - a pool, pond or mere"),
        ("", &words, ",\"a pool, pond or mere\""),
        ("word,meaning\n", &words, ",a large body of still water"),
    ] {
        let rows = words.replace('\n', &format!("{definition}\n"));
        let list = bench.write("defined.txt", header.to_owned() + &rows)?;
        for racks in [&["ginkrba"][..], &["ginkrba", "quiz"]] {
            println!("{racks:?} from 200,000 words, each followed by {definition:?}");
            let [bare, defined] = [&bare, &list]
                .map(|list| best(bench, Build::Portable).args(racks).args(["--dict"]).args([list]));
            bare.must_match(&defined)?;
            let [bare, defined] =
                race(21, [("bare words", &bare), ("with definitions", &defined)])?;
            report("with definitions / bare", defined / bare, "x", Target::None);
        }
    }
    Ok(())
}

fn json_object(bench: &Bench) -> Result<()> {
    println!("One rack from the keys of a JSON object");
    let object = |keys: usize| {
        let members = inputs::words(keys, true).trim_end().replace('\n', "\": 1,\n\"");
        bench.write(&format!("{keys}.json"), format!("{{\"{members}\": 1}}"))
    };
    let [few, many] = [object(200_000)?, object(2_000_000)?]
        .map(|list| best(bench, Build::Portable).args(["ginkrba", "--dict"]).args([list]));
    let [few, many] = race(9, [("200,000 keys", &few), ("2 million keys", &many)])?;
    // The larger file has longer words, and so about 11 times the bytes.
    report("larger object / smaller: time", many / few, "x", Target::AtMost(12.0));
    Ok(())
}
