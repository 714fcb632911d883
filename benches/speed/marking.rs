//! Times `check` and `diff`, beside plainer ways of running the same programs.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::PathBuf,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Instant,
};

use anyhow::{Result, ensure};
use bestplay::yumyum::Hand;
use serde_json::{Value, json};

use crate::{
    bench::{Bench, Build, ROOT, python},
    measure::{Job, Target, race, report},
};

/// What each shell under `xargs` runs: `$0` is the player, and the rest are inputs and answers.
const SHELL_LOOP: &str =
    r#"while [ $# -gt 0 ]; do [ "$(echo "$1" | "$0")" = "$2" ] || exit 1; shift 2; done"#;

const CASES: usize = 3036;

/// The first statement of `main` in our C player.
const FIRST_STEP: &str = "int hand[6];";

/// Each case's input and answer, from the report on a program that fails them all.
fn cases(bench: &Bench) -> Result<Vec<[String; 2]>> {
    let mut check = Command::new(bench.binary(Build::Portable, "yumyum"));
    let report = check.args(["check", "--format", "json", "--", "true"]).output()?.stdout;
    let report: Value = serde_json::from_slice(&report)?;
    let line = |text: &Value| text.as_str().unwrap_or_default().trim_end().to_owned();
    let failures = report[0]["failures"].as_array().into_iter().flatten();
    let cases: Vec<_> =
        failures.map(|case| [&case["input"], &case["expected"]].map(line)).collect();
    ensure!(cases.len() == CASES, "there are {} cases", cases.len());
    Ok(cases)
}

pub fn check(bench: &Bench) -> Result<()> {
    let jobs = thread::available_parallelism()?.get();
    let cases = cases(bench)?;
    println!("All {} cases against a C player, {jobs} jobs", cases.len());
    let player = bench.compile("tests/programs/player.c", &[])?;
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
    let unconfined = ours.clone().args(["--unconfined"]);
    let [xargs_time, floor_time, our_time, unconfined_time] = race(
        11,
        [
            ("xargs -P", &xargs),
            ("only starting them", &floor),
            ("yumyum check", &ours),
            ("with --unconfined", &unconfined),
        ],
    )?;
    report("confined / with --unconfined", our_time / unconfined_time, "x", Target::AtMost(1.1));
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

/// What it costs to start every case afresh. The hand-ins have data files, as a folder often has.
pub fn afresh(bench: &Bench) -> Result<()> {
    println!("A C player in a folder of 100 files");
    let player = fs::read_to_string(format!("{ROOT}/tests/programs/player.c"))?;
    let check = |name: &str, first_step: &str| -> Result<Job> {
        fs::create_dir_all(bench.path(name))?;
        for file in 0..100 {
            bench.write(&format!("{name}/{file}.txt"), "1 3 4 5 7 9\n".repeat(100))?;
        }
        let source = player.replace(FIRST_STEP, &format!("{first_step} {FIRST_STEP}"));
        bench.write(&format!("{name}/yumYum.c"), source)?;
        let check = Job::new(bench.binary(Build::Portable, "yumyum")).args(["check"]);
        Ok(check.args([bench.path(name)]))
    };
    ensure!(player.contains(FIRST_STEP), "the player has no {FIRST_STEP}");
    let appends_to = |file: &str| format!("fputs(\"run\", fopen(\"{file}\", \"a\"));");
    let alone = Job::new(bench.binary(Build::Portable, "yumyum")).args(["check"]);
    let alone = alone.args([bench.write("alone.c", &player)?]);
    let [alone_time, reads, creates, changes] = race(
        11,
        [
            ("the source alone", &alone),
            ("writing nothing", &check("reads", "")?),
            ("making a file in each case", &check("creates", &appends_to("log"))?),
            ("changing a file in each case", &check("changes", &appends_to("7.txt"))?),
        ],
    )?;
    report("writing nothing / the source alone", reads / alone_time, "x", Target::AtMost(1.05));
    report("making a file / writing nothing", creates / reads, "x", Target::AtMost(2.0));
    report("changing a file / writing nothing", changes / reads, "x", Target::AtMost(2.0));
    Ok(())
}

/// Twenty sources, of which twelve have one of the planted bugs.
pub fn class(bench: &Bench) -> Result<()> {
    println!("A class of 20 C sources");
    let player = fs::read_to_string(format!("{ROOT}/tests/programs/player.c"))?;
    let bugs = ["", "last-tie", "no-yum-yum", "", "allows-ten"].into_iter().cycle();
    let write = |(student, bug)| {
        let source = player.replace("bug = \"\"", &format!("bug = \"{bug}\""));
        bench.write(&format!("student-{student}.c"), source)
    };
    let sources = (0..20).zip(bugs).map(write).collect::<Result<Vec<_>>>()?;
    let floor = Job::new(env::current_exe()?).args(["--only-start"]).args(&sources);
    let check =
        Job::new(bench.binary(Build::Portable, "yumyum")).args(["check", "--format", "csv"]);
    let ours = check.clone().args(&sources).exit_code(1);
    let reports = bench.path("reports");
    let with_reports = ours.clone().args(["--reports"]).args([&reports]);
    let [floor_time, our_time, reports_time] = race(
        3,
        [
            ("only building and starting", &floor),
            ("yumyum check", &ours),
            ("with --reports", &with_reports),
        ],
    )?;
    for (what, job, time) in
        [("yumyum check", &ours, our_time), ("with --reports", &with_reports, reports_time)]
    {
        let ratio = time / floor_time;
        report(&format!("{what} / only building and starting"), ratio, "x", Target::AtMost(1.15));
        report("memory, the compiler's too", job.megabytes()?, "MB", Target::AtMost(50.0));
    }

    println!("One of those students again");
    let alone = check.args([&sources[1]]).exit_code(1);
    let update = alone.clone().args(["--reports"]).args([&reports]);
    let [alone_time, update_time] = race(9, [("marked alone", &alone), ("row updated", &update)])?;
    report("row updated / marked alone", update_time / alone_time, "x", Target::AtMost(1.1));

    println!("A Scrabble source that tries every permutation");
    let source = format!("{ROOT}/tests/programs/scrabble.c");
    let check = Job::new(bench.binary(Build::Portable, "scrabble")).args(["check", &source]);
    let [seconds] = race(9, [("scrabble check", &check)])?;
    report("built and marked in", seconds, "s", Target::AtMost(10.0));
    Ok(())
}

/// Each program is marked once, since nearly all of the time is spent waiting for time limits.
pub fn hangs(bench: &Bench) -> Result<()> {
    println!("Players that hang");
    let player = bench.compile("tests/programs/player.c", &[])?;
    let seconds = |options: &[&str], command: &[&OsStr], timeouts: usize| {
        let check = Job::new(bench.binary(Build::Portable, "yumyum"));
        let check = check.args(["check", "--format", "json"]).args(options).args(["--"]);
        let start = Instant::now();
        let output = check.args(command).command()?.output()?;
        let seconds = start.elapsed().as_secs_f64();
        let causes = &serde_json::from_slice::<Value>(&output.stdout)?[0]["causes"];
        ensure!(*causes == json!({"timeout": timeouts}), "{command:?}: the causes are {causes}");
        Ok(seconds)
    };
    let with_bug = |bug: &'static str| [player.as_os_str(), bug.as_ref()];

    let always = seconds(&["--jobs", "1"], &["sleep", "60"].map(OsStr::new), 10)?;
    report("on every case, given up on 1 job in", always, "s", Target::AtMost(25.0));
    let seldom = seconds(&["--jobs", "2"], &with_bug("hangs-on-sum-5"), 12)?;
    report("on 12 hands, marked on 2 jobs in", seldom, "s", Target::None);

    let hangs_often = |hand: &Hand| {
        let dice = hand.dice();
        (dice[0] + dice[2] + dice[5]) % 5 < 2
    };
    let hangs = Hand::all().filter(hangs_often).count();
    let often = seconds(&["--jobs", "2", "--timeout", "0.1"], &with_bug("hangs-often"), hangs)?;
    report("on 40%, marked on 2 jobs with --timeout 0.1 in", often, "s", Target::None);
    report("that / its time limits alone", often / (hangs as f64 * 0.1 / 2.0), "x", Target::None);
    Ok(())
}

pub fn reference(bench: &Bench) -> Result<()> {
    let (python, jobs) = (python()?, thread::available_parallelism()?.to_string());
    let table = format!("{ROOT}/golden/yumyum.tsv");
    let diff = Job::new("env").args([format!("PYTHON={python}")]);
    let diff = diff.args([bench.binary(Build::Portable, "yumyum")]).args(["diff"]);
    let floor = Job::new(&python).args([&format!("{ROOT}/benches/only_fork.py"), &table, &jobs]);

    // A copy with no `#!` line, so that every side has the same interpreter.
    let ours = fs::read_to_string(format!("{ROOT}/tests/reference.py"))?.replacen("#!", "#", 1);
    let ours = bench.write("reference.py", ours)?;
    // It is right only where no rule applies. The others are judged, which is part of the job.
    let light = "print(f'Rule total - score {sum(map(int, input().split()))}.')\n";
    let light = bench.write("light.py", light)?;
    for (what, file, exit_code) in [("our Python reference", &ours, 0), ("one line", &light, 1)] {
        println!("The diff against {what}, by {python}");
        let (floor, forked) = (floor.clone().args([file]), diff.clone().args([file]));
        let forked = forked.exit_code(exit_code);
        let [floor_time, our_time] =
            race(5, [("only forking and running it", &floor), ("yumyum diff", &forked)])?;
        report("yumyum diff / only forking and running", our_time / floor_time, "x", Target::None);
    }

    println!("Our reference again");
    let each = diff.clone().args(["--run", &python]).args([&ours]);
    let forked = diff.args([&ours]);
    let [each_time, forked_time] =
        race(3, [("an interpreter for each hand", &each), ("forked", &forked)])?;
    report(
        "an interpreter for each hand / forked",
        each_time / forked_time,
        "x",
        Target::AtLeast(8.0),
    );
    Ok(())
}

/// The least that any marker must do: build each source, and start it once for each case. There
/// are no pipes, no input and no comparison.
pub fn only_start(files: &[PathBuf]) {
    let programs = Vec::from_iter(files.iter().map(|file| file.with_extension("")));
    on_all_cores(files.len(), |index| {
        let mut cc = Command::new("cc");
        cc.arg("-o").args([&programs[index], &files[index]]).arg("-lm");
        let is_source = programs[index] != files[index];
        if is_source { Some(cc) } else { None }
    });
    on_all_cores(files.len() * CASES, |index| Some(Command::new(&programs[index / CASES])));
}

fn on_all_cores(count: usize, command: impl Fn(usize) -> Option<Command> + Sync) {
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for mut command in indices.take_while(|&index| index < count).filter_map(&command) {
            assert!(command.status().is_ok_and(|status| status.success()));
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
}
