//! The file of a game, which is saved whole or not at all.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::{cli::input::cannot_read, text::shown};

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
        // Opening it to write makes a new file with the usual permissions, and fails for a
        // read-only one, which a rename alone would replace.
        let old = OpenOptions::new().append(true).create(true).open(&self.path)?.metadata()?;
        // A link stays a link, and the file that it leads to is replaced.
        let target = fs::canonicalize(&self.path)?;
        let mut new =
            NamedTempFile::with_prefix_in(".scrabble-", target.parent().unwrap_or(&target))?;
        new.write_all(bytes)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};

            // Only root may give a file away, but any member of its group may keep that.
            let _ = fchown(&new, None, Some(old.gid()));
            let _ = fchown(&new, Some(old.uid()), None);
        }
        new.as_file().set_permissions(old.permissions())?;
        new.as_file().sync_all()?;
        // This comes after the slow steps, so that it holds when the rename happens.
        ensure!(read(&target)? == self.bytes, ChangedMeanwhile);
        new.persist(&target).map_err(|failure| failure.error)?;
        Ok(())
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
