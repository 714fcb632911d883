//! Finds the line of a C source at which it crashes, by running a build with sanitizers once.
//!
//! This only adds to the report. If any step fails, the line is left out.

use std::{fs, os::unix::ffi::OsStrExt, path::Path, sync::atomic::AtomicBool, time::Duration};

use super::{
    crash::CrashSite,
    schedule::Runner,
    worker::{Player, Worker},
};
use crate::{
    cli::marking::{
        exam::Case,
        hand_in::compiler::{self, Built},
        system::{caps::FileCap, process::plain_text, scratch},
    },
    text::{excerpt, printable},
};

const FLAGS: [&str; 2] = ["-g", "-fsanitize=address,undefined"];

/// Without these, `abort`, a failed `assert` and a trap end the program with no stack trace.
const ASAN_OPTIONS: &str = "handle_abort=1:handle_sigill=1";

/// A sanitizer needs this much more time than the case has, mostly to look up line numbers.
const EXTRA_TIME: Duration = Duration::from_secs(8);

pub fn find(source: &Path, case: &Case, limit: Duration, cancel: &AtomicBool) -> Option<CrashSite> {
    let folder = scratch::folder().ok()?;
    let built = compiler::build(source, &FLAGS, folder.path(), limit, cancel).ok()?;
    let Built::Program(program) = built else { return None };
    let mut player = Player::built(program);
    player.environment.push(("ASAN_OPTIONS", ASAN_OPTIONS));
    let _cap = FileCap::impose();
    let mut worker = Worker::new(&player, Some(folder.path().into()), []);
    let run = worker.run(&case.input, limit * case.time_factor + EXTRA_TIME, cancel).ok()??;
    let name = source.file_name()?.as_bytes();
    read(&plain_text(&run.stderr), &String::from_utf8_lossy(name), &fs::read(source).ok()?)
}

/// Reads a sanitizer's report for the first place that it gives in the file `name`.
fn read(report: &str, name: &str, source: &[u8]) -> Option<CrashSite> {
    let line_number = |text: &str| -> Option<usize> {
        let (_, rest) = text.rsplit_once(&format!("{name}:"))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    let summary = report.lines().find_map(|line| line.strip_prefix("SUMMARY: AddressSanitizer: "));
    let (number, error) = report.lines().find_map(|line| {
        if let Some((place, error)) = line.split_once(": runtime error: ") {
            Some((line_number(place)?, error))
        } else if line.trim_start().starts_with('#') {
            // A frame of the stack. The innermost come first, and may be the C library's.
            Some((line_number(line)?, summary?.split(' ').next()?))
        } else {
            None
        }
    })?;
    let error = match error {
        "SEGV" => "a bad pointer",
        "ABRT" => "abort, or a failed assert",
        other => other,
    };
    let code = source.split(|&byte| byte == b'\n').nth(number.checked_sub(1)?)?;
    Some(CrashSite {
        place: printable(format!("{name}:{number}")),
        error: printable(error),
        code: excerpt(code),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(report: &str) -> Option<[String; 3]> {
        let site = read(report, "a.c", b"int x;\r\n  x = *p;\r\nf();\r\n")?;
        Some([site.place, site.error, site.code])
    }

    #[test]
    fn the_place_is_the_innermost_in_the_students_own_file() {
        let stack = "debugging a.c:1\n    #0 0x1 in strcpy asan.cpp:425\n    #1 0x2 in f /c/a.c:2:7\n\
                     #2 0x3 in main /c/a.c:3\nSUMMARY: AddressSanitizer: SEGV asan.cpp:425 in strcpy\n";
        assert_eq!(site(stack).unwrap(), ["a.c:2", "a bad pointer", "x = *p;"]);
        let check = "c/a.c:3:9: runtime error: division by zero\n";
        assert_eq!(site(&[check, stack].concat()).unwrap(), ["a.c:3", "division by zero", "f();"]);
        assert_eq!(site("#0 0x1 in f /c/b.c:2\nSUMMARY: AddressSanitizer: SEGV\n"), None);
    }
}
