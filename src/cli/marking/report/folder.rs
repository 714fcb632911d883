//! `--reports DIR`: writes `marks.csv`, and a file of feedback for each student.
//!
//! A hidden ledger in the folder has a checksum of every file written there. A file is replaced
//! only if it matches one, so a tutor's own files, and their edits to ours, are never lost. Nor
//! are the marks of an earlier run, to one that leaves a student out or does not finish.

use std::{
    collections::{BTreeSet, VecDeque},
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{Report, csv, destination::Destination, feedback::feedback};
use crate::{
    cli::{
        self,
        format::csv_row,
        marking::{
            exam::{Exam, Reader},
            hand_in::Program,
            running::{Marks, Stop},
            system::{paths::shown, process::plain_text},
        },
    },
    text::count,
};

const MARKS: &str = "marks.csv";
const LEDGER: &str = ".written-by-check";

/// File systems allow 255 bytes, and a number and `.txt` must fit too.
const MAX_NAME: usize = 200;

pub struct Folder<'a> {
    exam: &'a dyn Exam,
    path: PathBuf,
    /// The ledger as earlier runs left it: a line for each file that they wrote.
    ledger: String,
    /// The names of the files still to write, in the order of the programs.
    names: VecDeque<String>,
    marks_csv: Vec<u8>,
    is_interrupted: bool,
}

impl<'a> Folder<'a> {
    /// Fails before anything is marked if one of the files may not be written.
    pub fn begin(path: &Path, programs: &[Program], exam: &'a dyn Exam) -> Result<Self> {
        fs::create_dir_all(path)
            .with_context(|| format!("cannot make the folder {}", shown(path)))?;
        let students: Vec<_> = programs.iter().map(|program| &program.name[..]).collect();
        let folder = Self {
            exam,
            path: path.into(),
            ledger: fs::read_to_string(path.join(LEDGER)).unwrap_or_default(),
            names: file_names(&students).into(),
            marks_csv: csv::header(exam.paper()),
            is_interrupted: false,
        };
        folder.destination(MARKS)?;
        for name in &folder.names {
            folder.destination(name)?;
        }
        ensure_nobody_is_dropped(&path.join(MARKS), &students)?;
        for (program, name) in programs.iter().zip(&folder.names) {
            if name.strip_suffix(".txt") != Some(&program.name) {
                cli::complain(format_args!("note: the report on {} is {name}", program.label));
            }
        }
        Ok(folder)
    }

    /// Where to write `name`, unless something is there that we did not write.
    fn destination(&self, name: &str) -> Result<Destination> {
        let path = self.path.join(name);
        if let Ok(existing) = fs::symlink_metadata(&path) {
            let is_ours = existing.is_file()
                && fs::read(&path).is_ok_and(|old| self.ledger.contains(&ledger_line(name, &old)));
            ensure!(
                is_ours,
                "{} was not written by check, or has been edited since; move it, or name another \
                 folder",
                shown(&path)
            );
        }
        Destination::check(&path)
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<()> {
        let destination = self.destination(name)?;
        // The ledger comes first, so that it knows the file however this process ends.
        let (ledger, line) = (self.path.join(LEDGER), ledger_line(name, contents));
        let record = || -> io::Result<()> {
            File::options().create(true).append(true).open(&ledger)?.write_all(line.as_bytes())
        };
        if !self.ledger.contains(&line) {
            record().with_context(|| format!("cannot write {}", shown(&ledger)))?;
        }
        destination.write(contents)
    }
}

impl Report for Folder<'_> {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        self.marks_csv.extend(csv::row(program, marks));
        let name = self.names.pop_front().expect("each program has a name");
        if marks.stop == Some(Stop::Interrupted) {
            self.is_interrupted = true;
            if self.path.join(&name).exists() {
                return Ok(());
            }
        }
        let text = feedback(program, marks, self.exam, Reader::Student);
        self.write(&name, plain_text(text.as_bytes()).as_bytes())
    }

    fn end(&mut self) -> Result<()> {
        let path = self.path.join(MARKS);
        if (self.is_interrupted || !self.names.is_empty()) && path.exists() {
            let path = shown(&path);
            cli::complain(format_args!("note: this run did not finish, so {path} is unchanged"));
            return Ok(());
        }
        self.write(MARKS, &self.marks_csv)
    }
}

/// Fails if the marks at `path`, if there are any, have a row for someone not among `students`.
fn ensure_nobody_is_dropped(path: &Path, students: &[&str]) -> Result<()> {
    if !path.exists() {
        return Ok(());
    }
    let earlier = fs::read(path).with_context(|| format!("cannot read {}", shown(path)))?;
    let mut lost: Vec<_> = earlier.split_inclusive(|&byte| byte == b'\n').skip(1).collect();
    for student in students {
        // We wrote the file, so each row is one line, and its last cell is the student's name.
        let ending = csv_row(["", student]);
        if let Some(index) = lost.iter().position(|row| row.ends_with(&ending)) {
            lost.swap_remove(index);
        }
    }
    ensure!(
        lost.is_empty(),
        "{} has the marks of {} whom this run leaves out; name the whole class, or another folder \
         for the reports",
        shown(path),
        count(lost.len(), "student")
    );
    Ok(())
}

/// The checksum is FNV-1a, because the standard library's hash may change between releases.
fn ledger_line(name: &str, contents: &[u8]) -> String {
    let checksum = contents.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{checksum:016x} {name}\n")
}

/// A different file name for each student: `ada.txt`, and then `ada-2.txt` for another Ada.
///
/// Case is ignored, as it is by some file systems.
fn file_names(students: &[&str]) -> Vec<String> {
    let students = students.iter().map(|name| &name[..name.floor_char_boundary(MAX_NAME)]);
    let own_names: BTreeSet<_> = students.clone().map(str::to_lowercase).collect();
    let (mut taken, mut names) = (BTreeSet::new(), Vec::new());
    for student in students {
        let (mut name, mut number) = (student.to_owned(), 1);
        // A numbered name must not take that of a student who is really called `ada-2`.
        while taken.contains(&name.to_lowercase())
            || number > 1 && own_names.contains(&name.to_lowercase())
        {
            number += 1;
            name = format!("{student}-{number}");
        }
        taken.insert(name.to_lowercase());
        names.push(name + ".txt");
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_with_one_name_get_different_files() {
        let names = file_names(&["ada", "Ada", "ada-2", "bob", "ada"]);
        assert_eq!(names, ["ada.txt", "Ada-3.txt", "ada-2.txt", "bob.txt", "ada-4.txt"]);
    }
}
