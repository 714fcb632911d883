//! What the folder of reports remembers beside `marks.csv`: its exam, and whose each row is.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::{register::Register, sheet::Columns};
use crate::{
    marking::{exam::Paper, system::paths::shown},
    text::{count, printable},
};

pub const RECORD: &str = ".marked-by-check.json";

const REMEDY: &str =
    "marks of different exams must not mix, so use the same options or another folder";

/// Each option that changes a mark and was given, with its value.
pub type ExamOptions = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub options: ExamOptions,
    pub students: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    /// The `program` cell of the student's row.
    pub program: String,
    /// Its `name` cell, which tells apart the rows that were typed alike, as `.` may be.
    pub name: String,
    /// Where the student was first marked, as seen from the folder of reports. So the two can be
    /// moved together.
    pub place: PathBuf,
    /// The name of the file of feedback.
    pub file: String,
}

pub fn exam_options(paper: &Paper, is_lenient: bool) -> ExamOptions {
    let lenient = is_lenient.then(|| ("--lenient", String::new()));
    let options = paper.options.iter().cloned().chain(lenient);
    options.map(|(option, value)| (option.to_owned(), value)).collect()
}

impl Record {
    /// `None` if the folder is new, or is from a release that kept no record.
    pub fn read(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(RECORD);
        let failure = || format!("cannot read {}", shown(&path));
        match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            text => serde_json::from_slice(&text.with_context(failure)?).with_context(failure),
        }
    }

    pub fn ensure_same_exam(&self, options: &ExamOptions, folder: &Path) -> Result<()> {
        let mut names = Vec::from_iter(self.options.keys().chain(options.keys()));
        names.retain(|&name| self.options.get(name) != options.get(name));
        names.sort();
        names.dedup();
        let describe = |options: &ExamOptions| {
            let given = |&name: &&String| match options.get(name) {
                Some(value) => format!("{name} {value}").trim_end().to_owned(),
                None => format!("no {name}"),
            };
            printable(Vec::from_iter(names.iter().map(given)).join(" and "))
        };
        ensure!(
            names.is_empty(),
            "{} was marked with {}, and this run has {}; {REMEDY}",
            shown(folder),
            describe(&self.options),
            describe(options)
        );
        Ok(())
    }
}

/// Compares the exams as far as the rows and the feedback allow, in a folder that has no record.
pub fn ensure_same_exam_by_rows(
    register: &Register,
    columns: &Columns,
    paper: &Paper,
    options: &ExamOptions,
    folder: &Path,
) -> Result<()> {
    let cases_of = |rule| paper.cases.iter().filter(|case| case.rule == rule).count();
    let refuse = |how: &str| bail!("{} was marked {how}; {REMEDY}", shown(folder));
    for (student, row) in register.with_rows() {
        let number = |column: &str| columns.cell(row, column).parse().unwrap_or(0_usize);
        let total = |kind: &str| -> usize {
            let parts = ["passed", "failed", "not_run"].iter();
            parts.fold(0, |sum, part| sum.saturating_add(number(&format!("{kind}_{part}"))))
        };
        let mut rules = paper.rules.iter().enumerate();
        let passed_others = rules.any(|(rule, (name, _))| number(name) > cases_of(Some(rule)));
        let (valid, invalid) = (total(paper.valid_cases), total("invalid"));
        let has_our_counts =
            invalid == cases_of(None) && valid == paper.cases.len() - cases_of(None);
        if passed_others || !has_our_counts {
            let (kind, invalid) = (paper.valid_cases, count(invalid, "invalid input"));
            return refuse(&format!(
                "on other cases ({valid} {kind} and {invalid}) than --rule and --hand select in this run"
            ));
        }

        let Ok(feedback) = fs::read_to_string(folder.join(&student.file)) else { continue };
        let was_lenient = feedback.contains(" passed in spite of the format.");
        // Feedback mentions lenience only where there was a slip of format to excuse.
        let had_slips = number("format_only") > 0;
        if had_slips && was_lenient != options.contains_key("--lenient") {
            return refuse(if was_lenient { "with --lenient" } else { "with no --lenient" });
        }
        let had_a_table = feedback.contains("  why       the table has ");
        if had_a_table && !options.contains_key("--against") {
            return refuse("with --against");
        }
    }
    Ok(())
}
