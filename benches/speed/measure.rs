//! Interleaved timing, peak memory, and the lines that report them.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};

use crate::bench::succeed;

/// A command to measure. Its output goes to the null device.
#[derive(Clone)]
pub struct Job {
    words: Vec<OsString>,
    stdin: Option<PathBuf>,
    exit_code: i32,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self { words: vec![program.as_ref().into()], stdin: None, exit_code: 0 }
    }

    pub fn args(mut self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.words.extend(args.into_iter().map(|arg| arg.as_ref().into()));
        self
    }

    pub fn stdin(self, path: &Path) -> Self {
        Self { stdin: Some(path.into()), ..self }
    }

    pub fn exit_code(self, exit_code: i32) -> Self {
        Self { exit_code, ..self }
    }

    pub fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.words[0]);
        // Cargo's library path would add failed look-ups to every dynamically linked start.
        command.args(&self.words[1..]).env_remove("LD_LIBRARY_PATH");
        command.env_remove("SCRABBLE_DICT").env_remove("SCRABBLE_TILES");
        command.stdin(
            self.stdin.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from),
        );
        Ok(command)
    }

    /// Fails unless both jobs print the same, so that only like is timed against like.
    pub fn must_match(&self, ours: &Self) -> Result<()> {
        let same = succeed(&mut self.command()?)? == succeed(&mut ours.command()?)?;
        ensure!(same, "{:?} does not print what {:?} does", self.words, ours.words);
        Ok(())
    }

    fn seconds(&self) -> Result<f64> {
        let mut command = self.command()?;
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        let status = command.status().with_context(|| format!("cannot run {:?}", self.words))?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(status.code() == Some(self.exit_code), "{:?} ended with {status}", self.words);
        Ok(seconds)
    }

    /// The peak resident size in MB, by GNU time.
    pub fn megabytes(&self) -> Result<f64> {
        let timed = Self { words: ["time", "-f", "%M"].map(OsString::from).into(), ..self.clone() };
        let output = timed.args(&self.words).command()?.stdout(Stdio::null()).output();
        let output = output.context("cannot run GNU time")?;
        ensure!(output.status.code() == Some(self.exit_code), "{:?} failed", self.words);
        let stderr = String::from_utf8_lossy(&output.stderr);
        Ok(stderr.lines().last().unwrap_or_default().parse::<f64>()? * 1024.0 / 1e6)
    }
}

/// Each job's median time in seconds. The jobs take turns, so that noise falls on all alike.
pub fn medians<const N: usize>(rounds: usize, jobs: [&Job; N]) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for round in 0..=rounds {
        for turn in 0..N {
            let index = (round + turn) % N;
            let seconds = jobs[index].seconds()?;
            // The first round only warms the caches.
            if round > 0 {
                times[index].push(seconds);
            }
        }
    }
    Ok(times.map(median))
}

/// Prints the [`medians`] of these jobs under their names, and returns them.
pub fn race<const N: usize>(rounds: usize, jobs: [(&str, &Job); N]) -> Result<[f64; N]> {
    let medians = medians(rounds, jobs.map(|(_name, job)| job))?;
    for ((name, _), seconds) in jobs.iter().zip(medians) {
        println!("  {name:<52} {:>10.3} ms", seconds * 1e3);
    }
    Ok(medians)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    None,
}

pub fn report(what: &str, value: f64, unit: &str, target: Target) {
    let verdict = |met| if met { "met" } else { "MISSED" };
    let target = match target {
        Target::AtMost(limit) => format!("at most {limit}: {}", verdict(value <= limit)),
        Target::AtLeast(limit) => format!("at least {limit}: {}", verdict(value >= limit)),
        Target::None => String::new(),
    };
    println!("{}", format!("  {what:<52} {value:>10.2} {unit:<3} {target}").trim_end());
}
