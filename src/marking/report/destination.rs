//! Writes a file all at once or not at all, so that a failure never leaves half of one.

use std::{
    fs::{self, Permissions},
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::marking::system::paths::shown;

pub struct Destination {
    /// The real path. If the user named a link, its target is replaced and the link is kept.
    path: PathBuf,
    /// How an error begins: "cannot write course.tsv".
    failure: String,
}

impl Destination {
    /// Checks that the file can be written, so that a mistake shows before the work is done.
    pub fn check(typed: &Path) -> Result<Self> {
        let failure = format!("cannot write {}", shown(typed));
        let path = typed
            .canonicalize()
            .or_else(|_| std::path::absolute(typed))
            .context(failure.clone())?;
        let destination = Self { path, failure };
        destination.draft().context(destination.failure.clone())?;
        Ok(destination)
    }

    pub fn write(self, contents: &[u8]) -> Result<()> {
        let replace = || -> io::Result<()> {
            let mut draft = self.draft()?;
            draft.write_all(contents)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&self.path).map(drop)?)
        };
        replace().context(self.failure.clone())
    }

    /// A temporary file beside the destination, with the permissions of the file it will replace.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let old = fs::metadata(&self.path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        let folder = self.path.parent().unwrap_or(&self.path);
        // Report a missing folder here, as tempfile's error would name its own random file.
        fs::metadata(folder)?;
        let draft = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft)
    }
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
