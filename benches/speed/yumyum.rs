//! The time of one answer from either command, and of ten million hands.

use anyhow::Result;

use crate::{
    bench::{Bench, Build, ROOT, python},
    inputs,
    measure::{Job, Target, race, report},
};

/// The rows and columns that a player might try in the middle of a game.
pub const LINES: [&str; 8] = [
    "...G..E........",
    ".....QUIT......",
    "..A...R...S....",
    ".......N.......",
    "T......O....N..",
    "....HE..I......",
    ".......D..L..Y.",
    ".BOX.....A.....",
];

pub fn one_answer(bench: &Bench) -> Result<()> {
    let hand = bench.write("hand.txt", "1 3 4 5 7 9\n")?;
    let minimal = Job::new(bench.compile("benches/minimal.c", &[])?).stdin(&hand);
    let empty = Job::new(bench.compile("benches/empty.c", &["-static"])?).stdin(&hand);
    for (build, rival, name, limit) in [
        (Build::Portable, &minimal, "minimal C player", 1.1),
        (Build::Static, &empty, "empty static C", 1.05),
    ] {
        println!("One answer, whole process, {build:?} build");
        let yumyum = Job::new(bench.binary(build, "yumyum")).stdin(&hand);
        let scrabble = Job::new(bench.binary(build, "scrabble")).args(["best"]).stdin(&hand);
        let [rack, through, wwf] =
            [&["ginkrba"][..], &["aeinrst", "--through", "g"], &["ginkrba", "--tiles", "wwf"]]
                .map(|args| scrabble.clone().args(args));
        let lines = scrabble.args(["aeinrst"]).args(LINES.map(|line| format!("--line={line}")));
        let jobs = [
            (name, rival),
            ("yumyum", &yumyum),
            ("scrabble best", &rack),
            ("scrabble best --through", &through),
            ("scrabble best --tiles wwf", &wwf),
            ("scrabble best, eight lines", &lines),
        ];
        let [rival, hand, rack, through, wwf, lines] = race(3001, jobs)?;
        report(&format!("yumyum / {name}"), hand / rival, "x", Target::AtMost(limit));
        report("one rack / yumyum", rack / hand, "x", Target::AtMost(1.15));
        report("--through / yumyum", through / hand, "x", Target::AtMost(2.0));
        report("--tiles wwf / yumyum", wwf / hand, "x", Target::AtMost(2.0));
        report("eight lines / yumyum", lines / hand, "x", Target::AtMost(5.0));
    }
    println!("One answer beside Python");
    let python = Job::new(python()?).args([format!("{ROOT}/tests/reference.py")]).stdin(&hand);
    let yumyum = Job::new(bench.binary(Build::Portable, "yumyum")).stdin(&hand);
    let [python_time, our_time] = race(101, [("Python reference", &python), ("yumyum", &yumyum)])?;
    report("Python / yumyum", python_time / our_time, "x", Target::None);
    Ok(())
}

pub fn batch(bench: &Bench) -> Result<()> {
    println!("10 million hands");
    let hands = bench.write("hands.txt", inputs::hands(10_000_000))?;
    let lookup = "NR == FNR { answer[$1] = $2; next } { print answer[$0] }";
    let mawk = Job::new("mawk").args(["-F\t", lookup, &format!("{ROOT}/golden/yumyum.tsv"), "-"]);
    let batch = Job::new(bench.binary(Build::Portable, "yumyum")).args(["batch"]);

    let sample = bench.write("some-hands.txt", inputs::hands(10_000))?;
    mawk.clone().stdin(&sample).must_match(&batch.clone().stdin(&sample))?;

    let (mawk, batch) = (mawk.stdin(&hands), batch.stdin(&hands));
    let [mawk_time, batch_time] = race(9, [("mawk", &mawk), ("yumyum batch", &batch)])?;
    report("mawk / yumyum batch", mawk_time / batch_time, "x", Target::AtLeast(6.0));
    report("memory", batch.megabytes()?, "MB", Target::AtMost(10.0));
    Ok(())
}
