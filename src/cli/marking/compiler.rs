//! Builds a C source with `$CC` and `$CFLAGS`.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{
    Stop,
    process::{self, Ending},
    shell_word,
};
use crate::text::{SHOWN_BYTES, printable};

/// A build may take this much longer than a case. `dcc` needs a few seconds.
const EXTRA_TIME: Duration = Duration::from_secs(20);

pub enum Built {
    Program(PathBuf),
    Not(Stop),
}

pub fn scratch_folder() -> Result<TempDir> {
    tempfile::tempdir().context("cannot make a folder to build in")
}

pub fn command(source: &Path, program: &Path) -> Result<Vec<OsString>> {
    let setting = |name: &str| {
        let words = shlex::split(&env::var(name).unwrap_or_default());
        words.with_context(|| format!("${name} has a quote that is never closed"))
    };
    let compiler = Some(setting("CC")?).filter(|words| !words.is_empty());
    let words = [compiler.unwrap_or(vec!["cc".to_owned()]), setting("CFLAGS")?].concat();
    let files = ["-o".into(), program.into(), source.into(), "-lm".into()];
    Ok(words.into_iter().map(OsString::from).chain(files).collect())
}

/// All that the compiler writes, its temporary files too, goes in `folder`.
pub fn build(
    source: &Path,
    folder: &Path,
    timeout: Duration,
    cancel: &AtomicBool,
) -> Result<Built> {
    let (program, limit) = (folder.join("player"), timeout + EXTRA_TIME);
    let words = command(source, &program)?;
    let mut compiler = Command::new(&words[0]);
    compiler.args(&words[1..]).env("TMPDIR", folder);
    let run = process::run(|pipes| process::spawn(compiler, pipes), b"", limit, cancel)
        .with_context(|| format!("cannot run the compiler {}; set $CC", shell_word(&words[0])))?;
    let Some(run) = run else { return Ok(Built::Not(Stop::Interrupted)) };
    let why = match run.ending {
        Ending::Exited(0) if program.is_file() => return Ok(Built::Program(program)),
        Ending::Timeout => format!("it took over {} s", limit.as_secs()),
        _ => first_error(&[run.stderr, run.stdout].concat()),
    };
    Ok(Built::Not(Stop::cannot_run(format!("the build failed: {why}"))))
}

fn first_error(messages: &[u8]) -> String {
    let plain = process::plain_text(messages);
    let is_error = |line: &&str| {
        ["error:", "undefined reference", "multiple definition"]
            .iter()
            .any(|sign| line.contains(sign))
    };
    let line = plain.lines().find(is_error).or(plain.trim().lines().next());
    let line = line.unwrap_or("the compiler made no program, and said nothing");
    printable(&line[..line.floor_char_boundary(2 * SHOWN_BYTES)])
}
