//! Builds a C source with `$CC` and `$CFLAGS`, and picks the first error out of a failed build.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use anyhow::{Context, Result, bail};

use super::settings;
use crate::{
    cli::marking::system::{
        caps,
        paths::shell_word,
        private_paths::PrivatePaths,
        process::{self, Ending, Request},
        scratch,
    },
    text::{SHOWN_BYTES, printable},
};

/// A build may take this much longer than a case. `dcc` needs a few seconds.
const EXTRA_TIME: Duration = Duration::from_secs(20);

/// The first error may come after many pages of warnings.
const KEPT_MESSAGES: usize = 1 << 20;

pub enum Built {
    Program(PathBuf),
    /// Why not, in words that are safe to print.
    Failed(String),
    Interrupted,
}

/// The arguments that build `source` as `program`.
pub fn file_arguments(source: &Path, program: &Path) -> Vec<OsString> {
    let mut words = vec!["-o".into(), program.into()];
    // Compilers take a name that ends in a capital `.C` for C++.
    if source.extension() != Some("c".as_ref()) {
        words.extend(["-x".into(), "c".into()]);
    }
    words.extend([source.into(), "-lm".into()]);
    words
}

/// All that the compiler writes, its temporary files too, goes in `folder`.
pub fn build(
    source: &Path,
    extra_flags: &[&str],
    folder: &Path,
    case_limit: Duration,
    cancel: &AtomicBool,
) -> Result<Built> {
    let (program, limit) = (folder.join("player"), case_limit + EXTRA_TIME);
    let words = settings::compiler()?;
    let mut compiler = Command::new(&words[0]);
    compiler.args(&words[1..]).args(extra_flags).args(file_arguments(source, &program));
    // The error is found by its English wording.
    compiler.env("TMPDIR", folder).env("LANGUAGE", "en");
    let request = Request { input: b"", limit, kept_stderr: KEPT_MESSAGES };
    let run = process::run(|pipes| process::spawn(compiler, pipes), &request, cancel)
        .with_context(|| format!("cannot run the compiler {}; set $CC", shell_word(&words[0])))?;
    let Some(run) = run else { return Ok(Built::Interrupted) };
    let why = match run.ending {
        Ending::Exited(0) if program.is_file() => return Ok(Built::Program(program)),
        Ending::Timeout => format!("it took over {} s", limit.as_secs()),
        Ending::OverMemory => format!("it took over {} MiB of memory", caps::MEMORY_MIB),
        _ => {
            let messages = [run.stderr, run.stdout].concat();
            let messages = process::plain_text(&PrivatePaths::new([folder]).remove_from(&messages));
            if is_out_of_room(&messages) {
                bail!(scratch::trouble("the compiler found no room in"));
            }
            let error = first_error(&messages);
            printable(&error[..error.floor_char_boundary(2 * SHOWN_BYTES)])
        }
    };
    Ok(Built::Failed(format!("the build failed: {why}")))
}

fn is_out_of_room(messages: &str) -> bool {
    let signs = [": No space left on device", ": Disk quota exceeded"];
    own_lines(messages).iter().any(|line| signs.iter().any(|sign| line.contains(sign)))
}

fn first_error(messages: &str) -> &str {
    let lines = own_lines(messages);
    let error = lines.iter().find(|line| is_error(line)).or(lines.first());
    error.copied().unwrap_or("the compiler made no program, and said nothing")
}

/// The lines that the compiler wrote itself, without those that it quotes from the source.
///
/// A quoted line is indented, or has its number and a `|` before it, or has a `^` under it.
fn own_lines(messages: &str) -> Vec<&str> {
    let is_underline = |line: &str| line.contains('^') && line.chars().all(|c| " \t^~".contains(c));
    let (mut lines, mut own) = (messages.lines().peekable(), Vec::new());
    while let Some(line) = lines.next() {
        let is_quoted = line.starts_with([' ', '\t'])
            || line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(" |")
            || lines.peek().is_some_and(|next| is_underline(next));
        if !is_quoted && !line.is_empty() {
            own.push(line);
        }
    }
    own
}

/// The first label in the line decides, as the text of a warning may itself hold `error:`.
fn is_error(line: &str) -> bool {
    let first_of = |labels: &[&str]| labels.iter().filter_map(|label| line.find(label)).min();
    let error = first_of(&["error:", "Error:", "undefined reference", "multiple definition"]);
    error.is_some_and(|error| first_of(&["warning:", "note:"]).is_none_or(|other| error < other))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_error_is_not_a_quoted_line_or_a_warning() {
        let error = "a.c:9:1: error: expected ';' (see the note: above)";
        for before in [
            "a.c: In function 'main':\n",
            "a.c:3:5: warning: unused\n    3 | puts(\"error: x\");\n      | ^~~~\n",
            "a.c:12345:5: warning: unused\n12345 | puts(\"error: x\");\n      | ^~~~\n",
            "a.c:3:1: warning: unused\nputs(\"a.c:1:1: error: x\");\n^~~~\n",
            "a.c:1:2: warning: #warning error: later\n",
        ] {
            assert_eq!(first_error(&format!("{before}{error}\na.c:10:1: error: second\n")), error);
        }
        let undefined = "a.c:(.text+0x5): undefined reference to `f'";
        assert_eq!(first_error(&format!("ld: in main:\n{undefined}\ncc: error: ld")), undefined);
        assert_eq!(first_error("\nno licence\ngoodbye\n"), "no licence");
        assert_eq!(first_error(""), "the compiler made no program, and said nothing");
    }

    #[test]
    fn a_full_disk_is_believed_only_from_the_compiler_itself() {
        assert!(is_out_of_room("a.c:7:1: fatal error: writing a.s: No space left on device\n"));
        assert!(!is_out_of_room("    3 | puts(\"log: No space left on device\")\n"));
    }
}
