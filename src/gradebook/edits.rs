//! The one rule for every file that a person opens: it is replaced only if it is as we wrote it,
//! and not read-only. Otherwise it is kept, and the new one goes beside it.

use std::{fs, path::Path};

use serde::{Deserialize, Serialize};

use crate::{marking::checksum, replace::ensure_writable};

/// How many versions of a file are remembered. A file with an older one is simply kept, as if it
/// had been edited.
const REMEMBERED: usize = 8;

/// Nothing that we write is larger.
const MAX_SIZE: u64 = 256 << 20;

/// The checksums of a file's latest versions. Each is stored before that version is written, so the
/// file is known however a run ends.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Versions(Vec<String>);

impl Versions {
    pub fn add(&mut self, contents: &[u8]) {
        let checksum = checksum(contents);
        self.0.retain(|other| *other != checksum);
        self.0.insert(0, checksum);
        self.0.truncate(REMEMBERED);
    }

    /// Whether `contents` is not the latest version. If none is known, `first` counts as that.
    pub fn are_behind(&self, contents: &[u8], first: &[u8]) -> bool {
        self.0.first().map_or(contents != first, |latest| *latest != checksum(contents))
    }

    /// Whether the file holds one of these versions.
    pub fn is_unedited(&self, path: &Path) -> bool {
        contents(path).is_some_and(|contents| self.0.contains(&checksum(&contents)))
    }

    /// Whether the file is ours to replace or remove: it is unedited, and not read-only.
    pub fn may_replace(&self, path: &Path) -> bool {
        self.is_unedited(path) && ensure_writable(path).is_ok()
    }

    /// The first of [`names`] that is free, already holds `new`, or may be replaced.
    pub fn name_to_write(&self, folder: &Path, name: &str, new: &[u8]) -> String {
        let will_do = |path: &Path| {
            path.symlink_metadata().is_err() || holds(path, new) || self.may_replace(path)
        };
        names(name).find(|name| will_do(&folder.join(name))).expect("some name is free")
    }

    /// Removes those of these files that are ours to remove, up to the first that does not exist.
    pub fn remove(&self, folder: &Path, names: impl Iterator<Item = String>) {
        let paths = names.map(|name| folder.join(name)).take_while(|path| path.exists());
        for path in paths.filter(|path| self.may_replace(path)) {
            let _ = fs::remove_file(path);
        }
    }
}

/// `ada.txt`, and then the names beside it: `ada.new.txt`, `ada.new-2.txt` and so on.
pub fn names(name: &str) -> impl Iterator<Item = String> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..).map(move |number| format!("{stem}.new-{number}.{extension}"));
    [name.to_owned(), format!("{stem}.new.{extension}")].into_iter().chain(numbered)
}

pub fn holds(path: &Path, expected: &[u8]) -> bool {
    contents(path).is_some_and(|found| found == expected)
}

/// What a plain file holds. A link is not followed, since we never write one.
pub fn contents(path: &Path) -> Option<Vec<u8>> {
    let file = path.symlink_metadata().ok()?;
    (file.is_file() && file.len() <= MAX_SIZE).then(|| fs::read(path).ok())?
}
