//! Racks and hands in each form that a stream takes, beside earlier releases.

use anyhow::Result;

use crate::{
    bench::{Bench, Build},
    inputs,
    measure::{Job, Target, race, report},
    scrabble::best,
};

/// A path whose speed should not have changed may measure this much slower by chance.
const UNCHANGED: Target = Target::AtMost(1.05);

pub fn all(bench: &Bench) -> Result<()> {
    bench.install_release(Build::FirstRelease)?;
    bench.install_release(Build::ThirdRelease)?;
    let racks = String::from_utf8(inputs::racks(1_000_000, 7, None))?;
    in_each_form(bench, "A million racks", &racks, |build| best(bench, build))?;
    let batch = |build| Job::new(bench.binary(build, "yumyum")).args(["batch"]);
    let hands = inputs::hands(1_000_000);
    in_each_form(bench, "A million hands", &hands, batch)?;
    in_a_sheet(bench, "rack", &racks, |build| best(bench, build))?;
    in_a_sheet(bench, "hand", &hands, batch)?;
    list_on_one_line(bench)
}

fn in_each_form(bench: &Bench, what: &str, lines: &str, job: impl Fn(Build) -> Job) -> Result<()> {
    for (line_end, format) in [("\n", "text"), ("\r\n", "text"), ("\n", "csv"), ("\n", "json")] {
        println!("{what} that end in {line_end:?}, as {format}");
        let input = bench.write("stream.txt", lines.replace('\n', line_end))?;
        let [first, third, now] = [Build::FirstRelease, Build::ThirdRelease, Build::Portable]
            .map(|build| job(build).args(["--format", format]).stdin(&input));
        first.must_match(&now)?;
        third.must_match(&now)?;
        let [first, third, now] =
            race(31, [("first release", &first), ("third release", &third), ("now", &now)])?;
        report("now / first release", now / first, "x", Target::AtMost(1.0));
        report("now / third release", now / third, "x", UNCHANGED);
    }
    Ok(())
}

/// The same lines as the column `name` of a sheet.
fn in_a_sheet(bench: &Bench, name: &str, lines: &str, job: impl Fn(Build) -> Job) -> Result<()> {
    println!("A million {name}s in a sheet, under id,{name},note");
    let rows = (1..).zip(lines.lines()).map(|(id, line): (u32, _)| format!("{id},{line},\n"));
    let sheet = bench.write("sheet.csv", format!("id,{name},note\n") + &String::from_iter(rows))?;
    let plain = job(Build::Portable).stdin(&bench.write("stream.txt", lines)?);
    let [third, now] = [Build::ThirdRelease, Build::Portable].map(|build| job(build).stdin(&sheet));
    plain.must_match(&now)?;
    third.must_match(&now)?;
    let [plain, third, now] =
        race(21, [("one to a line", &plain), ("third release", &third), ("now", &now)])?;
    report("sheet / one to a line", now / plain, "x", Target::AtMost(2.0));
    report("now / third release", now / third, "x", UNCHANGED);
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
