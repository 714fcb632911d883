//! `--reports DIR`: keeps `marks.csv`, `gradebook.csv` and a file of feedback for each student.
//!
//! A run updates the students that it marks, and keeps all the others. The folder is complete after
//! each student, so however the run ends, no row is lost.

mod file_names;
mod ledger;
mod record;
mod register;
mod sheet;

use std::{
    collections::{BTreeSet, VecDeque},
    fs, mem,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{csv, destination::Destination, feedback::feedback};
use crate::marking::{
    exam::{Exam, Reader},
    hand_in::{Program, names},
    running::{Marks, Stop},
    system::{paths::shown, process::plain_text},
};
use ledger::{Ledger, beside};
use record::{Entry, ExamOptions, RECORD, Record};
use register::{Register, Seat};
use sheet::Columns;

const MARKS: &str = "marks.csv";
const GRADEBOOK: &str = "gradebook.csv";

pub struct Folder {
    path: PathBuf,
    ledger: Ledger,
    options: ExamOptions,
    columns: Columns,
    register: Register,
    /// The seats of the programs still to be marked, in order.
    seats: VecDeque<Seat>,
    has_rules_applied: bool,
    /// Whether the folder has every row so far.
    is_saved: bool,
    /// The notes so far, so that none is repeated.
    notes: BTreeSet<String>,
    new_notes: Vec<String>,
}

impl Folder {
    /// Fails before anything is marked if the folder has the marks of another exam. The programs
    /// are named again, among the students that it has.
    pub fn begin(
        path: &Path,
        programs: &mut [Program],
        exam: &dyn Exam,
        is_lenient: bool,
    ) -> Result<Self> {
        fs::create_dir_all(path)
            .with_context(|| format!("cannot make the folder {}", shown(path)))?;
        let (paper, ledger) = (exam.paper(), Ledger::open(path)?);
        let options = record::exam_options(paper, is_lenient);
        // Without its marks, a folder starts afresh.
        let record = if path.join(MARKS).exists() { Record::read(path)? } else { None };
        let record = record.filter(|record| !record.students.is_empty());
        if let Some(record) = &record {
            record.ensure_same_exam(&options, path)?;
        }
        let (columns, rows) = sheet::read(&path.join(MARKS), paper)?;
        Destination::check(&path.join(MARKS))?;

        let mut new_notes = Vec::new();
        let is_unrecorded = record.is_none() && !rows.is_empty();
        let entries = record.map(|record| record.students).unwrap_or_default();
        let mut register = Register::new(rows, &columns, entries, path, programs, paper.assignment);
        if is_unrecorded {
            record::ensure_same_exam_by_rows(&register, &columns, paper, &options, path)?;
            new_notes.push(format!(
                "{} does not say which options it was marked with; its rows fit those of this run",
                shown(path)
            ));
        }
        let seats = register.seat(programs, &columns);
        for (program, seat) in programs.iter().zip(&seats) {
            if seat.file.strip_suffix(".txt") != Some(&program.name) {
                new_notes.push(format!("the report on {} is {}", program.label, seat.file));
            }
        }
        Ok(Self {
            path: path.into(),
            ledger,
            options,
            columns,
            register,
            seats: seats.into(),
            has_rules_applied: exam.rules_applied(&[]).is_some(),
            is_saved: true,
            notes: BTreeSet::new(),
            new_notes,
        })
    }

    /// Writes `name`, or a file beside it if the tutor has written or edited that.
    fn write(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        if !self.ledger.is_tutors(name) {
            return self.ledger.write(name, contents);
        }
        let students = self.register.students.iter().map(|student| &student.file);
        let taken = Vec::from_iter(students.chain(self.seats.iter().map(|seat| &seat.file)));
        let is_free =
            |other: &str| !self.ledger.is_tutors(other) && !taken.iter().any(|file| *file == other);
        let other = beside(name, "new", is_free);
        let kept = shown(&self.path.join(name));
        self.note(format!("{kept} has been edited, so it is kept, and the new one is {other}"));
        self.ledger.write(&other, contents)
    }

    /// Writes all that is about the whole class.
    fn save(&mut self) -> Result<()> {
        let here = names::absolute(&self.path);
        let students = Vec::from_iter(self.register.with_rows().map(|(student, row)| Entry {
            program: self.columns.typed(row, "program").to_owned(),
            name: self.columns.typed(row, "name").to_owned(),
            place: register::relative(&student.place, &here),
            file: student.file.clone(),
        }));
        let rows = self.register.rows();
        let marks = self.columns.marks_csv(&rows);
        let gradebook = self.columns.gradebook_csv(&rows, self.has_rules_applied);
        let record = serde_json::to_vec(&Record { options: self.options.clone(), students })?;
        Destination::check(&self.path.join(RECORD))?.write(&record)?;
        self.keep_edited_marks()?;
        self.ledger.write(MARKS, &marks)?;
        self.write(GRADEBOOK, &gradebook)
    }

    /// Copies an edited `marks.csv` aside, since marking a student again undoes edits to their row.
    fn keep_edited_marks(&mut self) -> Result<()> {
        if self.ledger.is_tutors(MARKS) {
            let is_free = |other: &str| self.path.join(other).symlink_metadata().is_err();
            let (marks, copy) = (self.path.join(MARKS), beside(MARKS, "edited", is_free));
            fs::copy(&marks, self.path.join(&copy))
                .with_context(|| format!("cannot keep a copy of {}", shown(&marks)))?;
            self.note(format!("{} has been edited, so a copy is kept as {copy}", shown(&marks)));
        }
        Ok(())
    }

    fn note(&mut self, note: String) {
        if self.notes.insert(note.clone()) {
            self.new_notes.push(note);
        }
    }

    /// The notes since the last call.
    pub fn take_notes(&mut self) -> Vec<String> {
        mem::take(&mut self.new_notes)
    }

    pub fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        let seat = self.seats.pop_front().expect("each program has a seat");
        let earlier = self.register.students[seat.student].row.clone();
        let is_interrupted = marks.stop == Some(Stop::Interrupted);
        if let Some(row) = &earlier {
            let typed = self.columns.typed(row, "program").to_owned();
            if is_interrupted {
                let path = shown(&self.path);
                self.note(format!("{path} keeps the earlier marks of those who were not finished"));
                return Ok(());
            } else if Path::new(&typed) != Path::new(&program.label) {
                self.note(format!("{} takes the row of {typed}", program.label));
            }
        }
        let text = plain_text(feedback(program, marks, Reader::Student).as_bytes());
        self.write(&seat.file, text.as_bytes())?;

        let student = &mut self.register.students[seat.student];
        student.row = Some(self.columns.row(csv::cells(program, marks), earlier.as_ref()));
        let earlier_file = mem::replace(&mut student.file, seat.file.clone());
        // After Ctrl-C, the rest of the class is saved at once, at the end.
        if !is_interrupted {
            self.save()?;
        }
        if earlier.is_some() && earlier_file != seat.file {
            self.ledger.remove(&earlier_file);
        }
        self.is_saved = !is_interrupted;
        Ok(())
    }

    pub fn end(&mut self) -> Result<()> {
        if self.is_saved { Ok(()) } else { self.save() }
    }
}
