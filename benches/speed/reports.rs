//! What a folder of reports adds to the marking of a large class.

use std::{fs, process::Stdio};

use anyhow::{Context, Result, ensure};

use crate::{
    bench::{Bench, Build},
    measure::{Job, Target, median, report},
};

const STUDENTS: usize = 3000;
const ROUNDS: usize = 3;

/// Each student has a program that is already built, and one case. No marking is cheaper, so the
/// folder's share is never larger than here.
pub fn large_class(bench: &Bench) -> Result<()> {
    println!("A class of {STUDENTS} executables, on one hand");
    let player = bench.compile("benches/minimal.c", &[])?;
    let (class, reports) = (bench.path("large-class"), bench.path("large-class-reports"));
    let students = Vec::from_iter((0..STUDENTS).map(|number| class.join(format!("s{number}"))));
    for student in &students {
        fs::create_dir_all(student)?;
        fs::copy(&player, student.join("player"))?;
    }
    let plain = Job::new("time")
        .args(["-f", "%U %S"])
        .args([bench.binary(Build::Portable, "yumyum")])
        .args(["check", "--format", "csv", "--hand", "345778"])
        .args(&students);
    let with_reports = plain.clone().args(["--reports"]).args([&reports]);

    let mut times = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        let _ = fs::remove_dir_all(&reports);
        for (times, job) in times.iter_mut().zip([&plain, &with_reports, &with_reports]) {
            times.push(processor_seconds(job)?);
        }
    }
    let rows = fs::read_to_string(reports.join("gradebook.csv"))?.matches(",100,").count();
    ensure!(rows == STUDENTS, "the gradebook has {rows} full marks");
    let [without, first, again] = times.map(median);
    report("processor time without --reports", without, "s", Target::None);
    report("into a new folder / without", first / without, "x", Target::AtMost(1.5));
    report("into that folder again / without", again / without, "x", Target::AtMost(1.5));
    report("memory", with_reports.megabytes()?, "MB", Target::None);
    Ok(())
}

/// The user and system time of a job that runs under GNU time, with those of its children.
fn processor_seconds(job: &Job) -> Result<f64> {
    let output = job.command()?.stdout(Stdio::null()).output().context("cannot run GNU time")?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "the marking failed: {stderr}");
    let times = stderr.lines().last().unwrap_or_default().split(' ');
    times.map(|seconds| Ok(seconds.parse::<f64>()?)).sum()
}
