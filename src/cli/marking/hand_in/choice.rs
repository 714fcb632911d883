//! Chooses the file to mark in a student's folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::{
    contents::{contents, is_hidden},
    file_type::{Language, is_program},
    wrong_format,
};
use crate::cli::marking::system::paths::shown;

/// How many files a message names.
const NAMED_FILES: usize = 5;

/// How the name of the course's own player begins. Many students keep a copy beside their work.
const REFERENCE: &str = "reference_implementation";

/// The file to mark in a folder.
pub struct Choice {
    /// Relative to the folder.
    pub file: PathBuf,
    /// Why it may be the wrong file, if it may.
    pub doubt: Option<String>,
}

/// The file to mark in `folder`, or why none can be chosen.
pub fn choose(folder: &Path, assignment: &str) -> Result<Choice, String> {
    let (references, files): (Vec<_>, Vec<_>) =
        visible_files(folder)?.into_iter().partition(|file| begins_with(file, REFERENCE));
    let mut by_depth = BTreeMap::<_, Vec<&Path>>::new();
    for file in &files {
        by_depth.entry(file.components().count()).or_default().push(file);
    }
    let is_assignment = |file: &Path| {
        is_source(file)
            && file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(assignment))
    };
    for level in by_depth.values() {
        if let Some(file) = only(level, is_assignment)? {
            // `bob/yumyum_final.c` has as good a claim as `ann/yumYum.c`.
            let is_rival = |other: &Path| {
                other.parent() != file.parent()
                    && is_source(other)
                    && begins_with(other, assignment)
            };
            let doubt = doubt(&file, level.iter().copied().filter(|other| is_rival(other)));
            return Ok(Choice { file, doubt });
        }
    }

    // `yumYum.zip` is the student's work, so a source that lies beside it must not be marked.
    for file in files.iter().filter(|file| begins_with(file, assignment)) {
        if let Some(problem) = wrong_format::code(file) {
            return Err(format!("{} {problem}", shown(file)));
        }
    }
    for level in by_depth.values() {
        let player = match only(level, is_source)? {
            None => only(level, |file| is_program(&folder.join(file)))?,
            source => source,
        };
        if let Some(file) = player {
            let others = files.iter().map(PathBuf::as_path).filter(|&other| other != file);
            let may_be_the_work =
                |other: &&Path| is_source(other) || misfiled_work(other, assignment).is_some();
            let doubt = doubt(&file, others.filter(may_be_the_work));
            return Ok(Choice { file, doubt });
        }
    }
    Err(why_no_player(&files, &references, assignment))
}

/// Whether players lie in several of the folders inside `folder`, as they do in a class.
pub fn looks_like_a_class(folder: &Path, assignment: &str) -> bool {
    let files = visible_files(folder).unwrap_or_default();
    let mut subfolders = BTreeSet::<&OsStr>::new();
    for file in files.iter().filter(|file| is_player(folder, file)) {
        if file.components().count() > 1 {
            subfolders.extend(file.iter().next());
        } else if begins_with(file, assignment) {
            return false;
        }
    }
    subfolders.len() > 1
}

fn visible_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut files = contents(folder)?;
    files.retain(|file| !is_hidden(file) && folder.join(file).is_file());
    Ok(files)
}

fn doubt<'a>(chosen: &Path, passed_over: impl Iterator<Item = &'a Path>) -> Option<String> {
    let passed_over = Vec::from_iter(passed_over);
    if passed_over.is_empty() {
        return None;
    }
    Some(format!("{} was marked, but the folder also holds {}", shown(chosen), list(&passed_over)))
}

/// What is wrong with a file that may be the student's work in a form that cannot be run. A
/// document counts only if it has the assignment's name, as any other is likely a report.
fn misfiled_work(file: &Path, assignment: &str) -> Option<&'static str> {
    if begins_with(file, assignment) {
        wrong_format::by_name(file)
    } else {
        wrong_format::code(file)
    }
}

fn why_no_player(files: &[PathBuf], references: &[PathBuf], assignment: &str) -> String {
    for file in files {
        if let Some(problem) = misfiled_work(file, assignment) {
            return format!("{} {problem}", shown(file));
        }
    }
    let mut error = "there is no player in it: no .c file, .py file or executable".to_owned();
    if !references.is_empty() {
        error += &format!(" but the course's {}", list(references));
    }
    if !files.is_empty() {
        error += &format!("; it holds {}", list(files));
    }
    error
}

/// The file that meets `test`, if there is one. Several are an error.
fn only(files: &[&Path], test: impl Fn(&Path) -> bool) -> Result<Option<PathBuf>, String> {
    let matching: Vec<&Path> = files.iter().copied().filter(|file| test(file)).collect();
    match matching[..] {
        [] => Ok(None),
        [file] => Ok(Some(file.into())),
        _ => Err(format!(
            "there are several players in it: {}; a hand-in must have only one",
            list(&matching)
        )),
    }
}

fn is_source(file: &Path) -> bool {
    Language::of(file).is_some()
}

fn is_player(folder: &Path, file: &Path) -> bool {
    is_source(file) || is_program(&folder.join(file))
}

/// Whether the file's own name begins with `start`, in any letter case.
fn begins_with(file: &Path, start: &str) -> bool {
    let name = file.file_name().unwrap_or_default().as_bytes();
    name.get(..start.len()).is_some_and(|name| name.eq_ignore_ascii_case(start.as_bytes()))
}

fn list(files: &[impl AsRef<Path>]) -> String {
    let names: Vec<_> = files.iter().take(NAMED_FILES).map(|file| shown(file.as_ref())).collect();
    match files.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use std::{
        fs,
        os::unix::fs::{PermissionsExt, symlink},
    };

    use super::*;

    /// A folder of these files. A name that ends in `*` is an executable script.
    fn folder_of(files: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        symlink(".", folder.path().join("loop")).unwrap();
        for file in files.split_whitespace() {
            let path = folder.path().join(file.trim_end_matches('*'));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, if file.ends_with('*') { "#!/bin/sh\n" } else { "text" }).unwrap();
            // Every file is executable, as on a USB stick.
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        folder
    }

    /// The choice among these files. A doubt or an error takes its place.
    fn choice(files: &str) -> String {
        match choose(folder_of(files).path(), "yumYum") {
            Ok(Choice { file, doubt }) => doubt.unwrap_or_else(|| shown(&file)),
            Err(error) => error,
        }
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
            ("mine.c ._mine.c test* yumYum* yumYum.h report.pdf", "mine.c"),
            ("ass1/mine.py notes.txt yumyum_hands.txt", "ass1/mine.py"),
            ("player* notes.txt", "player"),
            ("reference_implementation.py src/main.c", "src/main.c"),
            ("Reference_Implementation(1).py main.c", "main.c"),
        ] {
            assert_eq!(choice(files), chosen);
        }
    }

    #[test]
    fn code_that_is_passed_over_puts_the_choice_in_doubt() {
        for (files, chosen, others) in [
            ("mine.c old/mine.c data.zip", "mine.c", "data.zip, old/mine.c"),
            ("player* src/mine.c", "player", "src/mine.c"),
            ("mine.c yumYum.pdf report.pdf", "mine.c", "yumYum.pdf"),
            ("test.py Main.java", "test.py", "Main.java"),
            ("ann/yumYum.c bob/yumyum_final.c tests/all.py", "ann/yumYum.c", "bob/yumyum_final.c"),
        ] {
            let doubt = format!("{chosen} was marked, but the folder also holds {others}");
            assert_eq!(choice(files), doubt);
        }
    }

    #[test]
    fn the_assignment_in_a_form_that_cannot_run_stops_the_search() {
        for (file, problem) in [
            ("YumYum.java", "is in a language that check does not build"),
            ("yumYum(1).zip", "is an archive"),
        ] {
            let error = choice(&format!("{file} test.py"));
            assert!(error.starts_with(&format!("{file} {problem}")), "{error}");
        }
    }

    #[test]
    fn a_class_has_players_in_several_subfolders() {
        for (files, is_class) in [
            ("ann/yumYum.c bob/src/main.py mark*", true),
            ("ann/run* bob/run*", true),
            ("src/a/main.c src/b/main.c docs/notes.txt", false),
            ("yumYum.c old/yumYum.c tests/all.py", false),
        ] {
            assert_eq!(looks_like_a_class(folder_of(files).path(), "yumYum"), is_class, "{files}");
        }
    }

    #[test]
    fn without_a_choice_the_error_names_the_files() {
        for (files, error) in [
            ("a/yumYum.c b/yumYum.c main.c", "several players in it: a/yumYum.c, b/yumYum.c;"),
            ("yumYum.c yumYum.py", "several players in it: yumYum.c, yumYum.py;"),
            ("a* b*", "several players in it: a, b;"),
            ("a.c b.c c.c d.c e.c f.c g.c", "d.c, e.c and 2 more;"),
            ("yumYum.tar.gz reference_implementation.py", "yumYum.tar.gz is an archive; unpack"),
            ("x/YumYum.C.TXT test*", "x/YumYum.C.TXT has .txt at the end of its name; rename"),
            ("yumYum.c.docx", "yumYum.c.docx is a document"),
            ("ass1.cpp", "ass1.cpp is named as C++; rename"),
            ("report.docx", "no .c file, .py file or executable; it holds report.docx"),
            ("reference_implementation.py", "but the course's reference_implementation.py"),
        ] {
            assert!(choice(files).contains(error), "{files}: {}", choice(files));
        }
        assert!(choice(".hidden.c").ends_with("no .c file, .py file or executable"));
    }
}
