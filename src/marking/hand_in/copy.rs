//! Copies a student's files into our temporary folder.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    os::unix::fs::{MetadataExt, OpenOptionsExt, symlink},
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

/// Every hand-in is copied, once for each job, so larger ones could fill the disk.
pub const MAX_COPY_MIB: u64 = 256;

/// Copies a file, or a folder with all that it holds, and takes its size off `room`. A link inside
/// a folder stays a link.
pub fn tree(from: &Path, to: &Path, room: &mut u64) -> io::Result<()> {
    for found in WalkDir::new(from.canonicalize()?) {
        let found = found?;
        let copy = PathBuf::from_iter(to.iter().chain(found.relative_path()));
        // A folder and a file inside it may both have been named.
        if !found.file_type().is_dir() && copy.symlink_metadata().is_ok() {
            continue;
        }
        if found.file_type().is_file() {
            *room = room.checked_sub(found.metadata()?.len()).ok_or(ErrorKind::FileTooLarge)?;
        }
        entry(found.path(), &copy)?;
    }
    Ok(())
}

/// Copies a file, a link, or a folder without what it holds. A device or a pipe is left out.
pub fn entry(from: &Path, to: &Path) -> io::Result<()> {
    let metadata = from.symlink_metadata()?;
    fs::create_dir_all(if metadata.is_dir() { to } else { to.parent().unwrap_or(to) })?;
    if metadata.is_symlink() {
        symlink(fs::read_link(from)?, to)?;
    } else if metadata.is_file() {
        // A tutor may have made the hand-ins read-only, which they were not for the student.
        let mode = metadata.mode() & 0o777 | 0o600;
        // A file that is still growing is copied as far as it had got.
        let mut original = File::open(from)?.take(metadata.len());
        let mut copy = File::options().write(true).create_new(true).mode(mode).open(to)?;
        io::copy(&mut original, &mut copy)?;
    }
    Ok(())
}
