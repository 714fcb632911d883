//! `--reports DIR`: keeps a record of each student, and makes the sheets and the feedback from
//! those.
//!
//! A run updates the students that it marks, and keeps all the others. Each record is saved as soon
//! as its student is marked, so however the run ends, no row is lost.
//!
//! [`records`] stores the class, and [`students`] says whose each program is. [`grades`] makes the
//! sheet to import, with the tutor's own marks from [`settled`]. [`edits`] keeps a file that a
//! person has changed, and [`migration`] opens the folders of earlier releases.

mod edits;
mod error;
mod grades;
mod marks_sheet;
mod migration;
mod records;
mod settled;
mod students;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    mem,
    path::{Path, PathBuf},
};

use crate::{
    marking::{
        Audience, Exam, Marks, Paper, Program, Stop, names,
        report::{feedback::feedback, look, summary},
    },
    sandbox::process::plain_text,
    sheet::write_row,
    text::shown,
};
use edits::Versions;
use error::{Error, Result};
use grades::{Grade, Gradebook};
use records::{Class, ExamOptions, GRADEBOOK, Index, MARKS, Record, Store};
use students::Student;

/// The sheets are made again whenever one row in this many has changed. So they are never far
/// behind, and their cost grows only in step with the class.
const ROWS_PER_CHANGE: usize = 10;

pub struct Folder {
    path: PathBuf,
    store: Store,
    index: Index,
    class: Class,
    /// The percents from `settled.csv`, by the student's number.
    settled: BTreeMap<usize, f64>,
    /// The students of the programs that are still to be marked, in order.
    waiting: VecDeque<Student>,
    /// How many records have changed since the sheets were made.
    changes: usize,
    notes: Vec<String>,
    /// Every note so far, so that none is repeated.
    noted: BTreeSet<String>,
}

impl Folder {
    /// Fails before anything is marked if a program does not exist, the folder has the marks of
    /// another exam, or `settled.csv` has a mistake. Each program is renamed, so that its name
    /// tells it from the whole class and not only from this run.
    pub fn begin(
        path: &Path,
        programs: &mut Vec<Program>,
        exam: &dyn Exam,
        is_lenient: bool,
    ) -> Result<Self> {
        // After the first run, `*` matches the folder of reports too.
        if programs.len() > 1 {
            let own_place = names::absolute(path);
            programs.retain(|program| program.place != own_place || program.folder.is_none());
        }
        if let Some(program) = programs.iter().find(|program| program.is_missing) {
            return Err(Error::NoSuchProgram(program.label.clone()));
        } else if programs.is_empty() && !Store::exists_in(path) && !path.join(MARKS).exists() {
            return Err(Error::NothingMarked(shown(path)));
        }
        let (store, mut notes) = (Store::open(path)?, Vec::new());
        if !Store::exists_in(path) {
            if migration::is_needed(path) {
                notes.extend(migration::fill(&store, path, exam)?);
            } else {
                store.fill(&Index::new(exam), &Class::new())?;
            }
        }
        let mut index = store.index()?.unwrap_or_else(|| Index::new(exam));
        let class = store.class()?;
        if !programs.is_empty() {
            if index.options.is_none() && !class.is_empty() {
                notes.push(format!("{} does not say which options it was marked with; its rows fit those of this run", shown(path)));
            }
            let options = records::options(exam.paper(), is_lenient);
            if let Some(how) = other_exam(&index, &class, exam.paper(), &options) {
                return Err(Error::OtherExam { folder: shown(path), how });
            }
            index = Index { options: Some(options), sheets: index.sheets, ..Index::new(exam) };
        }

        let mut everyone = records::roll(&class);
        let waiting = students::identify(programs, &everyone, path);
        everyone.extend(waiting.iter().map(|student| (student.number, student)));
        store.ensure_room(everyone.len())?;
        let settled = settled::read(path, &everyone)?;
        store.save_index(&index)?;
        let newcomers = waiting.iter().filter(|student| !class.contains_key(&student.number));
        for student in newcomers.filter(|student| student.stem != student.name) {
            notes.push(format!("the report on {} is {}", student.program, student.file()));
        }
        let (path, waiting, noted) = (path.into(), waiting.into(), BTreeSet::new());
        Ok(Self { path, store, index, class, settled, waiting, changes: 0, notes, noted })
    }

    /// The notes since the last call.
    pub fn take_notes(&mut self) -> Vec<String> {
        let notes = mem::take(&mut self.notes).into_iter();
        notes.filter(|note| self.noted.insert(note.clone())).collect()
    }

    /// Takes the marks of the next of the programs that [`Self::begin`] was given.
    pub fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        let student = self.waiting.pop_front().expect("each program has a student");
        let earlier = self.class.get(&student.number);
        if earlier.is_some() && marks.stop == Some(Stop::Interrupted) {
            let note = "keeps the earlier marks of those who were not finished";
            self.notes.push(format!("{} {note}", shown(&self.path)));
            return Ok(());
        } else if let Some(later) = earlier.filter(|earlier| earlier.attempt > program.attempt) {
            let Student { name, program, .. } = &later.student;
            self.notes.push(format!("{name} keeps the mark of a later attempt, {program}"));
            return Ok(());
        }
        let mut record = Record {
            student,
            attempt: program.attempt,
            grade: Grade {
                percent: marks.mark(),
                rules_applied: marks.rules_applied(),
                why_look: look::why(program, marks),
            },
            cells: summary::cells(program, marks),
            feedback: plain_text(feedback(program, marks, Audience::Student).as_bytes()),
            versions: earlier.map(|earlier| earlier.versions.clone()).unwrap_or_default(),
        };
        record.shorten();
        record.versions.add(record.feedback.as_bytes());
        if let Some(earlier) = earlier {
            self.notes.extend(changes(earlier, &record, self.settled.get(&record.student.number)));
            if earlier.student.stem != record.student.stem {
                earlier.versions.remove(&self.path, edits::names(&earlier.student.file()));
            }
        }
        self.store.save(&record, earlier.map(|earlier| &earlier.student))?;
        let written =
            self.write(&record.student.file(), record.feedback.as_bytes(), &record.versions);
        self.class.insert(record.student.number, record);
        written?;
        self.changes += 1;
        if self.changes * ROWS_PER_CHANGE >= self.class.len() {
            self.write_sheets().map(drop)
        } else {
            Ok(())
        }
    }

    /// Brings the sheets and the feedback up to date, also after a run that was killed.
    pub fn end(&mut self) -> Result<()> {
        let advice = self.write_sheets()?;
        self.notes.extend(advice);
        for Record { student, feedback, versions, .. } in self.class.values() {
            let path = self.path.join(student.file());
            let is_stale = !edits::holds(&path, feedback.as_bytes()) && versions.may_replace(&path);
            if !feedback.is_empty() && (is_stale || path.symlink_metadata().is_err()) {
                self.store.write(&path, feedback.as_bytes())?;
            }
        }
        Ok(())
    }

    /// Writes `marks.csv` and `gradebook.csv`. Returns advice on the rows that must be settled, if
    /// there are any.
    fn write_sheets(&mut self) -> Result<Option<String>> {
        let mut marks = Vec::new();
        write_row(&mut marks, &self.index.columns);
        self.class.values().for_each(|record| write_row(&mut marks, &record.cells));
        let class =
            Vec::from_iter(self.class.values().map(|record| (&record.student, &record.grade)));
        let gradebook = Gradebook::of(&class, &self.settled, self.index.has_rules_applied);
        let advice = settled::advice(&self.path, &gradebook.unsettled);
        let sheets = [(MARKS, marks), (GRADEBOOK, gradebook.csv)];
        // The checksums are saved first, so that a run that is killed leaves no sheet that looks
        // edited.
        for (name, contents) in &sheets {
            self.index.sheets.entry((*name).to_owned()).or_default().add(contents);
        }
        self.store.save_index(&self.index)?;
        for (name, contents) in sheets {
            let versions = self.index.sheets[name].clone();
            self.write(name, &contents, &versions)?;
        }
        self.changes = 0;
        Ok(advice)
    }

    /// Writes `name`, or a file beside it if the tutor has written, edited or protected that.
    fn write(&mut self, name: &str, contents: &[u8], versions: &Versions) -> Result<()> {
        let free = versions.name_to_write(&self.path, name, contents);
        if free != name {
            let kept = self.path.join(name);
            let why = if versions.is_unedited(&kept) { "is read-only" } else { "has been edited" };
            self.notes
                .push(format!("{} {why}, so it is kept, and the new one is {free}", shown(&kept)));
        }
        self.store.write(&self.path.join(&free), contents)?;
        // Our older copies under later names are out of date, and could be handed out by mistake.
        versions.remove(&self.path, edits::names(name).skip_while(|other| *other != free).skip(1));
        Ok(())
    }
}

/// How the class was marked, if that was not on this paper with these options.
fn other_exam(
    index: &Index,
    class: &Class,
    paper: &Paper,
    options: &ExamOptions,
) -> Option<String> {
    let width = summary::columns(paper).len();
    if class.is_empty() {
        None
    } else if class.values().any(|record| record.cells.len() != width) {
        Some("for another game".to_owned())
    } else if index.options.is_some() {
        index.difference(options)
    } else {
        migration::difference_by_rows(class, paper, options)
    }
}

/// What the tutor should know of a student who has been marked again.
fn changes(old: &Record, new: &Record, settled: Option<&f64>) -> Vec<String> {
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
        let stands = settled.map(|percent| format!("; your settled {percent}% still stands"));
        notes.push(format!("{name} had {had}, and now has {has}{}", stands.unwrap_or_default()));
    }
    notes
}
