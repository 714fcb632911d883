//! Copies a hand-in's own files, so that it runs beside them and changes none of them.

use std::{
    fs::{self, File},
    io::{self, Read},
    os::unix::fs::{MetadataExt, OpenOptionsExt},
    path::{Path, PathBuf},
};

use crate::{marking::Result, sandbox};

/// Each job gets a copy of a student's folder, so a larger one could fill the disk.
const MAX_COPY_MIB: u64 = 256;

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
    /// `contents` and `start_in` are relative to `folder`. The error says why they cannot be copied.
    pub fn new(folder: &Path, contents: Vec<PathBuf>, start_in: &Path) -> Result<Self, String> {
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
            fs::create_dir_all(copy.join(&self.start_in))?;
            let mut contents = self.contents.iter();
            contents.try_for_each(|path| copy_entry(&self.original.join(path), &copy.join(path)))
        };
        write_all().map_err(sandbox::Error::CannotWriteScratch)?;
        Ok(copy.join(&self.start_in))
    }
}

/// A link becomes a copy of its file, so that nothing can be written through it. What cannot be
/// read is left out, since the program could not have read it either.
fn copy_entry(from: &Path, to: &Path) -> io::Result<()> {
    let Ok(metadata) = fs::metadata(from) else { return Ok(()) };
    if metadata.is_dir() {
        fs::create_dir_all(to)?;
    } else if metadata.is_file()
        && let Ok(original) = File::open(from)
    {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        // A tutor may have made the hand-ins read-only, which they were not for the student.
        let mode = metadata.mode() & 0o777 | 0o600;
        io::copy(
            // A file that is still growing is copied as far as it had got.
            &mut original.take(metadata.len()),
            &mut File::options().write(true).create_new(true).mode(mode).open(to)?,
        )?;
    }
    Ok(())
}
