//! Finds the student whom a row of `settled.csv` means.

use std::collections::{BTreeSet, HashMap};

use super::{
    escapes::unescaped,
    marks_sheet,
    students::{Roll, Student},
};
use crate::{marking::names, text::list};

/// How many students a message names.
const NAMED: usize = 5;

/// Why a row does not mean exactly one student.
#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    #[error("that id is {0}'s, and that name is another's")]
    TwoStudents(String),
    #[error("it fits no student; give a name or an id as the gradebook has it, in UTF-8")]
    Nobody,
    #[error("it fits several students; give an id, or as the name a file of feedback, such as {}", list(.0))]
    Several(Vec<String>),
}

/// The students, by every id and name that a row may use for them.
pub struct Directory<'a> {
    /// Canvas's anonymous ids may differ only in case, so one key can stand for several students.
    by_id: HashMap<String, Vec<&'a Student>>,
    /// Also by the name of their file of feedback, which no two share.
    by_name: HashMap<String, Vec<&'a Student>>,
    /// A row goes on meaning a student who has since been renamed.
    by_former_name: HashMap<String, Vec<&'a Student>>,
}

impl<'a> Directory<'a> {
    pub fn of(students: &Roll<'a>) -> Self {
        let mut directory =
            Self { by_id: HashMap::new(), by_name: HashMap::new(), by_former_name: HashMap::new() };
        for &student in students.values() {
            if let Some(id) = &student.id {
                directory.by_id.entry(names::key(id)).or_default().push(student);
            }
            for key in BTreeSet::from([key(&student.name), key(&student.file())]) {
                directory.by_name.entry(key).or_default().push(student);
            }
            for key in BTreeSet::from_iter(student.former_names.iter().map(|name| key(name))) {
                directory.by_former_name.entry(key).or_default().push(student);
            }
        }
        directory
    }

    /// The student who has exactly this id, or else the only one whose id may be spelt so.
    fn with_id(&self, id: &str) -> Option<&'a Student> {
        match &self.by_id.get(&names::key(id))?[..] {
            [only] => Some(only),
            alike => alike.iter().copied().find(|student| student.id.as_deref() == Some(id)),
        }
    }

    fn named(&self, cell: &str) -> &[&'a Student] {
        let key = key(&marks_sheet::unguarded(cell));
        self.by_name.get(&key).or(self.by_former_name.get(&key)).map_or(&[], Vec::as_slice)
    }

    /// The one student whom a row means, or why there is none.
    pub fn find(&self, name: &str, id: &str) -> Result<&'a Student, Mismatch> {
        // A class that is no download may have folders that are named by id.
        let mut named = self.named(if name.is_empty() { id } else { name }).to_vec();
        if let Some(student) = self.with_id(&marks_sheet::unguarded(id)) {
            let names_another = !name.is_empty() && !named.is_empty() && !named.contains(&student);
            return if names_another {
                Err(Mismatch::TwoStudents(student.name.clone()))
            } else {
                Ok(student)
            };
        }
        named.retain(|student| id.is_empty() || student.id.is_none());
        match named[..] {
            [student] => Ok(student),
            [] => Err(Mismatch::Nobody),
            _ => Err(Mismatch::Several(named.iter().take(NAMED).map(|it| it.file()).collect())),
        }
    }
}

/// A row may spell a name as an earlier release's gradebook did.
fn key(name: &str) -> String {
    names::key(&unescaped(name))
}
