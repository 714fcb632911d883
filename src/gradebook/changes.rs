//! Compares a student's new record with their earlier one.

use std::path::Path;

use super::{migration::column, record::Record, settlement::Standing, students::Student};

/// Whether two records have the same attempt, file name, counts and error. For a record with no
/// fingerprint, that is all there is to tell whether the hand-in is still the same.
pub fn have_same_results(old: &Record, new: &Record, columns: &[String]) -> bool {
    let [file, error] = ["file", "error"].map(|name| column(columns, name));
    let [old_results, new_results] = [old, new].map(|Record { attempt, cells, .. }| {
        (attempt, Path::new(&cells[file]).file_name(), &cells[1..=error])
    });
    old_results == new_results
}

/// What the tutor should know of a student who has been marked again.
pub fn notes(old: &Record, new: &Record, standing: Standing<'_>) -> Vec<String> {
    let Student { name, id, program, .. } = &new.student;
    let (mut notes, old_program) = (Vec::new(), &old.student.program);
    // Each attempt in a download has a path of its own, so a new path there is not worth a note.
    let is_same_student = id.is_some() && old.student.name == *name;
    if !is_same_student && !old_program.is_empty() && Path::new(old_program) != Path::new(program) {
        notes.push(format!("{program} takes the row of {old_program}"));
    }
    if old.grade.percent != new.grade.percent {
        let [had, has] = [old, new].map(|record| {
            record.grade.percent.map_or("no mark".to_owned(), |percent| format!("{percent}%"))
        });
        notes.push(format!("{name} had {had}, and now has {has}"));
    }
    match standing {
        Standing::Reopened(settlement) if old.hand_in != new.hand_in => {
            notes.push(format!("{name} is open again; {}", settlement.why_reopened(&new.hand_in)));
        }
        Standing::Settled(percent) if old.hand_in.is_empty() => notes.push(format!(
            "your settled {percent}% still stands for {name}, whose results are as before; an \
             earlier release did not record the files, so look if they have handed in again"
        )),
        Standing::Settled(percent) if old.grade.percent != new.grade.percent => {
            notes.push(format!("your settled {percent}% still stands for {name}"));
        }
        _ => {}
    }
    notes
}
