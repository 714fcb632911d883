//! Copies a student's folder, so that their program runs beside its files and changes none of them.

use std::{
    fs::{self, File},
    io,
    os::unix::fs::{MetadataExt, OpenOptionsExt},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::contents::contents;
use crate::cli::marking::system::scratch::trouble;

/// Each job gets a copy of a student's folder, so a larger one could fill the disk.
const MAX_COPY_MIB: u64 = 256;

/// What each job's folder holds at the start.
#[derive(Default)]
pub struct Template {
    original: PathBuf,
    /// Relative to `original`, with each folder before its contents.
    contents: Vec<PathBuf>,
    /// The subfolder in which the program is to run.
    start_in: PathBuf,
}

impl Template {
    /// The error says why the student's folder cannot be copied.
    pub fn copy_of(folder: &Path, start_in: &Path) -> Result<Self, String> {
        let contents = contents(folder)?;
        let files = contents.iter().flat_map(|path| fs::metadata(folder.join(path)));
        if files.map(|file| file.len()).sum::<u64>() > MAX_COPY_MIB << 20 {
            return Err(format!(
                "it holds over {MAX_COPY_MIB} MiB, too much to copy; remove what it does not need"
            ));
        }
        Ok(Self { original: folder.into(), contents, start_in: start_in.into() })
    }

    /// Makes and fills the folder `copy`, and returns where in it the program is to run.
    pub fn write(&self, copy: &Path) -> Result<PathBuf> {
        let write_all = || {
            fs::create_dir(copy)?;
            let mut contents = self.contents.iter();
            contents.try_for_each(|path| copy_entry(&self.original.join(path), &copy.join(path)))
        };
        write_all().with_context(|| trouble("cannot write in"))?;
        Ok(copy.join(&self.start_in))
    }
}

/// A link becomes a copy of its file, so that nothing can be written through it. What cannot be
/// read is left out, since the program could not have read it either.
fn copy_entry(from: &Path, to: &Path) -> io::Result<()> {
    let Ok(metadata) = fs::metadata(from) else { return Ok(()) };
    if metadata.is_dir() {
        fs::create_dir(to)?;
    } else if metadata.is_file()
        && let Ok(mut original) = File::open(from)
    {
        // A tutor may have made the hand-ins read-only, which they were not for the student.
        let mode = metadata.mode() & 0o777 | 0o600;
        io::copy(
            &mut original,
            &mut File::options().write(true).create_new(true).mode(mode).open(to)?,
        )?;
    }
    Ok(())
}
