//! The students of a folder of reports: which row each program takes, its name, and its file.

use std::{
    iter,
    path::{Component, Path, PathBuf},
};

use super::{
    file_names::FileNames,
    record::Entry,
    sheet::{Columns, Row},
};
use crate::marking::hand_in::{Program, names};

pub struct Student {
    /// Where they were first marked. A later attempt does not move it.
    pub place: PathBuf,
    /// The name of their file of feedback.
    pub file: String,
    /// `None` until a new student has been marked.
    pub row: Option<Row>,
}

pub struct Register {
    pub students: Vec<Student>,
    /// The rows that the tutor has added, such as one of totals, each with its index in the sheet.
    tutors_rows: Vec<(usize, Row)>,
}

/// Where one program of this run goes.
pub struct Seat {
    /// An index in [`Register::students`].
    pub student: usize,
    /// The file of feedback to write, which differs from the student's if their name has changed.
    pub file: String,
}

impl Register {
    /// The students who have these rows. `entries` may lack some of them, or all.
    pub fn new(
        rows: Vec<Row>,
        columns: &Columns,
        mut entries: Vec<Entry>,
        folder: &Path,
        programs: &[Program],
        assignment: &str,
    ) -> Self {
        let (tutors_rows, rows): (Vec<_>, Vec<_>) =
            rows.into_iter().enumerate().partition(|(_, row)| columns.is_tutors(row));
        let all_names =
            Vec::from_iter(rows.iter().map(|(_, row)| columns.typed(row, "name").to_owned()));
        let mut files = FileNames::new(&all_names, entries.iter().map(|entry| &entry.file));
        let mut students = Vec::new();
        for ((_, row), name) in rows.into_iter().zip(&all_names) {
            let typed = columns.typed(&row, "program");
            // The tutor may have sorted the rows, or changed a name.
            let was_renamed = |entry: &Entry| !all_names.contains(&entry.name);
            let entry = entries
                .iter()
                .position(|entry| entry.program == typed && entry.name == *name)
                .or_else(|| {
                    entries.iter().position(|entry| entry.program == typed && was_renamed(entry))
                });
            let (recorded, file) = match entry.map(|index| entries.remove(index)) {
                Some(entry) => (Some(names::absolute(&folder.join(entry.place))), entry.file),
                None => (None, files.take(name)),
            };
            let place = match recorded {
                Some(place) if place.parent().is_some_and(Path::exists) => place,
                // The class may have been moved since.
                Some(place) => find_again(typed.as_ref(), programs, assignment).unwrap_or(place),
                // The row is from a release that kept no record.
                None => match programs.iter().find(|program| program.label == typed) {
                    Some(same) => same.place.clone(),
                    None => find_again(typed.as_ref(), programs, assignment)
                        .unwrap_or_else(|| names::place_of(typed.as_ref(), assignment)),
                },
            };
            students.push(Student { place, file, row: Some(row) });
        }
        Self { students, tutors_rows }
    }

    /// The whole sheet, in order.
    pub fn rows(&self) -> Vec<&Row> {
        let mut rows = Vec::from_iter(self.with_rows().map(|(_, row)| row));
        for (index, row) in &self.tutors_rows {
            rows.insert(*index, row);
        }
        rows
    }

    pub fn with_rows(&self) -> impl Iterator<Item = (&Student, &Row)> {
        self.students.iter().filter_map(|student| Some((student, student.row.as_ref()?)))
    }

    /// Gives each program a student, old or new, and names it among all of them.
    pub fn seat(&mut self, programs: &mut [Program], columns: &Columns) -> Vec<Seat> {
        let earlier = self.students.len();
        let chosen = self.earlier_students(programs);
        let mut seats = Vec::new();
        for (program, student) in programs.iter().zip(chosen) {
            seats.push(student.unwrap_or_else(|| {
                let place = program.place.clone();
                self.students.push(Student { place, file: String::new(), row: None });
                self.students.len() - 1
            }));
        }
        let places = Vec::from_iter(self.students.iter().map(|student| student.place.as_path()));
        let all_names = Vec::from_iter(names::homes(&places).into_iter().map(names::name));
        let taken = self.students[..earlier].iter().map(|student| &student.file);
        let mut files = FileNames::new(&all_names, taken);

        let seat = |(program, student): (&mut Program, usize)| {
            program.name.clone_from(&all_names[student]);
            let Student { row, file, .. } = &self.students[student];
            let keeps_name =
                row.as_ref().is_some_and(|row| columns.typed(row, "name") == program.name);
            Seat {
                student,
                file: if keeps_name { file.clone() } else { files.take(&program.name) },
            }
        };
        programs.iter_mut().zip(seats).map(seat).collect()
    }

    /// For each program, the student with a row whose work it is, if there is one.
    fn earlier_students(&self, programs: &[Program]) -> Vec<Option<usize>> {
        let mut chosen = Vec::new();
        for program in programs {
            let mut free = (0..self.students.len()).filter(|&index| !chosen.contains(&Some(index)));
            chosen.push(free.find(|&index| self.students[index].place == program.place));
        }

        // Any other attempt lies in a student's home, or is that home. It takes their row only if
        // nobody else in this run or in the folder could be meant.
        let places = self.students.iter().map(|student| &student.place);
        let places = places.chain(programs.iter().map(|program| &program.place));
        let homes = names::homes(&Vec::from_iter(places.map(PathBuf::as_path)));
        let (old_homes, new_homes) = homes.split_at(self.students.len());
        // A home that holds another is no student's. It may be the whole class, named by mistake.
        let holds_another =
            |home: &Path| old_homes.iter().any(|other| *other != home && other.starts_with(home));
        let students = (0..old_homes.len()).filter(|&student| !holds_another(old_homes[student]));
        let students = Vec::from_iter(students);
        let unmatched = chosen.iter_mut().zip(new_homes).filter(|(choice, _)| choice.is_none());
        for (choice, home) in unmatched {
            let owners = students.iter().filter(|&&student| are_nested(home, old_homes[student]));
            if let [&student] = Vec::from_iter(owners)[..] {
                let attempts = new_homes.iter().filter(|new| are_nested(new, old_homes[student]));
                *choice = (attempts.count() == 1).then_some(student);
            }
        }
        chosen
    }
}

/// Whether the paths are the same, or one lies in the other.
fn are_nested(first: &Path, second: &Path) -> bool {
    first.starts_with(second) || second.starts_with(first)
}

/// The place of a row that is known only as it was `typed`, perhaps in another current folder.
fn find_again(typed: &Path, programs: &[Program], assignment: &str) -> Option<PathBuf> {
    let from_here = names::place_of(typed, assignment);
    if typed.exists() {
        return Some(from_here);
    }
    // The parts of the place that were typed, without the current folder or any `..`.
    let untyped = names::absolute(typed).iter().count() - from_here.iter().count();
    let parts = typed.components().filter(|part| matches!(part, Component::Normal(_))).count();
    let parts = parts.checked_sub(untyped).filter(|&parts| parts > 0)?;
    let end =
        PathBuf::from_iter(from_here.iter().skip(from_here.iter().count().saturating_sub(parts)));
    let mut places = programs.iter().flat_map(|program| program.place.ancestors());
    places.find(|place| place.ends_with(&end)).map(PathBuf::from)
}

/// `place` as seen from `folder`. Both are absolute.
pub fn relative(place: &Path, folder: &Path) -> PathBuf {
    let shared = place.iter().zip(folder).take_while(|(one, other)| one == other).count();
    let up = iter::repeat_n("..".as_ref(), folder.iter().count() - shared);
    up.chain(place.iter().skip(shared)).collect()
}
