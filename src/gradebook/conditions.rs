//! What can change a mark besides the hand-in and the exam's options: the tools, the time limit and
//! the cases of this release. A class may mix these, but the tutor is told.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::{
    marking::{Exam, Interpreter, Kind, Program, checksum, settings},
    text::{count, list},
};

const CASES: &str = "other cases";

/// A checksum of each condition, by what a note calls a different one. The records of earlier
/// releases have none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Conditions(BTreeMap<String, String>);

impl Conditions {
    /// The conditions that hold for every program of a run.
    pub fn of_run(exam: &dyn Exam, timeout: Duration) -> Self {
        let cases = exam.paper().cases.iter().enumerate();
        let cases = cases.map(|(index, case)| exam.input_in_brief(index) + &case.expected);
        let mut conditions = Self::default();
        conditions.set(CASES, String::from_iter(BTreeSet::from_iter(cases)).as_bytes());
        conditions.set("another --timeout", &timeout.as_nanos().to_le_bytes());
        conditions
    }

    /// These conditions, and the tools that this program needs.
    pub fn with_tools_of(&self, program: &Program) -> Self {
        let tools = match &program.kind {
            Kind::C(_) => vec![
                ("another $CC", settings::compiler()),
                ("other $CFLAGS", settings::compiler_flags()),
            ],
            Kind::Python(_, Interpreter::Usual) => {
                vec![("another $PYTHON", settings::python())]
            }
            _ => Vec::new(),
        };
        let mut conditions = self.clone();
        for (name, words) in tools {
            let words: OsString = words.unwrap_or_default().join("\0".as_ref());
            conditions.set(name, words.as_encoded_bytes());
        }
        conditions
    }

    pub fn extend(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }

    fn set(&mut self, name: &str, value: &[u8]) {
        self.0.insert(name.to_owned(), checksum(value));
    }

    /// A note that counts the rows that were marked otherwise, if there are any.
    pub fn note<'a>(&self, rows: impl Iterator<Item = &'a Self>) -> Option<String> {
        let (mut unlike, mut differences) = (0, BTreeSet::new());
        for row in rows {
            let different = self.differences(row);
            unlike += usize::from(!different.is_empty());
            differences.extend(different);
        }
        let (rows, how) = (count(unlike, "row"), list(&Vec::from_iter(differences)));
        (unlike > 0).then(|| {
            format!("{rows} had {how} than this run; mark the class again to treat all alike")
        })
    }

    fn differences<'a>(&'a self, row: &Self) -> Vec<&'a str> {
        let differs = |name: &str, value| match row.0.get(name) {
            Some(other) => other != value,
            None => name == CASES,
        };
        let different = self.0.iter().filter(|(name, value)| differs(name, *value));
        different.map(|(name, _)| name.as_str()).collect()
    }
}
