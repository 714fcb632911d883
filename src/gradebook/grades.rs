//! The sheet of final marks. It has our marks and those that the tutor has settled, and no percent
//! that a person has yet to look at.

use std::collections::HashMap;

use super::{
    marks_sheet::BYTE_ORDER_MARK,
    record::{Class, Record},
    settled::Decisions,
    settlement::Standing,
    students::Student,
};
use crate::sheet::write_row;

pub struct Gradebook<'a> {
    pub csv: Vec<u8>,
    /// The students whose percent is empty until the tutor settles it.
    pub unsettled: Vec<&'a Student>,
}

impl<'a> Gradebook<'a> {
    pub fn of(class: &'a Class, decisions: &Decisions, has_rules_applied: bool) -> Self {
        let mut book = Self { csv: BYTE_ORDER_MARK.into(), unsettled: Vec::new() };
        let mut add_row = |[name, percent, rules_applied, rest @ ..]: [&str; 6]| {
            let rules_applied = has_rules_applied.then_some(rules_applied);
            write_row(&mut book.csv, [name, percent].into_iter().chain(rules_applied).chain(rest));
        };
        add_row(["name", "percent", "rules_applied", "why_look", "id", "settled"]);
        let namesakes = namesakes(class);
        for record @ Record { student, grade, .. } in class.values() {
            let standing = record.standing(decisions);
            let (settled, doubt) = match standing {
                Standing::Settled(percent) => (Some(percent), None),
                _ => (None, doubt(record, standing, &namesakes[&student.name[..]])),
            };
            let ours = grade.percent.filter(|_| doubt.is_none() && settled.is_none());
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

fn namesakes(class: &Class) -> HashMap<&str, Namesakes> {
    let mut by_name = HashMap::<_, Namesakes>::new();
    for Record { student, .. } in class.values() {
        let namesakes = by_name.entry(student.name.as_str()).or_default();
        namesakes.count += 1;
        namesakes.one_has_no_id |= student.id.is_none();
    }
    by_name
}

/// Why a person must look at a row, with our mark if there is one.
fn doubt(record: &Record, standing: Standing<'_>, namesakes: &Namesakes) -> Option<String> {
    let Record { student, grade, hand_in, .. } = record;
    let mut reasons = Vec::from_iter(Some(grade.why_look.clone()).filter(|why| !why.is_empty()));
    // Only ids show that two rows with one name are two people.
    if namesakes.count > 1 && namesakes.one_has_no_id {
        let (file, program) = (student.file(), &student.program);
        let from = if program.is_empty() { String::new() } else { format!(", from {program}") };
        reasons.push(format!("another row has this name; this one is {file}{from}"));
    }
    if let Standing::Reopened(settlement) = standing {
        reasons.push(settlement.why_reopened(hand_in));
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
