//! Hand-ins for the tests of marking, and short ways to mark them.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::*;

/// One hand that `total` wins, so that a program of a few lines can pass.
pub const ONE_HAND: &str = "--timeout 60 --hand 345778";

pub const RIGHT_C: &str =
    "#include <stdio.h>\nint main(void) { puts(\"Rule total - score 34.\"); }\n";
pub const WRONG_C: &str =
    "#include <stdio.h>\nint main(void) { puts(\"Rule total - score 35.\"); }\n";
pub const RIGHT: &str = "#!/bin/sh\nexec yumyum\n";
pub const WRONG: &str = "#!/bin/sh\necho 'Rule total - score 35.'\n";

/// The JSON report on each program, whatever the exit status.
#[track_caller]
pub fn rows(files: &TempDir, arguments: &str) -> Vec<Value> {
    let run = shell_in(files, &format!("yumyum check --format json {arguments}"));
    serde_json::from_str(&run.stdout).expect(&run.stderr)
}

/// The JSON report on a shell script, and the feedback that its author gets.
#[track_caller]
pub fn mark_script(game: &str, options: &str, script: &str) -> (Value, String) {
    let files = folder(&[("ada/run", &format!("#!/bin/sh\n{script}\n"))]);
    let run = shell_in(&files, &format!("{game} check --format json --reports out {options} ada"));
    (only_report(run), read(&files, "out/ada.txt"))
}

#[track_caller]
pub fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).expect(name)
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}
