//! Builds a failing C source once more, for the compiler's warnings and the line where it crashes.
//!
//! This only adds to the report. If any step fails, its part is left out.

use std::{fs, path::Path, sync::atomic::AtomicBool, time::Duration};

use super::{crash::CrashSite, player::ReadyPlayer, schedule::Runner, workshop::Setup};
use crate::{
    marking::{
        exam::Case,
        hand_in::{Compiler, Recipe},
    },
    sandbox::{
        process::{caps::FileCap, plain_text},
        scratch,
    },
    text::{excerpt, printable},
};

/// gcc notices an uninitialised variable only when it optimises. Unused names fail no case, so they
/// get no warning.
const WARNING_FLAGS: [&str; 5] =
    ["-Og", "-Wall", "-Wno-unused-variable", "-Wno-unused-function", "-Wno-error"];

/// Sanitizers make a build five times slower, so they are added only if there is a crash to trace.
const SANITIZER_FLAGS: [&str; 2] = ["-g", "-fsanitize=address,undefined"];

/// An error with one of these words means that the compiler lacks the sanitizers, or their
/// libraries.
const SANITIZER_WORDS: [&str; 3] = ["sanitize", "asan", "ubsan"];

/// Without these, `abort`, a failed `assert` and a trap end the program with no stack trace.
const ASAN_OPTIONS: &str = "handle_abort=1:handle_sigill=1";

/// A sanitizer needs this much more time than the case has, mostly to look up line numbers.
const EXTRA_TIME: Duration = Duration::from_secs(8);

const SHOWN_WARNINGS: usize = 5;

pub struct Inspection<'a> {
    pub recipe: &'a Recipe,
    pub compiler: &'a Compiler<'a>,
    /// How the program was run. Building it again replaces it.
    pub setup: &'a Setup<'a>,
    /// A case on which it crashes, if there is one.
    pub crash: Option<&'a Case>,
    pub limit: Duration,
    pub cancel: &'a AtomicBool,
}

impl Inspection<'_> {
    /// The first few warnings, and where the program crashes.
    pub fn run(&self) -> Option<(Vec<String>, Option<CrashSite>)> {
        let build_with = |more: &[&str]| {
            self.compiler.run(self.recipe.clone(), &[&WARNING_FLAGS, more].concat())
        };
        let more_flags: &[&str] = match self.crash {
            Some(_) => &SANITIZER_FLAGS,
            // Nothing will be run, so a third of the time is saved by neither assembling nor
            // linking. Compilers allow that only for a single source.
            None if self.recipe.helpers.is_empty() => &["-S"],
            None => &[],
        };
        let mut build = build_with(more_flags).ok()?;
        // A compiler that has no sanitizers may refuse them before it reads the source.
        let is_refusal = |error: &String| SANITIZER_WORDS.iter().any(|word| error.contains(word));
        if build.messages.warnings.is_empty() && build.messages.errors.iter().any(is_refusal) {
            build.messages = build_with(&[]).ok()?.messages;
        }
        let mut warnings = build.messages.warnings;
        // An uninitialised variable is the fault that the output gives least clue to.
        warnings.sort_by_key(|warning| !warning.contains("uninitialized"));
        warnings.truncate(SHOWN_WARNINGS);
        let site = build.program.and_then(|program| self.trace(&program));
        Some((warnings, site))
    }

    fn trace(&self, program: &Path) -> Option<CrashSite> {
        let case = self.crash?;
        let (player, folder) = (ReadyPlayer::built(program), scratch::folder().ok()?);
        let mut worker = self.setup.worker(&player, &folder.path().join("job")).ok()?;
        worker.enclosure.set("ASAN_OPTIONS", ASAN_OPTIONS);
        let _cap = FileCap::impose();
        let limit = self.limit * case.time_factor + EXTRA_TIME;
        let run = worker.run(&case.input, limit, self.cancel).ok()??;
        let mut sources = Vec::new();
        for source in self.recipe.sources() {
            sources.push((source.file_name()?.to_string_lossy().into(), fs::read(source).ok()?));
        }
        read(&plain_text(&run.stderr), &sources)
    }
}

/// Reads a sanitizer's report for the first place that it gives in one of `sources`, each of which
/// is a file's name and its contents.
fn read(report: &str, sources: &[(String, Vec<u8>)]) -> Option<CrashSite> {
    let site = |text: &str, error: &str| {
        sources.iter().find_map(|(name, source)| {
            let (before, after) = text.rsplit_once(&format!("{name}:"))?;
            let number: usize = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
            let code = source.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
            let is_whole_name = before.is_empty() || before.ends_with(['/', ' ']);
            is_whole_name.then(|| CrashSite {
                place: printable(format!("{name}:{number}")),
                error: printable(error),
                code: excerpt(code),
            })
        })
    };
    let summary = report.lines().find_map(|line| line.strip_prefix("SUMMARY: AddressSanitizer: "));
    report.lines().find_map(|line| {
        if let Some((place, error)) = line.split_once(": runtime error: ") {
            site(place, error)
        } else if line.trim_start().starts_with('#') {
            // A frame of the stack. The innermost come first, and may be the C library's.
            match summary?.split(' ').next()? {
                "SEGV" => site(line, "a bad pointer"),
                "ABRT" => site(line, "abort, or a failed assert"),
                other => site(line, other),
            }
        } else {
            None
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(report: &str) -> Option<[String; 3]> {
        let sources = [("a.c", "int x;\r\n  x = *p;\r\nf();\r\n"), ("data.c", "g();\n")];
        let site = read(report, &sources.map(|(name, text)| (name.into(), text.into())))?;
        Some([site.place, site.error, site.code])
    }

    #[test]
    fn the_place_is_the_innermost_in_the_students_own_files() {
        let stack = "debugging a.c:1\n    #0 0x1 in strcpy asan.cpp:425\n    #1 0x2 in f /c/a.c:2:7\n\
                     #2 0x3 in main /c/a.c:3\nSUMMARY: AddressSanitizer: SEGV asan.cpp:425 in strcpy\n";
        assert_eq!(site(stack).unwrap(), ["a.c:2", "a bad pointer", "x = *p;"]);
        let check = "c/a.c:3:9: runtime error: division by zero\n";
        assert_eq!(site(&[check, stack].concat()).unwrap(), ["a.c:3", "division by zero", "f();"]);
        assert_eq!(site("data.c:1:1: runtime error: x").unwrap(), ["data.c:1", "x", "g();"]);
        assert_eq!(site("#0 0x1 in f /c/b.c:2\nSUMMARY: AddressSanitizer: SEGV\n"), None);
    }
}
