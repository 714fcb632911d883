//! Copies a hand-in's own files, so that it runs beside them and changes none of them.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use rustix::fs::{Access, access};
use tempfile::TempDir;

use super::{
    copy::{self, MAX_COPY_MIB},
    unusable::{Setback, Unusable},
};
use crate::{
    marking::Error,
    sandbox::{self, scratch},
};

/// Where a hand-in is copied to, in the folder of a job or of the compiler.
pub const COPY: &str = "hand-in";

/// What each job's folder holds at the start of every case.
pub struct Template {
    original: PathBuf,
    /// The copy from which all others are made, as the original may change during the marking.
    snapshot: TempDir,
    /// Relative to `original`, and to `snapshot`.
    contents: Vec<PathBuf>,
    /// The subfolder in which the program is to run.
    start_in: PathBuf,
}

impl Template {
    /// `contents` and `start_in` are relative to `folder`.
    pub fn new(folder: &Path, contents: Vec<PathBuf>, start_in: &Path) -> Result<Self, Setback> {
        let files = contents.iter().flat_map(|path| fs::metadata(folder.join(path)));
        if files.map(|file| file.len()).sum::<u64>() > MAX_COPY_MIB << 20 {
            return Err(Unusable::TooLarge.into());
        }
        let snapshot = scratch::folder().map_err(Error::from)?;
        for path in &contents {
            copy_entry(folder, snapshot.path(), path)
                .map_err(|error| Error::from(sandbox::Error::CannotWriteScratch(error)))?;
        }
        Ok(Self { original: folder.into(), snapshot, contents, start_in: start_in.into() })
    }

    /// The files and folders that are copied.
    pub fn originals(&self) -> impl Iterator<Item = PathBuf> {
        self.contents.iter().map(|path| self.original.join(path))
    }

    /// Makes and fills `folder`, and returns where in it the program is to run.
    pub fn write(&self, folder: &Path) -> io::Result<PathBuf> {
        let start = folder.join(&self.start_in);
        fs::create_dir_all(&start)?;
        self.contents.iter().try_for_each(|path| copy_entry(self.snapshot.path(), folder, path))?;
        Ok(start)
    }

    /// Writes `file` again, which [`Self::write`] once made in `folder`.
    pub fn write_again(&self, folder: &Path, file: &Path) -> io::Result<()> {
        let path = file.strip_prefix(folder).map_err(io::Error::other)?;
        copy_entry(self.snapshot.path(), folder, path)
    }

    /// Whether `file`, which [`Self::write`] made in `folder`, still has the bytes that it had
    /// then.
    pub fn is_true_copy(&self, folder: &Path, file: &Path) -> bool {
        let kept = file.strip_prefix(folder).map(|path| self.snapshot.path().join(path));
        kept.is_ok_and(|kept| have_same_bytes(&kept, file).unwrap_or(false))
    }
}

/// Copies what is at `path` in one folder to the same place in another.
fn copy_entry(from: &Path, to: &Path, path: &Path) -> io::Result<()> {
    // A link becomes a copy of its file, so that nothing can be written through it.
    let Ok(real) = from.join(path).canonicalize() else { return Ok(()) };
    // What we cannot read is left out, since the program could not have read it either.
    if real.is_dir() || real.is_file() && access(&real, Access::READ_OK).is_ok() {
        copy::entry(&real, &to.join(path))?;
    }
    Ok(())
}

fn have_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let (mut one, mut other) =
        (BufReader::new(File::open(one)?), BufReader::new(File::open(other)?));
    loop {
        let (these, those) = (one.fill_buf()?, other.fill_buf()?);
        let length = these.len().min(those.len());
        if length == 0 || these[..length] != those[..length] {
            return Ok(these == those);
        }
        one.consume(length);
        other.consume(length);
    }
}
