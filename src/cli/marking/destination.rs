//! Writes a file all at once or not at all, so that a failure never leaves half of one.

use std::{
    fs::{self, Permissions},
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::cli::input::file_name;

pub struct Destination {
    /// The real path. If the user named a link, its target is replaced and the link is kept.
    path: PathBuf,
    /// How an error begins: "cannot write course.tsv".
    failure: String,
}

impl Destination {
    /// Checks that the file can be written, so that a mistake shows before the work is done.
    pub fn check(typed: &Path) -> Result<Self> {
        let failure = format!("cannot write {}", file_name(typed));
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

    #[test]
    fn a_link_stays_a_link_and_its_file_keeps_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
        symlink("file", &link).unwrap();

        Destination::check(&link).unwrap().write(b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        assert!(Destination::check(folder.path()).is_err());
    }
}
