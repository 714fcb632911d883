//! `--reports DIR`: keeps a record of each student, and makes the sheets and the feedback from
//! those.
//!
//! A run updates the students that it marks, and keeps all the others. Each record is saved as soon
//! as its student is marked, so however the run ends, no row is lost.
//!
//! [`store`] keeps each [`record`], and [`students`] says whose each program is. [`grades`] makes
//! the gradebook and [`handout`] each student's file, with the tutor's own marks from [`settled`].
//! [`settlement`] ties each of those to a hand-in. [`edits`] keeps a file that a person has
//! changed, and [`migration`] opens the folders of earlier releases.

mod changes;
mod conditions;
mod directory;
mod edits;
mod error;
mod escapes;
mod grades;
mod handout;
mod marks_sheet;
mod migration;
mod origin;
mod other_exam;
mod record;
mod settled;
mod settlement;
mod store;
mod students;

use std::{
    collections::{BTreeSet, VecDeque},
    mem,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    marking::{
        Audience, Exam, Marks, Origin, Program, Stop, fingerprint, names,
        report::{feedback::feedback, look, summary},
    },
    sandbox::process::plain_text,
    sheet::write_row,
    text::shown,
};
use conditions::Conditions;
use edits::Versions;
use error::{Error, Result};
use grades::Gradebook;
pub use origin::remembered_origin;
use record::{Class, Grade, Record};
use settled::Decisions;
use settlement::Settlement;
use store::{GRADEBOOK, Index, MARKS, Store};
use students::Student;

/// The sheets are made again whenever one row in this many has changed. So they are never far
/// behind, and their cost grows only in step with the class.
const ROWS_PER_CHANGE: usize = 10;

/// The options of a run that a folder remembers, besides those of the exam.
pub struct Choices {
    pub is_lenient: bool,
    pub timeout: Duration,
    pub origin: Option<Origin>,
}

pub struct Folder {
    path: PathBuf,
    store: Store,
    index: Index,
    class: Class,
    decisions: Decisions,
    /// The conditions that hold for every program of this run.
    conditions: Conditions,
    /// All those of the programs that it has marked so far.
    conditions_used: Conditions,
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
        Choices { is_lenient, timeout, origin }: Choices,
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
        let mut class = store.class()?;
        if !programs.is_empty() {
            if index.options.is_none() && !class.is_empty() {
                notes.push(format!("{} does not say which options it was marked with; its rows fit those of this run", shown(path)));
            }
            let options = store::options(exam.paper(), is_lenient);
            if let Some(how) = other_exam::difference(&index, &class, exam.paper(), &options) {
                return Err(Error::OtherExam { folder: shown(path), how });
            }
            index = Index { options: Some(options), sheets: index.sheets, ..Index::new(exam) };
        }
        index.origin = origin;
        if origin == Some(Origin::Canvas) {
            origin::give_canvas_ids(&mut class, programs, exam.paper().assignment);
        }

        let mut everyone = record::roll(&class);
        let waiting = students::identify(programs, &everyone, path);
        everyone.extend(waiting.iter().map(|student| (student.number, student)));
        store.ensure_room(everyone.len())?;
        let decisions = settled::read(path, &everyone)?;
        store.save_index(&index)?;
        // The tutor decided before this run, and so on the hand-ins that the records have now.
        for record in class.values_mut() {
            if record.settle(&decisions) {
                store.save(record, None)?;
            }
        }
        let newcomers = waiting.iter().filter(|student| !class.contains_key(&student.number));
        for student in newcomers.filter(|student| student.stem != student.name) {
            notes.push(format!("the report on {} is {}", student.program, student.file()));
        }
        let (path, waiting, noted) = (path.into(), waiting.into(), BTreeSet::new());
        Ok(Self {
            path,
            store,
            index,
            class,
            decisions,
            conditions: Conditions::of_run(exam, timeout),
            conditions_used: Conditions::default(),
            waiting,
            changes: 0,
            notes,
            noted,
        })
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
            hand_in: fingerprint(program, &self.path),
            conditions: self.conditions.with_tools_of(program),
            settlement: earlier.and_then(|earlier| earlier.settlement.clone()),
        };
        record.shorten();
        self.conditions_used.extend(&record.conditions);
        if let (Some(earlier), Some(settlement)) = (earlier, &record.settlement)
            && earlier.hand_in.is_empty()
            && changes::have_same_results(earlier, &record, &self.index.columns)
        {
            record.settlement = Some(Settlement { hand_in: record.hand_in.clone(), ..*settlement });
        }
        record.settle(&self.decisions);
        let handout = record.handout(&self.decisions);
        record.versions.add(handout.as_bytes());
        if let Some(earlier) = earlier {
            self.notes.extend(changes::notes(earlier, &record, record.standing(&self.decisions)));
            if earlier.student.stem != record.student.stem {
                earlier.versions.remove(&self.path, edits::names(&earlier.student.file()));
            }
        }
        self.store.save(&record, earlier.map(|earlier| &earlier.student))?;
        let written = self.write(&record.student.file(), handout.as_bytes(), &record.versions);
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
        for number in Vec::from_iter(self.class.keys().copied()) {
            self.update_handout(number)?;
        }
        // A row that the tutor added was never marked.
        let marked = self.class.values().filter(|record| !record.student.program.is_empty());
        self.notes.extend(self.conditions_used.note(marked.map(|record| &record.conditions)));
        self.notes.extend(advice);
        Ok(())
    }

    /// Writes a student's file if it is missing, or behind their record or `settled.csv`.
    fn update_handout(&mut self, number: usize) -> Result<()> {
        let record = self.class.get_mut(&number).expect("the student has a record");
        let (name, handout) = (record.student.file(), record.handout(&self.decisions));
        let path = self.path.join(&name);
        let is_free = path.symlink_metadata().is_err() || record.versions.may_replace(&path);
        // Beside an edited file, ours is written only when it has something new to say.
        let is_new = record.versions.are_behind(handout.as_bytes(), record.feedback.as_bytes());
        if handout.is_empty() {
            record.versions.remove(&self.path, edits::names(&name));
        } else if is_free || is_new {
            record.versions.add(handout.as_bytes());
            self.store.save(record, None)?;
            let versions = record.versions.clone();
            self.write(&name, handout.as_bytes(), &versions)?;
        }
        Ok(())
    }

    /// Writes `marks.csv` and `gradebook.csv`. Returns advice on the rows that must be settled, if
    /// there are any.
    fn write_sheets(&mut self) -> Result<Option<String>> {
        let mut marks = Vec::new();
        write_row(&mut marks, &self.index.columns);
        self.class.values().for_each(|record| write_row(&mut marks, &record.cells));
        let gradebook = Gradebook::of(&self.class, &self.decisions, self.index.has_rules_applied);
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
