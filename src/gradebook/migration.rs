//! Makes records from a folder of a release before 0.1.4, whose truth was `marks.csv`.
//!
//! Nothing of the old folder changes until the records are whole, so a migration that is cut short
//! is simply done again.

use std::{
    cmp,
    collections::{HashMap, HashSet},
    fs, io,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::{
    edits::{self, Versions},
    error::{Error, Result},
    escapes::unescaped,
    marks_sheet::{MarksSheet, SheetError, percent, unguarded},
    record::{Class, Grade, Record, roll},
    settled::{self, SETTLED},
    store::{ExamOptions, GRADEBOOK, Index, MARKS, Store, damaged},
    students::{Stems, Student},
};
use crate::{
    marking::{Exam, Paper, Upload, checksum, names},
    text::shown,
};

/// A line for each file that was ever written: its checksum, a space and its name.
const LEDGER: &str = ".written-by-check";
/// Only 0.1.3 wrote this.
const REGISTER: &str = ".marked-by-check.json";

#[derive(Default, Deserialize)]
struct Register {
    options: Option<ExamOptions>,
    students: Vec<RegisterEntry>,
}

#[derive(Deserialize)]
struct RegisterEntry {
    program: String,
    name: String,
    place: PathBuf,
    file: String,
}

/// One row of the old `marks.csv`.
struct OldRow {
    record: Record,
    /// The percent that the tutor put in place of ours, or nothing, and then their own columns.
    tutors: Vec<String>,
}

/// Whether a folder that has no records holds a file that an earlier release may have written.
pub fn is_needed(folder: &Path) -> bool {
    [MARKS, LEDGER, REGISTER].iter().any(|name| folder.join(name).symlink_metadata().is_ok())
}

/// Fills a new store from whatever an earlier release left in `folder`. Returns a note if the
/// tutor's edits were put in `settled.csv`.
pub fn fill(store: &Store, folder: &Path, exam: &dyn Exam) -> Result<Option<String>> {
    let (mut index, ledger) = (Index::new(exam), Ledger::read(folder));
    let sheet = match read_marks(&folder.join(MARKS), &index.columns) {
        // With no ledger, no release wrote in this folder, so `marks.csv` is the tutor's own.
        Err(Error::NotOurMarks { .. } | Error::Sheet(SheetError::NoHeader(_)))
            if ledger.lines.is_empty() =>
        {
            MarksSheet::default()
        }
        sheet => sheet?,
    };
    // No earlier release wrote `id`, so a column of that name is the tutor's own.
    let (ours, later) = index.columns.split_at(column(&index.columns, "id"));
    let extras =
        Vec::from_iter((0..sheet.columns.len()).filter(|&at| !ours.contains(&sheet.columns[at])));
    let mut rows = Vec::new();
    let (name, ours) =
        (sheet.column("name"), Vec::from_iter(ours.iter().map(|it| sheet.column(it))));
    for row in sheet.rows.iter().filter(|row| !row.cell(name).is_empty()) {
        // Nothing here could show that a name was read in the wrong code page.
        let is_doubtful = sheet.is_in_code_page && !row.cell(name).is_ascii();
        if is_doubtful || row.cell(name).contains(char::REPLACEMENT_CHARACTER) {
            return Err(sheet.bad_row(row, "its name is garbled; save it as UTF-8".into()).into());
        }
        let cells = ours.iter().map(|&column| unguarded(row.cell(column)));
        let cells = cells.chain(later.iter().map(|_| String::new()));
        let mut migrated = OldRow::of(cells.collect(), &index.columns, &ledger);
        let extra_cells = extras.iter().map_while(|&at| row.cells.get(at));
        migrated.tutors.extend(extra_cells.map(|cell| unguarded(cell)));
        rows.push(migrated);
    }
    let Register { options, students } = read_register(folder)?;
    locate(&mut rows, students, folder, exam.paper());
    let (mut class, decisions) = one_for_each_student(rows, &index.columns);
    for record in class.values_mut() {
        let text;
        (record.versions, text) = ledger.versions(&record.student.file());
        record.feedback = String::from_utf8_lossy(&text).into_owned();
        record.shorten();
    }

    index.options = options;
    index.sheets.insert(GRADEBOOK.to_owned(), ledger.versions(GRADEBOOK).0);
    // `marks.csv` is ours to replace only if it holds nothing of the tutor's. The ledger alone
    // cannot tell, since 0.1.3 copied the tutor's edits into the sheet that it wrote.
    if extras.is_empty() && decisions.is_empty() && class.len() == sheet.rows.len() {
        index.sheets.insert(MARKS.to_owned(), ledger.versions(MARKS).0);
    }
    let settled = folder.join(SETTLED);
    if !decisions.is_empty() {
        let headings = Vec::from_iter(extras.iter().map(|&at| sheet.columns[at].as_str()));
        let text = settled::first_draft(&roll(&class), &headings, &decisions);
        if settled.symlink_metadata().is_ok() && !edits::holds(&settled, &text) {
            return Err(Error::SettledInTheWay(shown(&settled)));
        }
        store.write(&settled, &text)?;
    }
    store.fill(&index, &class)?;
    for file in [LEDGER, REGISTER] {
        let _ = fs::remove_file(folder.join(file));
    }
    let note = format!("your percents and columns from {MARKS} are now in {}", shown(&settled));
    Ok((!decisions.is_empty()).then_some(note))
}

fn read_marks(path: &Path, columns: &[String]) -> Result<MarksSheet> {
    let sheet = MarksSheet::read(path)?;
    // Every release wrote the columns up to `name`.
    let mut needed = columns[..=column(columns, "name")].iter();
    match needed.find(|column| !sheet.columns.is_empty() && !sheet.columns.contains(column)) {
        Some(column) => Err(Error::NotOurMarks { file: shown(path), column: column.clone() }),
        None => Ok(sheet),
    }
}

fn read_register(folder: &Path) -> Result<Register> {
    let path = folder.join(REGISTER);
    let Some(json) = edits::contents(&path) else { return Ok(Register::default()) };
    let damaged = damaged(&path, "remove it, and the rows of marks.csv will do without it");
    let register: Register =
        serde_json::from_slice(&json).map_err(|error| damaged(error.into()))?;
    match register.students.iter().find(|entry| entry.file.contains('/')) {
        Some(_) => Err(damaged(io::Error::other("it names a file outside the folder"))),
        None => Ok(register),
    }
}

/// The last column with that name, since `--rule-name` may give a rule's column any name.
pub fn column(columns: &[String], name: &str) -> usize {
    columns.iter().rposition(|column| column == name).expect("it is one of our columns")
}

/// How many valid and invalid cases a row was marked on, and how many of them passed.
pub fn cases(cells: &[String]) -> ([usize; 2], usize) {
    let number = |cell: &String| cell.parse::<u16>().map_or(0, usize::from);
    let totals = [&cells[1..4], &cells[4..7]].map(|tally| tally.iter().map(number).sum());
    (totals, number(&cells[1]) + number(&cells[4]))
}

impl OldRow {
    fn of(mut cells: Vec<String>, columns: &[String], ledger: &Ledger) -> Self {
        let cell = |name| cells[column(columns, name)].as_str();
        // If the tutor has written over our percent, the counts of cases still give it.
        let ([valid, invalid], passed) = cases(&cells);
        let ours = (10_000.0 * passed as f64 / (valid + invalid).max(1) as f64).round() / 100.0;
        let has_mark = valid + invalid > 0 && cell("stopped").is_empty();
        let written = percent(cell("percent"));
        let is_changed = valid + invalid == 0 || written != Some(ours);

        let mut reasons = Vec::new();
        // A spreadsheet saves `false` as `FALSE`, `FALSCH` or `FAUX`.
        if !has_mark || !cell("must_look").starts_with(['f', 'F']) {
            let known = [cell("why_look"), cell("error")].into_iter().find(|why| !why.is_empty());
            let unknown =
                if valid + invalid > 0 { "see its file of feedback" } else { "you added it" };
            reasons.push(known.unwrap_or(unknown).to_owned());
        }
        if written.is_none() && (has_mark || !cell("percent").is_empty()) {
            reasons.push(format!("you changed its percent to \"{}\"", cell("percent")));
        }
        let grade = Grade {
            percent: has_mark.then_some(ours),
            rules_applied: cell("rules_applied").parse().ok(),
            why_look: reasons.join("; "),
        };
        let (name, program) = (ledger.spelling(cell("name")), cell("program").to_owned());
        let student = Student { name, program, ..Student::default() };
        let text = |percent: Option<f64>| percent.map(|it| it.to_string()).unwrap_or_default();
        cells[column(columns, "percent")] = text(grade.percent);
        let record = Record { student, grade, cells, ..Record::default() };
        Self { record, tutors: vec![text(written.filter(|_| is_changed))] }
    }
}

/// Gives each row its place and its file of feedback, from its entry in the register if it has one.
fn locate(rows: &mut [OldRow], entries: Vec<RegisterEntry>, folder: &Path, paper: &Paper) {
    let key = |cell: &str| names::key(&unguarded(cell));
    let mut by_program = HashMap::<_, Vec<RegisterEntry>>::new();
    for entry in entries {
        by_program.entry(key(&entry.program)).or_default().push(entry);
    }
    let mut unplaced = Vec::from_iter(rows.iter_mut().map(|row| &mut row.record.student));
    let mut stems = Stems::among(unplaced.iter().map(|student| &student.name));
    // The tutor may have sorted the rows, or changed a name. Rows whose name still matches an entry
    // are paired first.
    for is_renamed in [false, true] {
        unplaced.retain_mut(|student| {
            let entries = by_program.entry(key(&student.program)).or_default();
            let fits = |entry: &RegisterEntry| is_renamed || key(&entry.name) == key(&student.name);
            let Some(at) = entries.iter().position(fits) else { return true };
            let RegisterEntry { place, file, .. } = entries.remove(at);
            student.place = Some(unguarded(&place.to_string_lossy()).into());
            student.stem = stems.take(file.strip_suffix(".txt").unwrap_or(&student.name), None);
            false
        });
    }
    for student in unplaced {
        let typed = PathBuf::from(unescaped(&student.program));
        let place = typed.exists().then(|| names::place_of(&typed, paper.assignment));
        student.place = place.map(|place| names::relative(&place, &names::absolute(folder)));
        student.stem = stems.take(&student.name, None);
    }
}

/// Merges the rows into one record for each student. Also returns the tutor's cells, by the number
/// of their student. Earlier releases gave a row to each file of a download, and gave a name such
/// as `a;-b` a new row on every run.
fn one_for_each_student(
    rows: Vec<OldRow>,
    columns: &[String],
) -> (Class, Vec<(usize, Vec<String>)>) {
    let (mut class, mut numbers, mut decisions) = (Class::new(), HashMap::new(), Vec::new());
    let mut percents = HashMap::new();
    for (index, OldRow { mut record, tutors }) in rows.into_iter().enumerate() {
        record.unescape();
        let student = &mut record.student;
        // A name that only fits Canvas's form keeps a row of its own.
        let upload = Upload::at(student.program.as_ref(), None, "");
        let who = match &upload {
            Some(upload) => (names::id_key(&upload.id), None, None),
            None => (student.name.clone(), Some(student.program.clone()), student.place.clone()),
        };
        // Only a name could link two rows that the tutor added, and two percents cannot be merged.
        let is_added = student.program.is_empty();
        let percent = &tutors[0];
        let has_another_percent = !percent.is_empty()
            && percents.entry(who.clone()).or_insert_with(|| percent.clone()) != percent;
        let stands_alone = is_added || has_another_percent;
        let number = if stands_alone { index } else { *numbers.entry(who).or_insert(index) };
        if let Some(Upload { name, id, attempt, .. }) = upload.filter(|_| !stands_alone) {
            (student.name, student.id, student.place, record.attempt) =
                (name, Some(id), None, attempt);
        }
        student.number = number;
        record.cells[column(columns, "name")].clone_from(&student.name);
        record.cells[column(columns, "id")] = student.id.clone().unwrap_or_default();
        if let Some(other) = class.remove(&number).filter(|_| student.id.is_some()) {
            record = cmp::max_by_key(other, record, |it| (it.grade.percent.is_some(), it.attempt));
            record.grade.why_look =
                "their files were marked one by one; mark the download again".into();
        }
        class.insert(number, record);
        decisions.extend(tutors.iter().any(|cell| !cell.is_empty()).then_some((number, tutors)));
    }
    (class, decisions)
}

struct Ledger<'a> {
    folder: &'a Path,
    lines: HashSet<String>,
    /// The names of the files of feedback, without `.txt`, by their [`names::key`].
    stems: HashMap<String, Vec<String>>,
}

impl<'a> Ledger<'a> {
    fn read(folder: &'a Path) -> Self {
        let text = edits::contents(&folder.join(LEDGER)).unwrap_or_default();
        let text = String::from_utf8_lossy(&text);
        let mut stems = HashMap::<_, Vec<_>>::new();
        for stem in text.lines().filter_map(|line| line.split_once(' ')?.1.strip_suffix(".txt")) {
            stems.entry(names::key(stem)).or_default().push(stem.to_owned());
        }
        Self { folder, lines: text.lines().map(str::to_owned).collect(), stems }
    }

    /// A name as we wrote it, where a spreadsheet has made `12345` of `0012345`.
    fn spelling(&self, name: &str) -> String {
        let stems =
            self.stems.get(&names::key(name)).filter(|stems| stems.iter().all(|it| it != name));
        stems.map_or(name, |stems| &stems[0]).to_owned()
    }

    /// The versions of a file, and of its `.new` copies, that are as a release wrote them. Also the
    /// text of the first such file, or failing that of the first edited one.
    fn versions(&self, name: &str) -> (Versions, Vec<u8>) {
        let read = |name: String| Some((edits::contents(&self.folder.join(&name))?, name));
        let (ours, edited): (Vec<_>, Vec<_>) = (edits::names(name).map_while(read))
            .partition(|(text, name)| self.lines.contains(&format!("{} {name}", checksum(text))));
        let mut versions = Versions::default();
        ours.iter().for_each(|(text, _)| versions.add(text));
        (versions, ours.into_iter().chain(edited).next().unwrap_or_default().0)
    }
}
