//! `settled.csv`: the marks that the tutor has decided.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    path::Path,
};

use super::{
    grades::BYTE_ORDER_MARK,
    marks_sheet::{self, MarksSheet, SheetError},
    students::{Roll, Student},
};
use crate::{
    marking::names,
    sandbox::paths::shell_word,
    sheet::write_row,
    text::{count, excerpt, list, shown},
};

pub const SETTLED: &str = "settled.csv";

const COLUMNS: [&str; 3] = ["name", "id", "percent"];

/// How many students a message names.
const NAMED: usize = 5;

/// The percent of each student who has one in the folder's `settled.csv`, by their number.
pub fn read(folder: &Path, students: &Roll<'_>) -> Result<BTreeMap<usize, f64>, SheetError> {
    let sheet = MarksSheet::read(&folder.join(SETTLED))?;
    let mut settled = BTreeMap::new();
    if sheet.rows.is_empty() {
        return Ok(settled);
    }
    COLUMNS.into_iter().try_for_each(|column| sheet.ensure_no_two_called(column))?;
    let directory = Directory::of(students);
    for row in &sheet.rows {
        let [name, id, cell] = COLUMNS.map(|column| sheet.cell(row, column));
        if [name, id, cell] == [""; 3] {
            continue;
        }
        let student =
            directory.find(name, id).map_err(|why| sheet.bad_row(row, why.to_string()))?;
        // The tutor may list students first, and decide later.
        if cell.is_empty() {
            continue;
        }
        let problem = match marks_sheet::percent(cell) {
            None => format!("the percent \"{}\" is not a number from 0 to 100", excerpt(cell)),
            Some(percent) => match settled.insert(student.number, percent) {
                Some(other) if other != percent => {
                    format!("an earlier row gives {} {other}; keep one of them", student.name)
                }
                _ => continue,
            },
        };
        return Err(sheet.bad_row(row, problem));
    }
    Ok(settled)
}

/// How to settle the rows of these students, if there are any.
pub fn advice(folder: &Path, unsettled: &[&Student]) -> Option<String> {
    let example = match unsettled.first()? {
        Student { id: Some(id), .. } => format!("id,percent and then {id},75"),
        Student { name, .. } => format!("name,percent and then {name},75"),
    };
    Some(format!(
        "the gradebook has no percent for {}. Give yours in {}, with lines such as {example}, and run check --reports {}",
        count(unsettled.len(), "student"),
        shown(&folder.join(SETTLED)),
        shell_word(folder)
    ))
}

/// A sheet for the tutor to carry on with. Each of the `rows` is a student's number, and then their
/// percent and a cell for each of the `extra` columns.
pub fn first_draft(students: &Roll<'_>, extra: &[&str], rows: &[(usize, Vec<String>)]) -> Vec<u8> {
    let directory = Directory::of(students);
    let extra = extra.iter().map(|&heading| {
        let is_taken = COLUMNS.iter().any(|column| column.eq_ignore_ascii_case(heading));
        if is_taken { format!("your {heading}") } else { heading.to_owned() }
    });
    let mut text = Vec::from(BYTE_ORDER_MARK);
    write_row(&mut text, COLUMNS.map(str::to_owned).into_iter().chain(extra));
    for (number, cells) in rows {
        let student = students[number];
        let id = student.id.clone().unwrap_or_default();
        let is_clear = directory.find(&student.name, &id).is_ok();
        write_row(&mut text, [if is_clear { student.name.clone() } else { student.file() }, id]);
        for cell in cells {
            text.pop();
            text.push(b',');
            // A penalty of `-5` is no formula, and must stay a number.
            if cell.parse::<f64>().is_ok_and(f64::is_finite) {
                text.extend(format!("{cell}\n").bytes());
            } else {
                write_row(&mut text, [cell]);
            }
        }
    }
    text
}

/// Why a row does not mean exactly one student.
#[derive(Debug, thiserror::Error)]
enum Mismatch {
    #[error("that id is {0}'s, and that name is another's")]
    TwoStudents(String),
    #[error("it fits no student; give a name or an id as the gradebook has it")]
    Nobody,
    #[error("it fits several students; give an id, or as the name a file of feedback, such as {}", list(.0))]
    Several(Vec<String>),
}

/// The students, by every id and name that a row may use for them.
struct Directory<'a> {
    by_id: HashMap<String, &'a Student>,
    /// Also by the name of their file of feedback, which no two share.
    by_name: HashMap<String, Vec<&'a Student>>,
}

impl<'a> Directory<'a> {
    fn of(students: &Roll<'a>) -> Self {
        let mut directory = Self { by_id: HashMap::new(), by_name: HashMap::new() };
        for &student in students.values() {
            directory.by_id.extend(student.id.as_deref().map(|id| (names::key(id), student)));
            let spellings =
                [student.name.clone(), student.file()].map(|name| [garbled(&name), name]);
            for key in BTreeSet::from_iter(spellings.iter().flatten().map(|name| names::key(name)))
            {
                directory.by_name.entry(key).or_default().push(student);
            }
        }
        directory
    }

    fn named(&self, cell: &str) -> &[&'a Student] {
        let name = marks_sheet::unguarded(cell);
        let name = if name.contains(char::REPLACEMENT_CHARACTER) { garbled(&name) } else { name };
        self.by_name.get(&names::key(&name)).map_or(&[], Vec::as_slice)
    }

    /// The one student whom a row means, or why there is none.
    fn find(&self, name: &str, id: &str) -> Result<&'a Student, Mismatch> {
        // A class that is no download may have folders that are named by id.
        let mut named = self.named(if name.is_empty() { id } else { name }).to_vec();
        if let Some(&student) = self.by_id.get(&names::key(&marks_sheet::unguarded(id))) {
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

/// A name as it reads after a save in an 8-bit code page, which leaves only its ASCII legible.
fn garbled(name: &str) -> String {
    let legible = |c: char| if c.is_ascii() { c } else { char::REPLACEMENT_CHARACTER };
    let mut letters = Vec::from_iter(names::key(name).chars().map(legible));
    letters.dedup_by(|one, next| one == next && !one.is_ascii());
    letters.into_iter().collect()
}
