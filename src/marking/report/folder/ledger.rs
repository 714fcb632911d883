//! Writes in the folder of reports, and never over what a person wrote.
//!
//! A hidden ledger there has a checksum of every file written. A file that matches none of them is
//! the tutor's own, or has been edited.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::{Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::marking::{
    report::destination::Destination,
    system::{checksum, paths::shown},
};

const LEDGER: &str = ".written-by-check";

pub struct Ledger {
    folder: PathBuf,
    /// Locked while this lives, since two runs at once would each drop the other's rows.
    file: File,
    lines: BTreeSet<String>,
}

impl Ledger {
    pub fn open(folder: &Path) -> Result<Self> {
        let failure = || format!("cannot write in {}", shown(folder));
        let file = File::options().create(true).read(true).append(true).open(folder.join(LEDGER));
        let mut file = file.with_context(failure)?;
        // A file system that has no locks is used without one.
        ensure!(
            !matches!(file.try_lock(), Err(TryLockError::WouldBlock)),
            "another check is writing in {}; wait for it to end",
            shown(folder)
        );
        let mut text = Vec::new();
        file.read_to_end(&mut text).with_context(failure)?;
        let lines = String::from_utf8_lossy(&text).lines().map(str::to_owned).collect();
        Ok(Self { folder: folder.into(), file, lines })
    }

    /// Whether something is at `name` that we did not write.
    pub fn is_tutors(&self, name: &str) -> bool {
        let path = self.folder.join(name);
        fs::symlink_metadata(&path).is_ok_and(|existing| {
            let is_as_written = |old: Vec<u8>| self.lines.contains(&line(name, &old));
            !(existing.is_file() && fs::read(&path).is_ok_and(is_as_written))
        })
    }

    /// Writes `name` whatever is there.
    pub fn write(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        let destination = Destination::check(&self.folder.join(name))?;
        // The ledger comes first, so that it knows the file however this process ends.
        let line = line(name, contents);
        if !self.lines.contains(&line) {
            let written = self.file.write_all(format!("{line}\n").as_bytes());
            written.with_context(|| format!("cannot write in {}", shown(&self.folder)))?;
            self.lines.insert(line);
        }
        destination.write(contents)
    }

    /// Removes `name`, unless it is the tutor's.
    pub fn remove(&self, name: &str) {
        if !self.is_tutors(name) {
            let _ = fs::remove_file(self.folder.join(name));
        }
    }
}

fn line(name: &str, contents: &[u8]) -> String {
    format!("{} {name}", checksum(contents))
}

/// The first name beside `name` that `is_free`: for `ada.txt` and the tag `new`, `ada.new.txt`,
/// then `ada.new-2.txt`.
pub fn beside(name: &str, tag: &str, is_free: impl Fn(&str) -> bool) -> String {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let (mut other, mut number) = (format!("{stem}.{tag}.{extension}"), 1);
    while !is_free(&other) {
        number += 1;
        other = format!("{stem}.{tag}-{number}.{extension}");
    }
    other
}
