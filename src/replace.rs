//! Writes a file all at once or not at all, so that a failure never leaves half of one.
//!
//! The new file keeps the owner and the permissions of the old, and a read-only file is refused.

use std::{
    fs::{self, File, Metadata},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

use crate::text::shown;

/// How the name of a draft usually begins.
const DRAFT_PREFIX: &str = ".tmp";

#[derive(Debug, thiserror::Error)]
#[error("cannot write {file}")]
pub struct WriteError {
    file: String,
    source: io::Error,
}

impl WriteError {
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |source| Self { file: shown(path), source }
    }
}

/// A file that the user has named.
pub struct Destination {
    typed: PathBuf,
    /// If the user named a link, its target is replaced and the link is kept.
    real: PathBuf,
}

impl Destination {
    /// Checks that the file can be written, so that a mistake shows before the work is done.
    pub fn check(typed: &Path) -> Result<Self, WriteError> {
        let real = typed.canonicalize().or_else(|_| std::path::absolute(typed));
        let destination = Self { real: real.map_err(WriteError::at(typed))?, typed: typed.into() };
        // Report a missing folder first, as tempfile's error would name its own random file.
        let folder = destination.folder();
        fs::metadata(folder)
            .and_then(|_| Draft::new(&destination.real, b"", folder, DRAFT_PREFIX))
            .map_err(WriteError::at(typed))?;
        Ok(destination)
    }

    pub fn write(self, contents: &[u8]) -> Result<(), WriteError> {
        replace(&self.real, contents, self.folder()).map_err(WriteError::at(&self.typed))
    }

    fn folder(&self) -> &Path {
        self.real.parent().unwrap_or(&self.real)
    }
}

/// Writes a draft in the folder `drafts`, and moves it to `path`.
pub fn replace(path: &Path, contents: &[u8], drafts: &Path) -> io::Result<()> {
    Draft::new(path, contents, drafts, DRAFT_PREFIX)?.put_in_place()
}

/// The new contents of a file, whole and on the disk, under a temporary name. Dropping the draft
/// removes it.
pub struct Draft<'a> {
    file: NamedTempFile,
    target: &'a Path,
}

impl<'a> Draft<'a> {
    /// The draft is made in `folder`, and its name begins with `prefix`.
    pub fn new(target: &'a Path, contents: &[u8], folder: &Path, prefix: &str) -> io::Result<Self> {
        let old = fs::metadata(target).ok();
        if old.is_some() {
            ensure_writable(target)?;
        }
        let mut builder = Builder::new();
        // A temporary file is private, but a new file should get what the user's umask allows.
        #[cfg(unix)]
        if old.is_none() {
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let mut file = builder.prefix(prefix).tempfile_in(folder)?;
        file.write_all(contents)?;
        if let Some(old) = &old {
            copy_owner_and_permissions(old, file.as_file())?;
        }
        file.as_file().sync_all()?;
        Ok(Self { file, target })
    }

    pub fn put_in_place(self) -> io::Result<()> {
        Ok(self.file.persist(self.target).map(drop)?)
    }
}

/// Fails unless `path` is a regular file that the user may write. A rename alone would replace a
/// read-only file too, since it needs only the folder's permission.
pub fn ensure_writable(path: &Path) -> io::Result<()> {
    let file = fs::metadata(path)?;
    if !file.is_file() {
        Err(io::Error::other("it is not a regular file"))
    } else if file.permissions().readonly() {
        // The system would let root write even this.
        Err(io::Error::other("it is read-only"))
    } else {
        File::options().append(true).open(path).map(drop)
    }
}

fn copy_owner_and_permissions(old: &Metadata, new: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        // Only root may set the owner, but any member of the old group may set the group.
        let _ = fchown(new, None, Some(old.gid()));
        let _ = fchown(new, Some(old.uid()), None);
    }
    new.set_permissions(old.permissions())
}

#[cfg(all(test, unix))]
mod tests {
    use std::{
        fs::Permissions,
        os::unix::fs::{PermissionsExt, symlink},
    };

    use super::*;

    /// A folder with a private `file`, and a `link` to it, after writing to one of them.
    fn after_writing(name: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        symlink("file", folder.path().join("link")).unwrap();
        Destination::check(&folder.path().join(name)).unwrap().write(b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        folder
    }

    #[test]
    fn a_link_is_written_through_and_stays_a_link() {
        assert!(after_writing("link").path().join("link").is_symlink());
    }

    #[test]
    fn a_file_keeps_its_permissions() {
        let metadata = fs::metadata(after_writing("file").path().join("file")).unwrap();
        assert_eq!(metadata.permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn only_a_regular_file_is_replaced() {
        assert!(Destination::check(tempfile::tempdir().unwrap().path()).is_err());
    }
}
