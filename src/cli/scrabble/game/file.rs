//! The file of a game, which is saved whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::{cli::input::cannot_read, replace::Draft, text::shown};

/// A game is refused at far less than this, so no more is read.
const MOST_BYTES: u64 = 2 << 20;

pub struct SavedGame {
    path: PathBuf,
    /// What messages call it.
    pub name: String,
    /// What it held when it was last read or saved.
    bytes: Vec<u8>,
}

/// The error of a save that would have overwritten what another program wrote.
#[derive(Debug, thiserror::Error)]
#[error("another program has changed it")]
pub struct ChangedMeanwhile;

impl SavedGame {
    /// A file that is not there counts as an empty one, and is made by the first save.
    pub fn open(path: &Path) -> Result<Self> {
        let name = shown(path);
        let is_special = path == Path::new("-") || path.exists() && !path.is_file();
        ensure!(!is_special, "cannot keep a game in {name}: it is not an ordinary file");
        let bytes = match read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| cannot_read(&name))?,
        };
        Ok(Self { path: path.to_owned(), name, bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Reads the file again, and returns whether another program has changed it.
    pub fn reload(&mut self) -> Result<bool> {
        let now = read(&self.path).with_context(|| cannot_read(&self.name))?;
        Ok(std::mem::replace(&mut self.bytes, now) != self.bytes)
    }

    pub fn save(&mut self, bytes: &[u8]) -> Result<()> {
        self.replace_with(bytes).with_context(|| format!("cannot save {}", self.name))?;
        self.bytes = bytes.to_vec();
        Ok(())
    }

    /// Writes a new file beside the old one and renames it, so that a kill leaves one or the other.
    fn replace_with(&self, bytes: &[u8]) -> Result<()> {
        // The file is made if it is new, so that a link to it can be followed. The link stays.
        File::options().append(true).create(true).open(&self.path)?;
        let target = fs::canonicalize(&self.path)?;
        let draft = Draft::new(&target, bytes, target.parent().unwrap_or(&target), ".scrabble-")?;
        // Writing the draft is slow, so the check for an outside edit comes after it. The lock
        // keeps another game from saving between that check and the rename.
        let _lock = lock(&target)?;
        ensure!(read(&target)? == self.bytes, ChangedMeanwhile);
        Ok(draft.put_in_place()?)
    }
}

/// Waits for any other game that is saving to `path`, and keeps others out until it is dropped.
#[cfg(unix)]
fn lock(path: &Path) -> Result<File> {
    use std::os::unix::fs::MetadataExt;

    let file = File::options().append(true).open(path)?;
    file.lock()?;
    // A save that ended during the wait has put a new file in place, which this lock does not guard.
    ensure!(file.metadata()?.ino() == fs::metadata(path)?.ino(), ChangedMeanwhile);
    Ok(file)
}

/// Windows can neither read nor replace a file that is locked, so one beside it is locked instead.
#[cfg(not(unix))]
fn lock(path: &Path) -> Result<File> {
    let beside = path.with_file_name(".scrabble-lock");
    let file = File::options().write(true).create(true).truncate(false).open(beside)?;
    file.lock()?;
    Ok(file)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
