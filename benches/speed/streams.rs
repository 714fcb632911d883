//! Racks and hands in each form that a stream takes.

use anyhow::Result;

use crate::{
    bench::{Bench, Build},
    inputs,
    measure::{Job, Target, race, report},
    scrabble::best,
};

pub fn all(bench: &Bench) -> Result<()> {
    let racks = String::from_utf8(inputs::racks(1_000_000, 7, None))?;
    in_each_form(bench, "rack", &racks, &best(bench, Build::Portable))?;
    let batch = Job::new(bench.binary(Build::Portable, "yumyum")).args(["batch"]);
    in_each_form(bench, "hand", &inputs::hands(1_000_000), &batch)?;
    list_on_one_line(bench)
}

/// Each other form of input or output, beside plain lines that are answered as text.
fn in_each_form(bench: &Bench, name: &str, lines: &str, job: &Job) -> Result<()> {
    println!("A million {name}s");
    let rows = (1..).zip(lines.lines()).map(|(id, line): (u32, _)| format!("{id},{line},\n"));
    let sheet = bench.write("sheet.csv", format!("id,{name},note\n") + &String::from_iter(rows))?;
    let crlf = bench.write("crlf.txt", lines.replace('\n', "\r\n"))?;
    let [plain, crlf, sheet] =
        [bench.write("stream.txt", lines)?, crlf, sheet].map(|input| job.clone().stdin(&input));
    plain.must_match(&crlf)?;
    plain.must_match(&sheet)?;
    let [csv, json] = ["csv", "json"].map(|format| plain.clone().args(["--format", format]));
    let forms = [
        ("one to a line", &plain),
        ("with CRLF", &crlf),
        ("answered as CSV", &csv),
        ("answered as JSON", &json),
        ("in a sheet of three columns", &sheet),
    ];
    let [plain, crlf, csv, json, sheet] = race(21, forms)?;
    report("CRLF / one to a line", crlf / plain, "x", Target::None);
    report("CSV / text", csv / plain, "x", Target::None);
    report("JSON / text", json / plain, "x", Target::None);
    report("sheet / one to a line", sheet / plain, "x", Target::AtMost(2.0));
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
