//! `yumyum check` beside a shell loop, and beside doing nothing but start the processes.

use std::{
    env,
    path::Path,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use anyhow::Result;
use serde_json::Value;

use crate::{
    bench::{Bench, Build},
    measure::{Job, Target, race, report},
};

/// Each shell loops over a share of the inputs and answers.
const SHELL_LOOP: &str =
    r#"while [ $# -gt 0 ]; do [ "$(echo "$1" | "$0")" = "$2" ] || exit 1; shift 2; done"#;

const CASES: usize = 3036;

/// Each case's input and answer, from the report on a program that fails them all.
fn cases(bench: &Bench) -> Result<Vec<[String; 2]>> {
    let mut check = Command::new(bench.binary(Build::Portable, "yumyum"));
    let report = check.args(["check", "--format", "json", "true"]).output()?.stdout;
    let report: Value = serde_json::from_slice(&report)?;
    let line = |text: &Value| text.as_str().unwrap_or_default().trim_end().to_owned();
    let failures = report[0]["failures"].as_array().into_iter().flatten();
    let cases: Vec<_> =
        failures.map(|case| [&case["input"], &case["expected"]].map(line)).collect();
    anyhow::ensure!(cases.len() == CASES, "there are {} cases", cases.len());
    Ok(cases)
}

pub fn check(bench: &Bench) -> Result<()> {
    let jobs = thread::available_parallelism()?.get();
    let cases = cases(bench)?;
    println!("All {} cases against a C player, {jobs} jobs", cases.len());
    let player = bench.compile("tests/programs/player.c")?;
    let check = Job::new(bench.binary(Build::Portable, "yumyum")).args(["check"]);

    let pairs = cases.iter().map(|[input, expected]| format!("{input}\0{expected}\0"));
    let pairs = bench.write("cases", pairs.collect::<String>())?;
    // Two shares for each job keep the argument lists within what xargs allows.
    let share = cases.len().div_ceil(2 * jobs);
    let xargs = Job::new("xargs")
        .args(["-0", &format!("-P{jobs}"), &format!("-n{}", 2 * share)])
        .args(["sh", "-c", SHELL_LOOP])
        .args([&player])
        .stdin(&pairs);
    let floor = Job::new(env::current_exe()?).args(["--only-start"]).args([&player]);
    let ours = check.clone().args([&player]);
    let [xargs_time, floor_time, our_time] =
        race(15, [("xargs -P", &xargs), ("only starting them", &floor), ("yumyum check", &ours)])?;
    report("xargs / yumyum check", xargs_time / our_time, "x", Target::AtLeast(1.3));
    report("yumyum check / only starting them", our_time / floor_time, "x", Target::AtMost(1.25));
    report("memory", ours.megabytes()?, "MB", Target::AtMost(30.0));

    let noisy = check.args(["--format", "json", "--"]).exit_code(1);
    for (what, command) in
        [("endless output", &["yes"][..]), ("64,000 NULs", &["head", "-c64000", "/dev/zero"])]
    {
        let megabytes = noisy.clone().args(command).megabytes()?;
        report(&format!("memory, {what} in each case"), megabytes, "MB", Target::AtMost(30.0));
    }
    Ok(())
}

/// No pipes, no input and no comparison: each process is started and awaited.
pub fn only_start(program: &Path) -> Result<()> {
    let (cases, next) = (CASES, AtomicUsize::new(0));
    let jobs = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        for _ in 0..jobs {
            scope.spawn(|| {
                while next.fetch_add(1, Ordering::Relaxed) < cases {
                    let status = Command::new(program).status();
                    assert!(status.is_ok_and(|status| status.success()));
                }
            });
        }
    });
    Ok(())
}
