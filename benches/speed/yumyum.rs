//! One answer, and ten million.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::{
    bench::{Bench, Build, ROOT, succeed},
    inputs,
    measure::{Job, Target, race, report},
};

pub fn one_answer(bench: &Bench) -> Result<()> {
    println!("One answer, whole process");
    let hand = bench.write("hand.txt", "1 3 4 5 7 9\n")?;
    let c = Job::new(bench.compile("benches/minimal.c")?).stdin(&hand);
    let portable = Job::new(bench.binary(Build::Portable, "yumyum")).stdin(&hand);
    let fixed = Job::new(bench.binary(Build::Static, "yumyum")).stdin(&hand);
    let [c_time, portable_time, static_time] = race(
        3001,
        [("minimal C", &c), ("yumyum, portable", &portable), ("yumyum, static", &fixed)],
    )?;
    report("portable / C", portable_time / c_time, "x", Target::AtMost(1.4));
    report("static / C", static_time / c_time, "x", Target::AtMost(0.9));

    // The interpreter itself, since `python3` may be a slow wrapper round it.
    let python =
        succeed(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]))?;
    let python = Job::new(python.trim()).args([format!("{ROOT}/tests/reference.py")]).stdin(&hand);
    let [python_time, portable_time] =
        race(101, [("Python reference", &python), ("yumyum, portable", &portable)])?;
    report("Python / portable", python_time / portable_time, "x", Target::None);
    Ok(())
}

pub fn batch(bench: &Bench) -> Result<()> {
    println!("10 million hands");
    let hands = bench.write("hands.txt", inputs::hands(10_000_000))?;
    let lookup = "NR == FNR { answer[$1] = $2; next } { print answer[$0] }";
    let mawk = Job::new("mawk").args(["-F\t", lookup, &format!("{ROOT}/golden/yumyum.tsv"), "-"]);
    let batch = Job::new(bench.binary(Build::Portable, "yumyum")).args(["batch"]);

    let sample = bench.write("some-hands.txt", inputs::hands(10_000))?;
    let output = |job: &Job| succeed(&mut job.clone().stdin(&sample).command()?);
    ensure!(output(&mawk)? == output(&batch)?, "mawk and yumyum do different jobs");

    let (mawk, batch) = (mawk.stdin(&hands), batch.stdin(&hands));
    let [mawk_time, batch_time] = race(9, [("mawk", &mawk), ("yumyum batch", &batch)])?;
    report("mawk / yumyum batch", mawk_time / batch_time, "x", Target::AtLeast(6.0));
    report("memory", batch.megabytes()?, "MB", Target::AtMost(10.0));
    Ok(())
}
