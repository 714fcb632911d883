//! What `--from` means for a folder that already has students.

use std::{collections::HashSet, path::Path};

use super::{error::Result, record::Class, store::Store, students::Student};
use crate::marking::{Origin, Program, Upload, names};

/// The `--from` that the folder was last given. One that has Canvas's students has made that
/// choice.
pub fn remembered_origin(folder: &Path, assignment: &str) -> Result<Option<Origin>> {
    if !Store::exists_in(folder) {
        return Ok(None);
    }
    let store = Store::open(folder)?;
    if let Some(origin) = store.index()?.and_then(|index| index.origin) {
        return Ok(Some(origin));
    }
    let is_from_canvas =
        |student: &Student| student.id.is_some() && canvas_upload(student, assignment).is_some();
    let has_one = store.class()?.values().any(|record| is_from_canvas(&record.student));
    Ok(has_one.then_some(Origin::Canvas))
}

/// A file from Canvas has a row with no id if it was marked under its whole name. When its student
/// is marked by id, the latest such row becomes theirs, and so does any mark that was settled
/// there.
pub fn give_canvas_ids(class: &mut Class, programs: &[Program], assignment: &str) {
    let key = |id: &Option<String>| id.as_deref().map(names::id_key);
    let known: HashSet<_> = class.values().filter_map(|record| key(&record.student.id)).collect();
    let ids = programs.iter().filter_map(|program| key(&program.id));
    let mut newcomers: HashSet<_> = ids.filter(|id| !known.contains(id)).collect();

    let without_ids = class.values_mut().filter(|record| record.student.id.is_none());
    let mut rows = Vec::from_iter(
        without_ids
            .filter_map(|record| Some((canvas_upload(&record.student, assignment)?, record))),
    );
    rows.sort_by_key(|(upload, _)| upload.attempt);
    for (Upload { id, attempt, .. }, record) in rows.into_iter().rev() {
        if newcomers.remove(&names::id_key(&id)) {
            (record.student.id, record.student.place, record.attempt) = (Some(id), None, attempt);
        }
    }
}

/// What the student's program is, if its name has Canvas's form and no other site's.
fn canvas_upload(student: &Student, assignment: &str) -> Option<Upload> {
    let read = |origin| Upload::at(student.program.as_ref(), origin, assignment);
    read(Some(Origin::Canvas)).filter(|_| read(None).is_none())
}
