//! A job's scratch folder, which is put back as it was at the start before every case.
//!
//! Copying the whole hand-in for each case would cost more than the case. So [`changes`] names the
//! paths that a case may have changed, and only those are looked at.

#[cfg_attr(not(target_os = "linux"), path = "changes_elsewhere.rs")]
mod changes;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, Metadata},
    io,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::{
    marking::hand_in::{COPY, Template},
    sandbox::scratch,
};
use changes::Changes;

pub struct JobFolder<'a> {
    scratch: PathBuf,
    template: &'a Template,
    /// Where the program runs.
    start: PathBuf,
    /// Every file and folder that a case starts with, and `scratch` itself.
    entries: BTreeMap<PathBuf, Stamp>,
    /// `None` while any entry may have changed: before the first case, and after an error.
    changes: Option<Changes>,
}

/// An entry whose stamp differs has been changed. The reverse is not true of a file's contents, as
/// the clock that gives `changed_at` is coarse.
#[derive(Clone, Copy, PartialEq)]
enum Stamp {
    Folder { inode: u64, mode: u32 },
    File { inode: u64, mode: u32, links: u64, changed_at: (i64, i64) },
}

impl Stamp {
    fn of(entry: &Metadata) -> Self {
        let (inode, mode) = (entry.ino(), entry.mode());
        if entry.is_dir() {
            Self::Folder { inode, mode }
        } else {
            let changed_at = (entry.ctime(), entry.ctime_nsec());
            Self::File { inode, mode, links: entry.nlink(), changed_at }
        }
    }

    const fn is_folder(self) -> bool {
        matches!(self, Self::Folder { .. })
    }
}

impl<'a> JobFolder<'a> {
    /// Copies the hand-in into `scratch`, which may already hold empty folders such as `$HOME`.
    pub fn fill(scratch: &Path, template: &'a Template) -> io::Result<Self> {
        let start = template.write(&scratch.join(COPY))?;
        let mut entries = BTreeMap::new();
        for entry in WalkDir::new(scratch) {
            let entry = entry?;
            entries.insert(entry.path().into(), Stamp::of(&entry.path().symlink_metadata()?));
        }
        Ok(Self { scratch: scratch.into(), template, start, entries, changes: None })
    }

    pub fn start(&self) -> &Path {
        &self.start
    }

    /// Undoes all that has been done in the folder. No case may be running.
    ///
    /// Returns whether [`Self::start`] had to be made anew. A process that is waiting in the old
    /// one is then of no more use.
    pub fn restore(&mut self) -> io::Result<bool> {
        let (suspects, mut changes) = match self.changes.take() {
            Some(mut changes) => (changes.take(), changes),
            None => (self.entries.keys().cloned().collect(), Changes::new()),
        };
        let mut is_start_new = false;
        if !suspects.is_empty() {
            is_start_new = self.restore_each(suspects, &mut changes)?;
            // The latest changes are our own.
            changes.take();
        }
        self.changes = Some(changes);
        Ok(is_start_new)
    }

    fn restore_each(
        &mut self,
        mut suspects: BTreeSet<PathBuf>,
        changes: &mut Changes,
    ) -> io::Result<bool> {
        // Only the folder above `scratch` would tell of its removal, and that is not watched.
        suspects.insert(self.scratch.clone());
        let mut is_start_new = false;
        // A folder sorts before all that it holds. So a link that has taken a folder's place is
        // gone before any path could lead through it.
        while let Some(path) = suspects.pop_first() {
            let Some(&stamp) = self.entries.get(&path) else {
                scratch::remove(&path)?;
                continue;
            };
            if !self.is_intact(&path, stamp) {
                self.make_anew(&path, stamp)?;
                is_start_new |= path == self.start;
                let from_here = self.entries.range(path.clone()..).map(|(entry, _)| entry);
                let inside = from_here.skip(1).take_while(|entry| entry.starts_with(&path));
                suspects.extend(inside.cloned());
            } else if stamp.is_folder() {
                for child in fs::read_dir(&path)? {
                    suspects.extend(Some(child?.path()).filter(|child| self.is_foreign(child)));
                }
            }
            changes.watch(&path);
        }
        Ok(is_start_new)
    }

    fn is_foreign(&self, path: &Path) -> bool {
        !self.entries.contains_key(path)
    }

    fn is_intact(&self, path: &Path, stamp: Stamp) -> bool {
        path.symlink_metadata().is_ok_and(|entry| Stamp::of(&entry) == stamp)
            && (stamp.is_folder() || self.template.is_true_copy(&self.scratch.join(COPY), path))
    }

    fn make_anew(&mut self, path: &Path, stamp: Stamp) -> io::Result<()> {
        scratch::remove(path)?;
        if stamp.is_folder() {
            fs::create_dir(path)?;
        } else {
            self.template.write_again(&self.scratch.join(COPY), path)?;
        }
        self.entries.insert(path.into(), Stamp::of(&path.symlink_metadata()?));
        Ok(())
    }
}

impl Drop for JobFolder<'_> {
    fn drop(&mut self) {
        let _ = scratch::remove(&self.scratch);
    }
}
