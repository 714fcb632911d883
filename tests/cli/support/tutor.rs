//! What a tutor does with the folder of reports `out`, and sees in it.

use tempfile::TempDir;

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
