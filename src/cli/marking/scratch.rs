//! The temporary folder in which a hand-in is built and run, so that it changes nobody's files.
//!
//! Every error here is the fault of this machine, and must never become a student's mark.

use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    os::unix::fs::{MetadataExt, OpenOptionsExt},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::hand_in::{self, shown};

/// A temporary folder with less room than this is taken to be full.
const ROOM_NEEDED: usize = 1 << 20;

/// Each job gets a copy of a student's folder, so a larger one could fill the disk.
const MAX_COPY_MIB: u64 = 256;

/// A new temporary folder, which is removed when it is dropped.
pub fn folder() -> Result<TempDir> {
    tempfile::tempdir().with_context(|| trouble("cannot write in"))
}

/// The message for a temporary folder that cannot be used. `failure` ends in a preposition.
pub fn trouble(failure: &str) -> String {
    format!(
        "{failure} the temporary folder {} (set $TMPDIR to use another)",
        shown(&env::temp_dir())
    )
}

/// Fails if the temporary folder is full. Only a real write also notices a quota.
pub fn ensure_room() -> Result<()> {
    let written = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![1; ROOM_NEEDED]));
    written.with_context(|| trouble("cannot write in"))
}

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
        let contents = hand_in::contents(folder)?;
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
