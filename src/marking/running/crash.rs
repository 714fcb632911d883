//! Decides whether a run crashed, even when a shell or a sanitizer hid the signal.

use crate::sandbox::process::{Ending, Run, plain_text};

/// What shells print when a signal kills their child. They then exit with 128 plus its number.
const SHELL_MESSAGES: [&str; 9] = [
    "Segmentation fault",
    "Abort",
    "Bus error",
    "Floating point exception",
    "Illegal instruction",
    "Trace/",
    "Bad system call",
    "Killed",
    "core dumped",
];

#[derive(Debug, PartialEq)]
pub struct Crash {
    /// What happened, for the report's `why` line.
    pub detail: String,
    /// The line of stderr that names the error, if one does.
    pub stderr_line: Option<String>,
}

/// Where a C program crashed. The texts are safe to print.
#[derive(Debug, PartialEq, serde::Serialize)]
pub struct CrashSite {
    /// The source's name and a line number: `yumYum.c:41`.
    pub place: String,
    /// What the sanitizer calls the error.
    pub error: String,
    /// The text of that line.
    pub code: String,
}

/// How the run crashed, or `None` if it did not.
pub fn of(run: &Run) -> Option<Crash> {
    let stderr = plain_text(&run.stderr);
    let has_failed = run.ending != Ending::Exited(0);
    let is_report = |line: &&str| is_from_sanitizer(line) || has_failed && is_from_dcc(line);
    let (detail, line) = match (stderr.lines().find(is_report), run.ending) {
        // The ending says little here: UBSan carries on after an error, and `dcc` may still be
        // explaining one at the time limit.
        (Some(line), _) => ("a run-time check found an error".to_owned(), Some(line)),
        (None, Ending::Signalled(signal)) => (format!("it was killed by {}", name(signal)), None),
        (None, Ending::Exited(status @ 129..=159)) => {
            // The status alone proves nothing, as a player may return its score.
            let line = stderr.lines().find(|line| has_any(line, &SHELL_MESSAGES))?;
            (format!("a program that it ran was killed by {}", name(status - 128)), Some(line))
        }
        (None, _) => return None,
    };
    Some(Crash { detail, stderr_line: line.map(str::to_owned) })
}

/// AddressSanitizer's summary of anything but a leak, or UBSan's `a.c:3:5: runtime error: …`.
fn is_from_sanitizer(line: &str) -> bool {
    match line.split_once(": runtime error: ") {
        Some((place, _)) => place.ends_with(|c: char| c.is_ascii_digit()),
        None => {
            let is_summary = line.starts_with("SUMMARY: ") && line.contains("Sanitizer: ");
            is_summary && !line.contains(" leaked in ")
        }
    }
}

fn is_from_dcc(line: &str) -> bool {
    line.starts_with("Runtime error") || line.starts_with("Execution stopped")
}

fn has_any(text: &str, messages: &[&str]) -> bool {
    messages.iter().any(|message| text.contains(message))
}

fn name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal).map_or(format!("signal {signal}"), str::to_owned)
}
