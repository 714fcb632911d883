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
    bench.install_release(Build::FirstRelease)?;
    let words = inputs::words(200_000, false);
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
            let [then, now] = [Build::FirstRelease, Build::Portable]
                .map(|build| best(bench, build).args(racks).args(["--dict"]).args([&list]));
            then.must_match(&now)?;
            let [then, now] = race(21, [("first release", &then), ("now", &now)])?;
            report("now / first release", now / then, "x", Target::AtMost(1.2));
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
