//! Chooses the file to mark in a student's folder, and finds the others that it might have been.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsStr,
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::{
    contents::{contents, is_hidden},
    file_type::{Language, is_assignment, is_player, is_program, is_text},
    unusable::Unusable,
    wrong_format,
};

/// How the name of the course's own player begins. Many students keep a copy beside their work.
const REFERENCE: &str = "reference_implementation";

/// The file to mark in a folder. The paths are relative to the folder.
pub struct ChosenFile {
    pub file: PathBuf,
    /// The other files that may be the student's work.
    pub rivals: Vec<PathBuf>,
}

/// The file to mark in `folder`, or why none can be chosen.
pub fn choose(folder: &Path, assignment: &str) -> Result<ChosenFile, Unusable> {
    let (references, mut files): (Vec<_>, Vec<_>) =
        visible_files(folder)?.into_iter().partition(|file| is_reference(file));
    let mut by_depth = BTreeMap::<_, Vec<&Path>>::new();
    for file in &files {
        by_depth.entry(file.components().count()).or_default().push(file);
    }
    let named = by_depth.values().map(|level| only(level, |file| is_assignment(file, assignment)));
    let any_other = by_depth.values().flat_map(|level| {
        [only_source(folder, level), only(level, |file| is_program(&folder.join(file)))]
    });
    let Some(file) = named.chain(any_other).find_map(Result::transpose).transpose()? else {
        return Err(why_no_player(files, references, assignment));
    };
    files.retain(|other| {
        is_candidate(&folder.join(other), assignment)
            && differ(&folder.join(other), &folder.join(&file))
    });
    Ok(ChosenFile { file, rivals: files })
}

pub fn is_reference(file: &Path) -> bool {
    begins_with(file, REFERENCE)
}

/// Whether a file may hold a student's work: a source in any language, a notebook, an archive, or
/// any text with the assignment's name in its own.
fn is_candidate(file: &Path, assignment: &str) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named_text = name.contains(&assignment.to_lowercase()) && is_text(file);
    is_source(file) || name.ends_with(".sh") || wrong_format::code(file).is_some() || is_named_text
}

/// Whether a folder holds a file that is neither a source nor a header.
pub fn holds_data(folder: &Path) -> bool {
    let is_code = |file: &PathBuf| is_source(file) || file.extension() == Some("h".as_ref());
    !visible_files(folder).unwrap_or_default().iter().all(is_code)
}

fn differ(first: &Path, second: &Path) -> bool {
    // The sizes come first, so that a large archive is not read.
    let size = |file: &Path| file.metadata().ok().map(|metadata| metadata.len());
    size(first) != size(second) || fs::read(first).ok() != fs::read(second).ok()
}

/// Whether players lie in several of the folders inside `folder`, as they do in a class.
pub fn looks_like_a_class(folder: &Path, assignment: &str) -> bool {
    let files = visible_files(folder).unwrap_or_default();
    let mut subfolders = BTreeSet::<&OsStr>::new();
    for file in files.iter().filter(|file| is_player(&folder.join(file))) {
        if file.components().count() > 1 {
            subfolders.extend(file.iter().next());
        } else if begins_with(file, assignment) {
            return false;
        }
    }
    subfolders.len() > 1
}

fn visible_files(folder: &Path) -> Result<Vec<PathBuf>, Unusable> {
    let mut files = contents(folder)?;
    files.retain(|file| !is_hidden(file) && folder.join(file).is_file());
    Ok(files)
}

fn why_no_player(files: Vec<PathBuf>, references: Vec<PathBuf>, assignment: &str) -> Unusable {
    for file in &files {
        // A document counts only if it has the assignment's name, as any other is likely a report.
        let recognise =
            if begins_with(file, assignment) { wrong_format::by_name } else { wrong_format::code };
        if let Some(problem) = recognise(file) {
            return Unusable::WrongFormat { file: file.clone(), problem };
        }
    }
    Unusable::NoPlayer { references, others: files }
}

/// The file that meets `test`, if there is one. Several are an error.
fn only(files: &[&Path], test: impl Fn(&Path) -> bool) -> Result<Option<PathBuf>, Unusable> {
    let matching: Vec<&Path> = files.iter().copied().filter(|file| test(file)).collect();
    match matching[..] {
        [] => Ok(None),
        [file] => Ok(Some(file.into())),
        _ => Err(Unusable::SeveralPlayers(matching.into_iter().map(PathBuf::from).collect())),
    }
}

/// The one source among `files`. Of several in C, it is the one that has `main`.
fn only_source(folder: &Path, files: &[&Path]) -> Result<Option<PathBuf>, Unusable> {
    only(files, is_source).or_else(|several| {
        let is_all_c = files.iter().all(|file| Language::of(file) != Some(Language::Python));
        match only(files, |file| is_source(file) && has_main(&folder.join(file))) {
            Ok(Some(file)) if is_all_c => Ok(Some(file)),
            _ => Err(several),
        }
    })
}

/// Whether a line begins as the definition of `main` does, with or without its type.
fn has_main(source: &Path) -> bool {
    String::from_utf8_lossy(&fs::read(source).unwrap_or_default()).lines().any(|line| {
        let Some((start, _)) = line.split_once('(') else { return false };
        matches!(Vec::from_iter(start.split_whitespace())[..], ["main"] | ["int" | "void", "main"])
    })
}

fn is_source(file: &Path) -> bool {
    Language::of(file).is_some()
}

/// Whether the file's own name begins with `start`, in any letter case.
fn begins_with(file: &Path, start: &str) -> bool {
    let name = file.file_name().unwrap_or_default().as_bytes();
    name.get(..start.len()).is_some_and(|name| name.eq_ignore_ascii_case(start.as_bytes()))
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;
    use crate::{marking::hand_in::list, text::shown};

    /// A folder of these files. A name that ends in `*` is an executable script.
    fn folder_of(files: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        symlink(".", folder.path().join("loop")).unwrap();
        for file in files.split_whitespace() {
            let path = folder.path().join(file.trim_end_matches('*'));
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, if file.ends_with('*') { "#!/bin/sh\n" } else { file }).unwrap();
            // Every file is executable, as on a USB stick.
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        folder
    }

    /// The choice among these files. An error takes its place.
    fn choice(files: &str) -> String {
        match choose(folder_of(files).path(), "yumYum") {
            Ok(ChosenFile { file, .. }) => shown(&file),
            Err(error) => error.to_string(),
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
    fn every_other_candidate_is_a_rival() {
        for (files, chosen, rivals) in [
            ("mine.c old/mine.c data.zip", "mine.c", "data.zip, old/mine.c"),
            ("player* src/mine.c", "player", "src/mine.c"),
            ("test.py YumYum.java a/b/run.sh", "test.py", "YumYum.java, a/b/run.sh"),
            ("test.py yumYum(1).zip", "test.py", "yumYum(1).zip"),
            ("yumYum.c ass1.ipynb yumYum.c.txt", "yumYum.c", "ass1.ipynb, yumYum.c.txt"),
            ("ann/yumYum.c bob/yumyum_final.c", "ann/yumYum.c", "bob/yumyum_final.c"),
            ("mine.c mine.h mine* report.pdf reference_implementation.py", "mine.c", ""),
            ("a.py v/pyvenv.cfg v/lib/yumYum.py b/CMakeCache.txt b/CMakeFiles/id.c", "a.py", ""),
            ("yumYum.c b/CMakeCache.txt b/yumYum.c", "yumYum.c", "b/yumYum.c"),
        ] {
            let choice = choose(folder_of(files).path(), "yumYum").unwrap();
            assert_eq!([shown(&choice.file), list(&choice.rivals)], [chosen, rivals]);
        }
    }

    #[test]
    fn an_exact_copy_is_no_rival() {
        let folder = folder_of("yumYum.c backup.c");
        fs::copy(folder.path().join("yumYum.c"), folder.path().join("copy.c")).unwrap();
        assert_eq!(list(&choose(folder.path(), "yumYum").unwrap().rivals), "backup.c");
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
            ("x/YumYum.C.TXT", "x/YumYum.C.TXT has .txt at the end of its name; rename"),
            ("yumYum.c.docx", "yumYum.c.docx is a document"),
            ("ass1.ipynb", "ass1.ipynb is a notebook; export"),
            ("YumYum.java", "YumYum.java is in a language that check does not build"),
            ("ass1.cpp", "ass1.cpp is named as C++; rename"),
            ("report.docx", "no .c file, .py file or executable; it holds report.docx"),
            ("reference_implementation.py", "but the course's reference_implementation.py"),
        ] {
            assert!(choice(files).contains(error), "{files}: {}", choice(files));
        }
        assert!(choice(".hidden.c").ends_with("no .c file, .py file or executable"));
    }
}
