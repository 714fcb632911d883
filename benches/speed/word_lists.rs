//! Loading a list of your own: bare words, and lists that have more in them.

use std::{collections::HashMap, fs, path::Path};

use anyhow::Result;

use crate::{
    bench::{Bench, Build},
    inputs,
    measure::{Job, Target, race, report},
    scrabble::{MAWK_PASS, best},
};

/// For one rack most words are dropped as they are read. For two, all are kept and sorted.
const ONE_RACK: &[&str] = &["ginkrba"];
const TWO_RACKS: &[&str] = &["ginkrba", "quiz"];

fn with_list(bench: &Bench, list: &Path) -> Job {
    best(bench, Build::Portable).args(["--dict".as_ref(), list])
}

fn mawk_pass(list: &Path) -> Job {
    Job::new("mawk").args([MAWK_PASS]).args([list])
}

pub fn bare(bench: &Bench) -> Result<()> {
    for (order, shuffled) in [("sorted", false), ("shuffled", true)] {
        let small = bench.write("200k.txt", inputs::words(200_000, shuffled))?;
        let large = bench.write("2m.txt", inputs::words(2_000_000, shuffled))?;
        println!("One rack from 200,000 {order} words");
        beside_an(bench, &small)?;
        for (count, list) in [("200,000", small), ("2 million", large)] {
            println!("Two racks from {count} {order} words");
            beside_sort(bench, &list)?;
        }
    }
    polish(bench)?;
    table(bench)
}

pub fn layouts(bench: &Bench) -> Result<()> {
    with_definitions(bench)?;
    json_object(bench)?;
    graph(bench)
}

fn beside_an(bench: &Bench, list: &Path) -> Result<()> {
    // Debian keeps `an` in a folder that is not on every PATH.
    let an = ["/usr/games/an"].into_iter().find(|path| Path::new(path).exists()).unwrap_or("an");
    let an = Job::new(an).args(["-w", "-d"]).args([list]).args(ONE_RACK);
    let ours = with_list(bench, list).args(ONE_RACK);
    let [an_time, our_time] = race(21, [("an", &an), ("scrabble best", &ours)])?;
    report("an / scrabble best", an_time / our_time, "x", Target::AtLeast(10.0));
    Ok(())
}

fn beside_sort(bench: &Bench, list: &Path) -> Result<()> {
    let sort = Job::new("env").args(["LC_ALL=C", "sort", "--unique", "--parallel=1"]).args([list]);
    let ours = with_list(bench, list).args(TWO_RACKS);
    let [sort_time, our_time] = race(9, [("sort", &sort), ("scrabble best", &ours)])?;
    report("scrabble best / sort", our_time / sort_time, "x", Target::None);
    report("memory", ours.megabytes()?, "MB", Target::None);
    report("memory of sort", sort.megabytes()?, "MB", Target::None);
    Ok(())
}

fn polish(bench: &Bench) -> Result<()> {
    println!("One rack from Debian's Polish list");
    let list = Path::new("/usr/share/dict/polish");
    let ours = with_list(bench, list).args(["--tiles", "polish", "żółtawe"]);
    let [mawk_time, our_time] = race(9, [("mawk", &mawk_pass(list)), ("scrabble best", &ours)])?;
    report("scrabble best / mawk", our_time / mawk_time, "x", Target::AtMost(1.0));
    report("memory", ours.megabytes()?, "MB", Target::AtMost(150.0));
    Ok(())
}

fn table(bench: &Bench) -> Result<()> {
    println!("Racks that repay a table for 200,000 words");
    let list = with_list(bench, &bench.write("200k.txt", inputs::words(200_000, false))?);
    let racks = bench.write("some-racks.txt", inputs::racks(2000, 7, None))?;
    let [table, search] =
        ["table", "search"].map(|m| list.clone().args(["--method", m]).stdin(&racks));
    let [table_time, search_time] =
        race(9, [("2000 racks by table", &table), ("2000 racks by search", &search)])?;
    report("search / table", search_time / table_time, "x", Target::None);
    report("memory, by table", table.megabytes()?, "MB", Target::None);
    Ok(())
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
        println!("200,000 words, each followed by {definition:?}");
        let rows = words.replace('\n', &format!("{definition}\n"));
        let list = bench.write("defined.txt", header.to_owned() + &rows)?;
        let [one, two] = [ONE_RACK, TWO_RACKS].map(|racks| with_list(bench, &list).args(racks));
        with_list(bench, &bare).args(TWO_RACKS).must_match(&two)?;
        let jobs = [("mawk", &mawk_pass(&list)), ("one rack", &one), ("two racks", &two)];
        let [mawk, one, two] = race(21, jobs)?;
        report("one rack / mawk", one / mawk, "x", Target::None);
        report("two racks / mawk", two / mawk, "x", Target::None);
    }
    Ok(())
}

fn json_object(bench: &Bench) -> Result<()> {
    println!("One rack from the keys of a JSON object");
    let object = |keys: usize| {
        let members = inputs::words(keys, true).trim_end().replace('\n', "\": 1,\n\"");
        bench.write(&format!("{keys}.json"), format!("{{\"{members}\": 1}}"))
    };
    let (small, large) = (object(200_000)?, object(2_000_000)?);
    let [few, many] = [&small, &large].map(|list| with_list(bench, list).args(ONE_RACK));
    let jobs = [("200,000 keys", &few), ("2 million keys", &many), ("mawk", &mawk_pass(&large))];
    let [few_time, many_time, mawk_time] = race(9, jobs)?;
    // The larger file has longer words, and so about 11 times the bytes.
    report("larger object / smaller: time", many_time / few_time, "x", Target::AtMost(12.0));
    report("2 million keys / mawk", many_time / mawk_time, "x", Target::None);
    let size = fs::metadata(&large)?.len() as f64 / 1e6;
    report("memory / size of the file", many.megabytes()? / size, "x", Target::AtMost(1.5));
    Ok(())
}

fn graph(bench: &Bench) -> Result<()> {
    let words = inputs::words(200_000, false);
    let lists = [bench.write("200k.txt", &words)?, bench.write("200k.kwg", kwg(&words))?];
    for (count, racks) in [("One rack", ONE_RACK), ("Two racks", TWO_RACKS)] {
        println!("{count} from 200,000 words in a .kwg");
        let [text, graph] = lists.each_ref().map(|list| with_list(bench, list).args(racks));
        text.must_match(&graph)?;
        let [text_time, graph_time] = race(21, [("as text", &text), ("as a graph", &graph)])?;
        report("graph / text", graph_time / text_time, "x", Target::None);
    }
    Ok(())
}

/// The graph of some sorted lines. Words that end alike share nodes, as they do in a real one.
fn kwg(words: &str) -> Vec<u8> {
    let (words, mut nodes) = (Vec::from_iter(words.lines().map(str::as_bytes)), vec![0]);
    nodes[0] = add_kwg_nodes(&words, 0, &mut nodes, &mut HashMap::new());
    nodes.into_iter().flat_map(u32::to_le_bytes).collect()
}

/// Adds a node for each letter that sorted `words` have at `place`, unless the same siblings have
/// been `added` before. Returns the index of the first.
fn add_kwg_nodes(
    words: &[&[u8]],
    place: usize,
    nodes: &mut Vec<u32>,
    added: &mut HashMap<Vec<u32>, u32>,
) -> u32 {
    let longer = &words[words.partition_point(|word| word.len() == place)..];
    let mut siblings = Vec::new();
    for group in longer.chunk_by(|a, b| a[place] == b[place]) {
        let tile = u32::from(group[0][place] - b'a' + 1);
        let ends_word = u32::from(group[0].len() == place + 1);
        siblings.push(tile << 24 | ends_word << 23 | add_kwg_nodes(group, place + 1, nodes, added));
    }
    let Some(last) = siblings.last_mut() else { return 0 };
    *last |= 1 << 22;
    *added.entry(siblings).or_insert_with_key(|siblings| {
        nodes.extend(siblings);
        (nodes.len() - siblings.len()) as u32
    })
}
