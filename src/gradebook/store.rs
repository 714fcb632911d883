//! The hidden `.records`, which is the truth about a class: its exam, and a record of each student.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File, TryLockError},
    io::{self, Read},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    edits::{self, Versions},
    error::{Error, Result},
    record::{Class, Record},
    students::Student,
};
use crate::{
    marking::{Exam, Origin, Paper, report::summary},
    replace::{WriteError, replace},
    text::{printable, shown},
};

pub const MARKS: &str = "marks.csv";
pub const GRADEBOOK: &str = "gradebook.csv";

const RECORDS: &str = ".records";
const INDEX: &str = "index.json";
const LOCK: &str = "lock";
const STUDENTS: &str = "students";
/// Each file is written in this folder and then moved, so that a killed run leaves no half-written
/// file among the reports.
const DRAFTS: &str = "drafts";

const MAX_STUDENTS: usize = 10_000;
const MAX_RECORD: usize = 256 << 10;

/// Each option that changes a mark and was given, with its value.
pub type ExamOptions = BTreeMap<String, String>;

pub fn options(paper: &Paper, is_lenient: bool) -> ExamOptions {
    let lenient = is_lenient.then(|| ("--lenient", String::new()));
    let options = paper.options.iter().cloned().chain(lenient);
    options.map(|(option, value)| (option.to_owned(), value)).collect()
}

/// What holds for the whole class.
#[derive(Serialize, Deserialize)]
pub struct Index {
    /// The options that the class is marked with. `None` until a run has marked somebody.
    pub options: Option<ExamOptions>,
    /// The latest `--from`.
    pub origin: Option<Origin>,
    /// The columns of `marks.csv`.
    pub columns: Vec<String>,
    pub has_rules_applied: bool,
    /// The versions of each sheet, by its name.
    pub sheets: BTreeMap<String, Versions>,
}

impl Index {
    pub fn new(exam: &dyn Exam) -> Self {
        let (columns, sheets) = (summary::columns(exam.paper()), BTreeMap::new());
        Self {
            options: None,
            origin: None,
            columns,
            has_rules_applied: exam.rules_applied(&[]).is_some(),
            sheets,
        }
    }

    /// How the class was marked, if that is known to be with other options than `new`.
    pub fn difference(&self, new: &ExamOptions) -> Option<String> {
        let old = self.options.as_ref().filter(|&old| old != new)?;
        let names = old.keys().chain(new.keys()).filter(|&name| old.get(name) != new.get(name));
        let names = BTreeSet::from_iter(names);
        let [old, new] = [old, new].map(|options| {
            let given = names.iter().map(|&name| match options.get(name) {
                Some(value) => format!("{name} {value}").trim_end().to_owned(),
                None => format!("no {name}"),
            });
            printable(Vec::from_iter(given).join(" and "))
        });
        Some(format!("with {old}, and this run has {new}"))
    }
}

pub struct Store {
    path: PathBuf,
    /// Locked while this lives, since two runs at once would each miss the other's students.
    _lock: File,
}

impl Store {
    pub fn exists_in(folder: &Path) -> bool {
        folder.join(RECORDS).join(STUDENTS).exists()
    }

    pub fn open(folder: &Path) -> Result<Self> {
        let (path, failure) = (folder.join(RECORDS), WriteError::at(folder));
        fs::create_dir_all(&path).map_err(&failure)?;
        let lock = File::options().create(true).append(true).open(path.join(LOCK));
        // A lock that is read-only, or another user's, serves as well.
        let lock = lock.or_else(|error| File::open(path.join(LOCK)).or(Err(error)));
        let lock = lock.map_err(&failure)?;
        // A file system that has no locks is used without one.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Error::Busy(shown(folder)));
        }
        let _ = fs::remove_dir_all(path.join(DRAFTS));
        fs::create_dir(path.join(DRAFTS)).map_err(&failure)?;
        Ok(Self { path, _lock: lock })
    }

    /// Gives a new store its first records. [`Self::exists_in`] is false until they are all there.
    pub fn fill(&self, index: &Index, class: &Class) -> Result<()> {
        self.save_index(index)?;
        let (draft, failure) = (self.path.join(DRAFTS).join(STUDENTS), WriteError::at(&self.path));
        fs::create_dir(&draft).map_err(&failure)?;
        for record in class.values() {
            self.write_json(&draft.join(file_name(&record.student)), record)?;
        }
        Ok(fs::rename(draft, self.path.join(STUDENTS)).map_err(&failure)?)
    }

    pub fn index(&self) -> Result<Option<Index>> {
        let path = self.path.join(INDEX);
        let remedy = "remove it, and mark a student with the options that the folder had";
        path.exists().then(|| read_json(&path).map_err(damaged(&path, remedy))).transpose()
    }

    pub fn class(&self) -> Result<Class> {
        let (folder, mut class) = (self.path.join(STUDENTS), Class::new());
        let entries = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        for entry in entries.map_err(damaged(&folder, "restore it from a backup"))? {
            let (path, name) = (entry.path(), entry.file_name());
            let Some(stem) = name.to_str().and_then(|name| name.strip_suffix(".json")) else {
                continue;
            };
            let damaged = damaged(&path, "remove it, and mark that student again");
            let mut record: Record = read_json(&path).map_err(&damaged)?;
            record.student.stem = stem.to_owned();
            if record.hand_in.is_empty() {
                record.unescape();
            }
            if let Some(other) = class.insert(record.student.number, record) {
                let problem = format!("it is the same student as {}", file_name(&other.student));
                return Err(damaged(io::Error::other(problem)));
            }
            self.ensure_room(class.len())?;
        }
        Ok(class)
    }

    pub fn ensure_room(&self, students: usize) -> Result<()> {
        let folder = || shown(self.path.parent().unwrap_or(&self.path));
        let error = || Error::TooManyStudents { folder: folder(), limit: MAX_STUDENTS };
        if students > MAX_STUDENTS { Err(error()) } else { Ok(()) }
    }

    pub fn save_index(&self, index: &Index) -> Result<()> {
        self.write_json(&self.path.join(INDEX), index)
    }

    /// The `earlier` record is first moved to the new name, so that there are never two.
    pub fn save(&self, record: &Record, earlier: Option<&Student>) -> Result<()> {
        let path_of = |student| self.path.join(STUDENTS).join(file_name(student));
        let path = path_of(&record.student);
        if let Some(old_path) = earlier.map(path_of).filter(|old_path| *old_path != path) {
            fs::rename(old_path, &path).map_err(WriteError::at(&path))?;
        }
        self.write_json(&path, record)
    }

    /// Writes a file that people open, whole or not at all. One that would not change is left
    /// alone.
    pub fn write(&self, path: &Path, contents: &[u8]) -> Result<()> {
        if edits::holds(path, contents) {
            return Ok(());
        }
        Ok(replace(path, contents, &self.path.join(DRAFTS)).map_err(WriteError::at(path))?)
    }

    /// Replaces one of our own files, even if it is read-only or another user's.
    fn write_json(&self, path: &Path, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_vec(value).map_err(io::Error::from).and_then(within_limit);
        let json = json.map_err(WriteError::at(path))?;
        if edits::holds(path, &json) {
            return Ok(());
        }
        let drafts = self.path.join(DRAFTS);
        let draft = drafts.join("record");
        let written = replace(&draft, &json, &drafts).and_then(|()| fs::rename(&draft, path));
        Ok(written.map_err(WriteError::at(path))?)
    }
}

fn file_name(student: &Student) -> String {
    format!("{}.json", student.stem)
}

fn read_json<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    let mut json = Vec::new();
    File::open(path)?.take(MAX_RECORD as u64 + 1).read_to_end(&mut json)?;
    Ok(serde_json::from_slice(&within_limit(json)?)?)
}

fn within_limit(json: Vec<u8>) -> io::Result<Vec<u8>> {
    let error = || io::Error::other(format!("it is over the limit of {} KiB", MAX_RECORD >> 10));
    if json.len() > MAX_RECORD { Err(error()) } else { Ok(json) }
}

pub fn damaged(path: &Path, remedy: &'static str) -> impl Fn(io::Error) -> Error {
    move |problem| Error::Damaged { file: shown(path), problem, remedy }
}
