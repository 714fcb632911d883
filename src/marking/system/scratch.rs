//! The temporary folder in which a hand-in is built and run, so that it changes nobody's files.
//!
//! Every error here is the fault of this machine, and must never become a student's mark.

use std::io::Write;

use tempfile::TempDir;

use crate::marking::{Error, Result};

/// A temporary folder with less room than this is taken to be full.
const ROOM_NEEDED: usize = 1 << 20;

/// A new temporary folder, which is removed when it is dropped.
pub fn folder() -> Result<TempDir> {
    tempfile::tempdir().map_err(Error::CannotWriteScratch)
}

/// Fails if the temporary folder is full. Only a real write also notices a quota.
pub fn ensure_room() -> Result<()> {
    let written = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![1; ROOM_NEEDED]));
    written.map_err(Error::CannotWriteScratch)
}
