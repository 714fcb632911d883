//! Lists what a student's folder holds.

use std::{
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::unusable::Unusable;

/// A folder with more entries than this was named by mistake, and would take long to search.
const MAX_ENTRIES: usize = 100_000;

/// A file that CMake or Python's `venv` writes, and the folders that it makes beside that file.
const MADE_BY_TOOLS: [(&str, &[&str]); 2] = [
    ("CMakeCache.txt", &["CMakeFiles", "_deps"]),
    ("pyvenv.cfg", &["bin", "include", "lib", "lib64", "share", "Include", "Lib", "Scripts"]),
];

/// Everything in `folder` at any depth, relative to it, with each folder before its contents.
///
/// Hidden folders, the `__MACOSX` of a zip file and the folders that tools make are left out, as is
/// what a folder holds if it cannot be read. Links to folders are not entered, since they may loop.
pub fn contents(folder: &Path) -> Result<Vec<PathBuf>, Unusable> {
    contents_up_to(MAX_ENTRIES, folder)
}

fn contents_up_to(most: usize, folder: &Path) -> Result<Vec<PathBuf>, Unusable> {
    fs::read_dir(folder).map_err(Unusable::UnreadableFolder)?;
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    let entries = entries.filter_entry(|entry| !is_left_out(entry)).flatten().take(most + 1);
    let mut found = Vec::from_iter(entries.map(|entry| entry.relative_path().to_owned()));
    if found.len() > most {
        return Err(Unusable::TooManyFiles(most));
    }
    found.sort();
    Ok(found)
}

fn is_left_out(entry: &DirEntry) -> bool {
    let is_a_tools = || {
        MADE_BY_TOOLS.iter().any(|(sign, folders)| {
            folders.iter().any(|name| entry.file_name() == *name)
                && entry.path().with_file_name(sign).exists()
        })
    };
    entry.file_type().is_dir()
        && (entry.is_hidden() || entry.file_name() == "__MACOSX" || is_a_tools())
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_bytes().starts_with(b"."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_with_too_many_entries_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("a/b/c")).unwrap();
        assert_eq!(contents_up_to(3, folder.path()).unwrap().len(), 3);
        let error = contents_up_to(2, folder.path()).unwrap_err().to_string();
        assert_eq!(error, "it holds over 2 files; name the one to mark");
    }
}
