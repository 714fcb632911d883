//! Replaces a file all at once, or not at all.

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
    /// With links followed, so that they stay links.
    path: PathBuf,
    fault: String,
}

impl Destination {
    /// Fails now if the file could not be written, and not after the work is done.
    pub fn check(typed: &Path) -> Result<Self> {
        let fault = format!("cannot write {}", file_name(typed));
        let path =
            typed.canonicalize().or_else(|_| std::path::absolute(typed)).context(fault.clone())?;
        let destination = Self { path, fault };
        destination.draft().context(destination.fault.clone())?;
        Ok(destination)
    }

    pub fn write(self, contents: &[u8]) -> Result<()> {
        let replace = || -> io::Result<()> {
            let mut draft = self.draft()?;
            draft.write_all(contents)?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(&self.path).map(drop)?)
        };
        replace().context(self.fault.clone())
    }

    /// A file beside the destination, which goes away unless it is put in its place.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let old = fs::metadata(&self.path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("it is not a regular file"));
        }
        let folder = self.path.parent().unwrap_or(&self.path);
        // tempfile's error for a missing folder names a file that the user has never heard of.
        fs::metadata(folder)?;
        let draft = tempfile::Builder::new()
            .permissions(Permissions::from_mode(0o666))
            .tempfile_in(folder)?;
        old.into_iter().try_for_each(|old| draft.as_file().set_permissions(old.permissions()))?;
        Ok(draft)
    }
}
