//! Copies a hand-in's own files, so that it runs beside them and changes none of them.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use rustix::fs::{Access, access};

use super::{
    copy::{self, MAX_COPY_MIB},
    unusable::Unusable,
};

/// Where a hand-in is copied to, in the folder of a job or of the compiler.
pub const COPY: &str = "hand-in";

/// What each job's folder holds at the start of every case.
pub struct Template {
    original: PathBuf,
    /// Relative to `original`.
    contents: Vec<PathBuf>,
    /// The subfolder in which the program is to run.
    start_in: PathBuf,
}

impl Template {
    /// `contents` and `start_in` are relative to `folder`.
    pub fn new(folder: &Path, contents: Vec<PathBuf>, start_in: &Path) -> Result<Self, Unusable> {
        let files = contents.iter().flat_map(|path| fs::metadata(folder.join(path)));
        if files.map(|file| file.len()).sum::<u64>() > MAX_COPY_MIB << 20 {
            return Err(Unusable::TooLarge);
        }
        Ok(Self { original: folder.into(), contents, start_in: start_in.into() })
    }

    /// The files and folders that are copied.
    pub fn originals(&self) -> impl Iterator<Item = PathBuf> {
        self.contents.iter().map(|path| self.original.join(path))
    }

    /// Makes and fills `folder`, and returns where in it the program is to run.
    pub fn write(&self, folder: &Path) -> io::Result<PathBuf> {
        let start = folder.join(&self.start_in);
        fs::create_dir_all(&start)?;
        self.contents.iter().try_for_each(|path| self.write_entry(folder, path))?;
        Ok(start)
    }

    /// Writes `file` again, which [`Self::write`] once made in `folder`.
    pub fn write_again(&self, folder: &Path, file: &Path) -> io::Result<()> {
        self.write_entry(folder, file.strip_prefix(folder).map_err(io::Error::other)?)
    }

    /// Whether `file`, which [`Self::write`] made in `folder`, still has the bytes of its original.
    pub fn is_true_copy(&self, folder: &Path, file: &Path) -> bool {
        let original = file.strip_prefix(folder).map(|path| self.original.join(path));
        original.is_ok_and(|original| have_same_bytes(&original, file).unwrap_or(false))
    }

    fn write_entry(&self, folder: &Path, path: &Path) -> io::Result<()> {
        // A link becomes a copy of its file, so that nothing can be written through it.
        let Ok(real) = self.original.join(path).canonicalize() else { return Ok(()) };
        // What we cannot read is left out, since the program could not have read it either.
        if real.is_dir() || real.is_file() && access(&real, Access::READ_OK).is_ok() {
            copy::entry(&real, &folder.join(path))?;
        }
        Ok(())
    }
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
