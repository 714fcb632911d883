//! Copies a student's folder, so that their program runs beside its files and changes none of them.

use std::{
    collections::BTreeSet,
    ffi::OsStr,
    fs::{self, File},
    io,
    os::unix::{
        ffi::OsStrExt,
        fs::{MetadataExt, OpenOptionsExt},
    },
    path::{Path, PathBuf},
};

use super::{compiler::Recipe, contents::contents};
use crate::marking::{Error, Result};

/// Each job gets a copy of a student's folder, so a larger one could fill the disk.
const MAX_COPY_MIB: u64 = 256;

/// What each job's folder holds at the start.
pub struct Template {
    original: PathBuf,
    /// Relative to `original`.
    contents: Vec<PathBuf>,
    /// The subfolder in which the program is to run.
    start_in: PathBuf,
}

impl Template {
    /// The error says why the student's folder cannot be copied.
    pub fn copy_of(folder: &Path, start_in: &Path) -> Result<Self, String> {
        Self::new(folder, contents(folder)?, start_in)
    }

    /// Only the files that the sources name. The folder that a lone source lies in may hold
    /// anything, so it is not copied whole.
    pub fn for_sources(recipe: &Recipe) -> Result<Self, String> {
        Self::new(&recipe.source.with_file_name("."), data_files(recipe), "".as_ref())
    }

    fn new(folder: &Path, contents: Vec<PathBuf>, start_in: &Path) -> Result<Self, String> {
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
        write_all().map_err(Error::CannotWriteScratch)?;
        Ok(copy.join(&self.start_in))
    }
}

/// The files in or below the sources' folder whose paths they have in double quotes, relative to
/// that folder. Headers and sources are left out, as only the compiler opens those.
pub fn data_files(recipe: &Recipe) -> Vec<PathBuf> {
    BTreeSet::from_iter(recipe.sources().flat_map(files_named_in)).into_iter().collect()
}

fn files_named_in(source: &Path) -> Vec<PathBuf> {
    let text = fs::read(source).unwrap_or_default();
    let is_data = |path: &&Path| {
        let stays_inside = path.is_relative() && path.iter().all(|part| part != "..");
        let is_code = path.extension().is_some_and(|kind| kind == "h" || kind == "c");
        stays_inside && !is_code && source.with_file_name(path).is_file()
    };
    let pieces = text.split(|&byte| byte == b'"').map(|piece| Path::new(OsStr::from_bytes(piece)));
    pieces.filter(is_data).map(|path| path.strip_prefix(".").unwrap_or(path).into()).collect()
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
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        // A tutor may have made the hand-ins read-only, which they were not for the student.
        let mode = metadata.mode() & 0o777 | 0o600;
        io::copy(
            &mut original,
            &mut File::options().write(true).create_new(true).mode(mode).open(to)?,
        )?;
    }
    Ok(())
}
