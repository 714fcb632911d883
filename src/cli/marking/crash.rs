//! Tells a crash from an exit, also where no signal shows it.

use super::process::{Ending, Run, plain_text};

/// What shells say of a child that a signal killed. They then exit with 128 more than its number.
const OBITUARIES: [&str; 8] = [
    "Segmentation fault",
    "Abort",
    "Bus error",
    "Floating point exception",
    "Illegal instruction",
    "Trace/",
    "Killed",
    "core dumped",
];

/// How the run crashed, if it did, and the line of stderr that names the error, if one does.
pub fn of(run: &Run) -> Option<(String, Option<String>)> {
    let stderr = plain_text(&run.stderr);
    let find =
        |test: &dyn Fn(&str) -> bool| stderr.lines().find(|line| test(line)).map(str::to_owned);

    // UBSan carries on after an error. `dcc` takes seconds to explain one, and dies of SIGPIPE.
    let report = find(&|line| {
        let is_asan = line.starts_with("SUMMARY: ") && line.contains("Sanitizer: ");
        let after_place = line.split_once(": runtime error: ").map(|(place, _)| place);
        is_asan && !line.contains(" leaked in ")
            || after_place.is_some_and(|place| place.ends_with(|c: char| c.is_ascii_digit()))
            || line.starts_with("Runtime error") && run.ending != Ending::Exited(0)
    });
    match run.ending {
        _ if report.is_some() => Some(("a run-time check found an error".to_owned(), report)),
        Ending::Signalled(signal) => Some((format!("it was killed by {}", name(signal)), None)),
        // The status alone proves nothing: a player may return its score.
        Ending::Exited(status @ 129..=159) => {
            let line = find(&|line| OBITUARIES.iter().any(|words| line.contains(words)))?;
            Some((
                format!("a program that it ran was killed by {}", name(status - 128)),
                Some(line),
            ))
        }
        _ => None,
    }
}

fn name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal).map_or(format!("signal {signal}"), str::to_owned)
}
