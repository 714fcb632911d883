//! Hand-ins for the tests of marking, and short ways to mark them.

use std::{fs, path::Path};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::*;

/// One hand that `total` wins, so that a program of a few lines can pass.
pub const ONE_HAND: &str = "--timeout 60 --hand 345778";

pub const RIGHT_C: &str =
    "#include <stdio.h>\nint main(void) { puts(\"Rule total - score 34.\"); }\n";
pub const WRONG_C: &str =
    "#include <stdio.h>\nint main(void) { puts(\"Rule total - score 35.\"); }\n";
/// A script that gets every case right. A hand-in cannot run `yumyum`, so it has the whole table.
pub const RIGHT: &str = concat!(
    "#!/bin/sh\nread -r dice; grep \"^$dice\t\" << 'END' | cut -f 2 | grep . ||\n",
    include_str!("../../../golden/yumyum.tsv"),
    "END\necho 'Invalid input: 6 integers 1..9 in sorted order must be supplied.'\n"
);
pub const WRONG: &str = "#!/bin/sh\necho 'Rule total - score 35.'\n";

/// The JSON report on each program, whatever the exit status.
#[track_caller]
pub fn rows(files: &TempDir, arguments: &str) -> Vec<Value> {
    let run = shell_in(files, &format!("yumyum check --format json {arguments}"));
    serde_json::from_str(&run.stdout).expect(&run.stderr)
}

/// The JSON report on a shell script, and the feedback that its author gets. It is not confined,
/// so that it can take its answers from our commands.
#[track_caller]
pub fn mark_script(game: &str, options: &str, script: &str) -> (Value, String) {
    let binaries = Path::new(YUMYUM).parent().unwrap().display();
    let files = folder(&[("ada/run", &format!("#!/bin/sh\nPATH='{binaries}':$PATH\n{script}\n"))]);
    let check = format!("{game} check --unconfined --format json --reports out {options} ada");
    let run = shell_in(&files, &check);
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
