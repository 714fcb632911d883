//! The sheet to import. It has our marks and those that the tutor has settled, and no percent that
//! a person has yet to look at.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::students::Student;
use crate::sheet::write_row;

/// Excel reads a file as UTF-8 only if it begins with this mark.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What the marking gave a student.
#[derive(Default, Serialize, Deserialize)]
pub struct Grade {
    /// `None` if there is no mark.
    pub percent: Option<f64>,
    pub rules_applied: Option<usize>,
    /// Empty if the mark can be trusted.
    pub why_look: String,
}

pub struct Gradebook<'a> {
    pub csv: Vec<u8>,
    /// The students whose percent is empty until the tutor settles it.
    pub unsettled: Vec<&'a Student>,
}

impl<'a> Gradebook<'a> {
    /// `settled` has percents by the student's number.
    pub fn of(
        class: &[(&'a Student, &Grade)],
        settled: &BTreeMap<usize, f64>,
        has_rules_applied: bool,
    ) -> Self {
        let mut book = Self { csv: BYTE_ORDER_MARK.into(), unsettled: Vec::new() };
        let mut add_row = |[name, percent, rules_applied, rest @ ..]: [&str; 6]| {
            let rules_applied = has_rules_applied.then_some(rules_applied);
            write_row(&mut book.csv, [name, percent].into_iter().chain(rules_applied).chain(rest));
        };
        add_row(["name", "percent", "rules_applied", "why_look", "id", "settled"]);
        let namesakes = namesakes(class);
        for &(student, grade) in class {
            let settled = settled.get(&student.number).copied();
            let doubt = doubt(student, grade, &namesakes[&student.name[..]]);
            let doubt = doubt.filter(|_| settled.is_none());
            let ours = grade.percent.filter(|_| doubt.is_none());
            book.unsettled.extend(doubt.is_some().then_some(student));
            add_row([
                &student.name,
                &cell(settled.or(ours)),
                &cell(ours.and(grade.rules_applied)),
                &cell(doubt),
                student.id.as_deref().unwrap_or_default(),
                &settled.is_some().to_string(),
            ]);
        }
        book
    }
}

/// The students who have one name.
#[derive(Default)]
struct Namesakes {
    count: usize,
    one_has_no_id: bool,
}

fn namesakes<'a>(class: &[(&'a Student, &Grade)]) -> HashMap<&'a str, Namesakes> {
    let mut by_name = HashMap::<_, Namesakes>::new();
    for (student, _) in class {
        let namesakes = by_name.entry(student.name.as_str()).or_default();
        namesakes.count += 1;
        namesakes.one_has_no_id |= student.id.is_none();
    }
    by_name
}

/// Why a person must look at a row, with our mark if there is one.
fn doubt(student: &Student, grade: &Grade, namesakes: &Namesakes) -> Option<String> {
    let mut reasons = Vec::from_iter(Some(grade.why_look.clone()).filter(|why| !why.is_empty()));
    // Only ids show that two rows with one name are two people.
    if namesakes.count > 1 && namesakes.one_has_no_id {
        let (file, program) = (student.file(), &student.program);
        let from = if program.is_empty() { String::new() } else { format!(", from {program}") };
        reasons.push(format!("another row has this name; this one is {file}{from}"));
    }
    if reasons.is_empty() {
        return None;
    }
    reasons.extend(grade.percent.map(|percent| format!("our mark is {percent}")));
    Some(reasons.join("; "))
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
