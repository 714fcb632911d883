//! The temporary folder in which a hand-in is built and run, so that it changes nobody's files.
//!
//! Every error here is the fault of this machine, and must never become a student's mark.

use std::{
    cell::Cell,
    fs::{self, Permissions},
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::process::caps;
use crate::sandbox::{Error, Result};

/// A temporary folder with less room than this is taken to be full.
const ROOM_NEEDED: usize = 1 << 20;

/// How often a scratch folder is measured.
const GAUGE_INTERVAL: Duration = Duration::from_millis(100);

/// Even an empty file counts as this many bytes, so that their number is capped too.
const SMALLEST_FILE: u64 = 4096;

/// A new temporary folder, which is removed when it is dropped.
pub fn folder() -> Result<TempDir> {
    // Other users of this machine must not read the students' work in it.
    let mut builder = tempfile::Builder::new();
    builder.permissions(Permissions::from_mode(0o700)).tempdir().map_err(Error::CannotWriteScratch)
}

/// Makes the folder that a job's programs have as `$HOME` and `$TMPDIR`.
pub fn make_home(scratch: &Path) -> Result<PathBuf> {
    let home = scratch.join("home");
    fs::create_dir_all(&home).map_err(Error::CannotWriteScratch)?;
    Ok(home)
}

/// Removes all that `folder` holds. `fs::remove_dir_all` would run out of stack or of open files
/// in folders that a program has nested thousands deep, so this lifts them out level by level.
pub fn empty(folder: &Path) -> io::Result<()> {
    let mut unemptied = vec![folder.to_owned()];
    while let Some(next) = unemptied.pop() {
        for entry in fs::read_dir(&next)?.collect::<io::Result<Vec<_>>>()? {
            if entry.file_type()?.is_dir() {
                let lifted = tempfile::tempdir_in(folder)?.keep();
                fs::rename(entry.path(), &lifted)?;
                unemptied.push(lifted);
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        if next != folder {
            fs::remove_dir(next)?;
        }
    }
    Ok(())
}

/// Fails if the temporary folder is full. Only a real write also notices a quota.
pub fn ensure_room() -> Result<()> {
    let written = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![1; ROOM_NEEDED]));
    written.map_err(Error::CannotWriteScratch)
}

/// Measures one job's scratch folder from time to time, as its cases fill it.
pub struct Gauge {
    folder: PathBuf,
    next_due: Cell<Instant>,
}

impl Gauge {
    pub fn of(folder: PathBuf) -> Self {
        Self { folder, next_due: Cell::new(Instant::now() + GAUGE_INTERVAL) }
    }

    /// Whether the folder holds too much. Between two measurements it is taken not to.
    pub fn is_over_cap(&self) -> bool {
        let start = Instant::now();
        if start < self.next_due.get() {
            return false;
        }
        let entries = WalkDir::new(&self.folder).into_iter().flatten();
        let sizes = entries.flat_map(|entry| entry.metadata()).map(|file| file.len());
        if sizes.map(|size| size.max(SMALLEST_FILE)).sum::<u64>() > caps::SCRATCH_MIB << 20 {
            return true;
        }
        // A folder of many files is measured less often, so that this takes a tenth of the time.
        self.next_due.set(start + GAUGE_INTERVAL.max(10 * start.elapsed()));
        false
    }
}
