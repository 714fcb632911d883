//! Copies a hand-in's own files, so that it runs beside them and changes none of them.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::{
    copy::{self, MAX_COPY_MIB},
    unusable::Unusable,
};

/// Where a hand-in is copied to, in the folder of a job or of the compiler.
pub const COPY: &str = "hand-in";

/// What each job's folder holds at the start.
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

    /// Makes and fills `folder`, and returns where in it the program is to run.
    pub fn write(&self, folder: &Path) -> io::Result<PathBuf> {
        let start = folder.join(&self.start_in);
        fs::create_dir_all(&start)?;
        for path in &self.contents {
            // A link becomes a copy of its file, so that nothing can be written through it.
            let Ok(real) = self.original.join(path).canonicalize() else { continue };
            // What we cannot read is left out, since the program could not have read it either.
            if real.is_dir() || real.is_file() && File::open(&real).is_ok() {
                copy::entry(&real, &folder.join(path))?;
            }
        }
        Ok(start)
    }
}
