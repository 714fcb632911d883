//! The one rule for every file that a person opens: it is replaced only if it is as we wrote it.
//! Otherwise it is kept, and the new one goes beside it.

use std::{fs, path::Path};

use serde::{Deserialize, Serialize};

use crate::marking::checksum;

/// To forget a version does no harm: a file that still has it is kept, as if it had been edited.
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

    /// What the file holds, if that is one of these versions.
    pub fn unedited(&self, path: &Path) -> Option<Vec<u8>> {
        contents(path).filter(|contents| self.0.contains(&checksum(contents)))
    }

    /// The first of [`names`] that is free or unedited.
    pub fn name_to_write(&self, folder: &Path, name: &str) -> String {
        let is_ours =
            |path: &Path| path.symlink_metadata().is_err() || self.unedited(path).is_some();
        names(name).find(|name| is_ours(&folder.join(name))).expect("some name is free")
    }

    /// Removes those of these files that are unedited, up to the first that does not exist.
    pub fn remove(&self, folder: &Path, names: impl Iterator<Item = String>) {
        let paths = names.map(|name| folder.join(name)).take_while(|path| path.exists());
        for path in paths.filter(|path| self.unedited(path).is_some()) {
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

/// What a plain file holds. We write no link, so a link has nothing of ours.
pub fn contents(path: &Path) -> Option<Vec<u8>> {
    let file = path.symlink_metadata().ok()?;
    (file.is_file() && file.len() <= MAX_SIZE).then(|| fs::read(path).ok())?
}
