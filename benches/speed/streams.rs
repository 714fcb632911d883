//! Racks and hands in each form that a stream takes, beside the first release.

use anyhow::Result;

use crate::{
    bench::{Bench, Build},
    inputs,
    measure::{Job, Target, race, report},
    scrabble::best,
};

pub fn all(bench: &Bench) -> Result<()> {
    bench.install_release(Build::FirstRelease)?;
    let racks = String::from_utf8(inputs::racks(1_000_000, 7, None))?;
    in_each_form(bench, "A million racks", &racks, |build| best(bench, build))?;
    let batch = |build| Job::new(bench.binary(build, "yumyum")).args(["batch"]);
    in_each_form(bench, "A million hands", &inputs::hands(1_000_000), batch)?;
    sheet(bench, &racks)?;
    list_on_one_line(bench)
}

fn in_each_form(bench: &Bench, what: &str, lines: &str, job: impl Fn(Build) -> Job) -> Result<()> {
    for (line_end, format) in [("\n", "text"), ("\r\n", "text"), ("\n", "csv"), ("\n", "json")] {
        println!("{what} that end in {line_end:?}, as {format}, beside the first release");
        let input = bench.write("stream.txt", lines.replace('\n', line_end))?;
        let [then, now] = [Build::FirstRelease, Build::Portable]
            .map(|build| job(build).args(["--format", format]).stdin(&input));
        then.must_match(&now)?;
        let [then, now] = race(31, [("released", &then), ("now", &now)])?;
        report("now / released", now / then, "x", Target::AtMost(1.0));
    }
    Ok(())
}

fn sheet(bench: &Bench, racks: &str) -> Result<()> {
    println!("A million racks in a sheet");
    let rows = (1..).zip(racks.lines()).map(|(id, rack): (u32, _)| format!("{id},{rack},\n"));
    let sheet = bench.write("sheet.csv", "id,rack,note\n".to_owned() + &String::from_iter(rows))?;
    let [plain, sheet] = [bench.write("racks.txt", racks)?, sheet]
        .map(|input| best(bench, Build::Portable).stdin(&input));
    plain.must_match(&sheet)?;
    let [plain, sheet] = race(21, [("one to a line", &plain), ("under id,rack,note", &sheet)])?;
    report("sheet / plain", sheet / plain, "x", Target::AtMost(2.0));
    Ok(())
}

fn list_on_one_line(bench: &Bench) -> Result<()> {
    println!("One rack from 64 MiB of words");
    let words = inputs::words(200_000, true);
    let rows = words.repeat((64_usize << 20).div_ceil(words.len()));
    let lists =
        [bench.write("rows.txt", &rows)?, bench.write("line.txt", rows.replace('\n', ","))?];
    let [rows, line] =
        lists.map(|list| best(bench, Build::Portable).args(["ginkrba", "--dict"]).args([list]));
    rows.must_match(&line)?;
    let [rows_time, line_time] = race(7, [("one to a row", &rows), ("between commas", &line)])?;
    report("one line / rows: time", line_time / rows_time, "x", Target::AtMost(3.0));
    report(
        "one line / rows: memory",
        line.megabytes()? / rows.megabytes()?,
        "x",
        Target::AtMost(3.0),
    );
    Ok(())
}
