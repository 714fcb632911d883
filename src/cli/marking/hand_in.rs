//! Chooses the file to mark in a student's folder.

use std::{
    collections::BTreeMap,
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::{
    program::{Language, is_program},
    wrong_format,
};
use crate::text::printable;

/// A folder with more entries than this was named by mistake, and would take long to search.
const MAX_ENTRIES: usize = 100_000;

/// How many files a message names.
const NAMED_FILES: usize = 5;

/// Everything in `folder` at any depth, relative to it, with each folder before its contents.
///
/// Hidden folders and the `__MACOSX` of a zip file are left out. Links to folders are not entered,
/// since they may form a loop.
pub fn contents(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let (mut found, mut unread) = (Vec::new(), vec![PathBuf::new()]);
    while let Some(inner) = unread.pop() {
        let entries = fs::read_dir(folder.join(&inner))
            .map_err(|error| format!("cannot read ./{}: {error}", shown(&inner)))?;
        for entry in entries.flatten() {
            let path = inner.join(entry.file_name());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                if is_hidden(&path) || path.ends_with("__MACOSX") {
                    continue;
                }
                unread.push(path.clone());
            }
            found.push(path);
            if found.len() > MAX_ENTRIES {
                return Err(format!("it holds over {MAX_ENTRIES} files; name the one to mark"));
            }
        }
    }
    found.sort();
    Ok(found)
}

/// The file to mark, relative to `folder`, or why none can be chosen.
pub fn choose(folder: &Path, assignment: &str) -> Result<PathBuf, String> {
    let mut files = contents(folder)?;
    files.retain(|file| !is_hidden(file) && folder.join(file).is_file());
    let mut by_depth = BTreeMap::<_, Vec<&Path>>::new();
    for file in &files {
        by_depth.entry(file.components().count()).or_default().push(file);
    }
    let is_source = |file: &Path| Language::of(file).is_some();
    let is_named = |name: Option<&std::ffi::OsStr>| {
        name.is_some_and(|name| name.eq_ignore_ascii_case(assignment))
    };

    for level in by_depth.values() {
        if let Some(file) = only(level, |file| is_source(file) && is_named(file.file_stem()))? {
            return Ok(file);
        }
    }
    // `yumYum.zip` is the student's work, so a source that lies beside it must not be marked.
    refuse_wrong_format(files.iter().filter(|file| is_named(file.file_prefix())))?;
    for level in by_depth.values() {
        if let Some(file) = only(level, is_source)? {
            return Ok(file);
        }
        if let Some(file) = only(level, |file| is_program(&folder.join(file)))? {
            return Ok(file);
        }
    }
    refuse_wrong_format(files.iter())?;
    let mut error = "there is no player in it: no .c file, .py file or executable".to_owned();
    if !files.is_empty() {
        error += &format!("; it holds {}", list(&files));
    }
    Err(error)
}

/// The file that meets `test`, if there is one. Several are an error.
fn only(files: &[&Path], test: impl Fn(&Path) -> bool) -> Result<Option<PathBuf>, String> {
    let matching: Vec<&Path> = files.iter().copied().filter(|file| test(file)).collect();
    match matching[..] {
        [] => Ok(None),
        [file] => Ok(Some(file.into())),
        _ => Err(format!("there are several players in it: {}; keep only one", list(&matching))),
    }
}

fn refuse_wrong_format<'a>(files: impl Iterator<Item = &'a PathBuf>) -> Result<(), String> {
    for file in files {
        if let Some(problem) = wrong_format::by_name(file) {
            return Err(format!("{} {problem}", shown(file)));
        }
    }
    Ok(())
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_bytes().starts_with(b"."))
}

fn list(files: &[impl AsRef<Path>]) -> String {
    let names: Vec<_> = files.iter().take(NAMED_FILES).map(|file| shown(file.as_ref())).collect();
    match files.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    printable(path.as_os_str().as_bytes())
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    /// The choice among these files, or the error. A name that ends in `*` is an executable script.
    fn choice(files: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        symlink(".", folder.path().join("loop")).unwrap();
        for file in files.split_whitespace() {
            let path = folder.path().join(file.trim_end_matches('*'));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, if file.ends_with('*') { "#!/bin/sh\n" } else { "text" }).unwrap();
            // Every file is executable, as on a USB stick.
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        choose(folder.path(), "yumYum").map_or_else(|error| error, |file| shown(&file))
    }

    #[test]
    fn the_assignments_file_wins_at_any_depth_and_in_any_case() {
        for (files, chosen) in [
            ("yumYum.c yumYum_old.c yumYum.zip run*", "yumYum.c"),
            ("YUMYUM.C notes.c", "YUMYUM.C"),
            ("yumyum.PY helper.py", "yumyum.PY"),
            ("reference_implementation.py src/yumYum.c", "src/yumYum.c"),
            ("a/old/yumYum.c b/old/yumYum.c z/yumYum.c", "z/yumYum.c"),
            ("__MACOSX/yumYum.c .git/yumYum.c ._yumYum.c a/b/yumYum.c", "a/b/yumYum.c"),
            ("yumYum.c/yumYum.py", "yumYum.c/yumYum.py"),
        ] {
            assert_eq!(choice(files), chosen);
        }
    }

    #[test]
    fn otherwise_the_single_player_counts() {
        for (files, chosen) in [
            ("mine.c ._mine.c test* old/mine.c data.zip yumYum.pdf", "mine.c"),
            ("ass1/mine.py notes.txt", "ass1/mine.py"),
            ("player* notes.txt src/mine.c", "player"),
        ] {
            assert_eq!(choice(files), chosen);
        }
    }

    #[test]
    fn a_doubt_is_an_error_that_names_the_files() {
        for (files, error) in [
            ("a/yumYum.c b/yumYum.c main.c", "several players in it: a/yumYum.c, b/yumYum.c;"),
            ("yumYum.c yumYum.py", "several players in it: yumYum.c, yumYum.py;"),
            ("a* b*", "several players in it: a, b;"),
            ("a.c b.c c.c d.c e.c f.c g.c", "d.c, e.c and 2 more;"),
            ("yumYum.tar.gz reference_implementation.py", "yumYum.tar.gz is an archive; unpack"),
            ("x/YumYum.C.TXT test*", "x/YumYum.C.TXT has .txt at the end of its name; rename"),
            ("ass1.cpp", "ass1.cpp is named as C++; rename"),
            ("yumYum.docx", "no .c file, .py file or executable; it holds yumYum.docx"),
        ] {
            assert!(choice(files).contains(error), "{files}: {}", choice(files));
        }
        assert!(choice(".hidden.c").ends_with("no .c file, .py file or executable"));
    }
}
