//! What a tutor does with the folder of reports `out`, and sees in it.

use std::fs;

use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::{students::*, *};

pub fn check(tutor: &TempDir, arguments: &str) -> Run {
    shell_in(tutor, &format!("yumyum check {ONE_HAND} --reports out {arguments}"))
}

pub fn make_sheets(tutor: &TempDir) -> Run {
    shell_in(tutor, "yumyum check --reports out")
}

/// Each name in the gradebook, with its percent if it has one, and `settled` if it is.
pub fn grades(tutor: &TempDir) -> Vec<String> {
    let rows =
        csv::Reader::from_path(tutor.path().join("out/gradebook.csv")).unwrap().into_records();
    let grade = |row: csv::StringRecord| {
        let settled = if &row[5] == "true" { "settled" } else { "" };
        format!("{} {} {settled}", &row[0], &row[1]).trim_end().to_owned()
    };
    rows.map(Result::unwrap).map(grade).collect()
}

pub fn listing(tutor: &TempDir) -> String {
    shell_in(tutor, "cd out; LC_ALL=C ls | xargs").clean().trim_end().to_owned()
}

/// Copies a folder of `tests/stored/reports` to `out`. In a stored name, `%5C` is a backslash.
pub fn copy_stored_reports(tutor: &TempDir, name: &str) {
    let stored = format!("{ROOT}/tests/stored/reports/{name}");
    for entry in WalkDir::new(&stored).into_iter().map(Result::unwrap) {
        let inside = entry.path().strip_prefix(&stored).unwrap().to_str().unwrap();
        let copy = tutor.path().join("out").join(inside.replace("%5C", "\\"));
        if entry.file_type().is_dir() {
            fs::create_dir(copy).unwrap();
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}
