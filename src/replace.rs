//! Writes a file all at once or not at all, so that a failure never leaves half of one.

use std::{
    fs::{self, Permissions},
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use tempfile::{Builder, NamedTempFile};

use crate::text::shown;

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
            .and_then(|_| draft(&destination.real, folder))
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

/// Writes a temporary file in the folder `drafts`, and moves it to `path`.
pub fn replace(path: &Path, contents: &[u8], drafts: &Path) -> io::Result<()> {
    let mut draft = draft(path, drafts)?;
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path).map(drop)?)
}

/// A temporary file with the permissions of the file that it will replace.
fn draft(path: &Path, folder: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let draft = Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::symlink;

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
