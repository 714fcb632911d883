//! Finds the files that a program names or imports, without understanding its language.

use std::{
    collections::BTreeSet,
    ffi::OsStr,
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{file_type::Language, recipe::Recipe};

/// The files in or below the sources' folder whose paths they have in double quotes, relative to
/// that folder. Headers and sources are left out, as only the compiler opens those.
pub fn data_files(recipe: &Recipe) -> Vec<PathBuf> {
    let mut names = BTreeSet::from_iter(recipe.sources().flat_map(files_named_in));
    names.retain(|name| !is_c_code(name) && name.iter().all(|part| part != ".."));
    names.into_iter().collect()
}

/// The files that `program` may open or import, relative to its folder.
pub fn files_named_in(program: &Path) -> Vec<PathBuf> {
    let text = fs::read(program).unwrap_or_default();
    let folder = program.with_file_name(".");
    let is_python = Language::of(program) == Some(Language::Python);
    let pieces: Vec<&[u8]> = if is_c_code(program) {
        between(b'"', &text).collect()
    } else if is_python {
        between(b'"', &text).chain(between(b'\'', &text)).collect()
    } else {
        // A script needs no quotes round a name, and a compiled program ends one with a NUL.
        let words = text.split(|byte| b"\0\t\n \"'`<>|&;()=$".contains(byte));
        words.chain(between(b'"', &text)).chain(between(0, &text)).collect()
    };
    // Few pieces are names, and a listing rules the others out more quickly than the system can.
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    let beside = BTreeSet::from_iter(entries.map(|entry| entry.file_name().to_ascii_lowercase()));
    let is_listed = |first: &OsStr| first == ".." || beside.contains(&first.to_ascii_lowercase());
    let paths = pieces.into_iter().filter(|piece| (1..=MAX_NAME).contains(&piece.len()));
    let paths = paths.map(|piece| Path::new(OsStr::from_bytes(piece)));
    // The slash is for a name that is joined to the program's folder, as in `here + "/rules.txt"`.
    let paths = paths.map(|path| path.strip_prefix(".").or(path.strip_prefix("/")).unwrap_or(path));
    let mut names: BTreeSet<PathBuf> =
        paths.filter(|path| path.iter().next().is_some_and(is_listed)).map(PathBuf::from).collect();
    if is_python {
        names.extend(imported_words(&text).iter().flat_map(|word| files_of_module(&folder, word)));
    }
    names.into_iter().filter(|name| folder.join(name).is_file()).collect()
}

/// A longer piece of text is not tried as a path.
const MAX_NAME: usize = 1024;

/// What each `#include "…"` of a C source names.
pub fn includes(source: &Path) -> Vec<PathBuf> {
    let text = fs::read(source).unwrap_or_default();
    let name = |line: &[u8]| {
        let directive = line.trim_ascii_start().strip_prefix(b"#")?.trim_ascii_start();
        let quoted = directive.strip_prefix(b"include")?.trim_ascii_start().strip_prefix(b"\"")?;
        Some(OsStr::from_bytes(between(b'"', quoted).next()?).into())
    };
    text.split(|&byte| byte == b'\n').filter_map(name).collect()
}

/// Whether a file may itself name others that the program needs.
pub fn is_code(file: &Path) -> bool {
    is_c_code(file) || Language::of(file).is_some()
}

fn is_c_code(file: &Path) -> bool {
    Language::of(file) == Some(Language::C) || file.extension().is_some_and(|kind| kind == "h")
}

fn between(mark: u8, text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(move |&byte| byte == mark)
}

/// Every word of each line that has `import` in it.
fn imported_words(text: &[u8]) -> BTreeSet<String> {
    let text = String::from_utf8_lossy(text).replace("\\\r\n", " ").replace("\\\n", " ");
    let code = text.lines().filter_map(|line| line.split('#').next());
    let words = code.filter(|line| line.contains("import")).flat_map(|line| {
        line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
    });
    words.map(str::to_owned).collect()
}

/// The file that a module of this name would be, and the sources of a package of that name.
fn files_of_module(folder: &Path, name: &str) -> Vec<PathBuf> {
    let package = WalkDir::new(folder.join(name)).min_depth(1).into_iter().flatten();
    let mut files =
        Vec::from_iter(package.map(|entry| Path::new(name).join(entry.relative_path())));
    files.push(format!("{name}.py").into());
    files.retain(|file| Language::of(file) == Some(Language::Python));
    files
}
