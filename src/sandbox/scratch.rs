//! The temporary folder in which a hand-in is built and run, so that it changes nobody's files.
//!
//! Every error here is the fault of this machine, and must never become a student's mark.

use std::{
    fs::{self, Permissions},
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use super::{Error, Result};

/// A temporary folder with less room than this is taken to be full.
const ROOM_NEEDED: usize = 1 << 20;

/// A new temporary folder, which is removed when it is dropped.
pub fn folder() -> Result<TempDir> {
    // Other users of this machine must not read the students' work in it.
    let mut builder = tempfile::Builder::new();
    builder.permissions(Permissions::from_mode(0o700)).tempdir().map_err(Error::CannotWriteScratch)
}

/// Makes the folder that a job's programs have as `$HOME` and `$TMPDIR`.
pub fn make_home(scratch: &Path) -> io::Result<PathBuf> {
    let home = scratch.join("home");
    fs::create_dir_all(&home)?;
    Ok(home)
}

/// Removes whatever is at `path`, if anything is. A link is never followed.
pub fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(entry) if entry.is_dir() => remove_folder(path),
        Ok(_) => fs::remove_file(path),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
    }
}

/// `fs::remove_dir_all` would run out of stack or of open files in folders that a program has
/// nested thousands deep, so this lifts them out level by level.
fn remove_folder(folder: &Path) -> io::Result<()> {
    // An unconfined program can make a folder read-only, or unreadable.
    let unlock = |folder: &Path| fs::set_permissions(folder, Permissions::from_mode(0o700));
    unlock(folder)?;
    let mut unemptied = vec![folder.to_owned()];
    while let Some(next) = unemptied.pop() {
        for entry in fs::read_dir(&next)?.collect::<io::Result<Vec<_>>>()? {
            if entry.file_type()?.is_dir() {
                let lifted = tempfile::tempdir_in(folder)?.keep();
                unlock(&entry.path())?;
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
    fs::remove_dir(folder)
}

/// Fails if the temporary folder is full. Only a real write also notices a quota.
pub fn ensure_room() -> Result<()> {
    let written = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![1; ROOM_NEEDED]));
    written.map_err(Error::CannotWriteScratch)
}
