//! Finds a command on the `PATH`, and quotes paths and words for a shell.

use std::{
    env,
    ffi::{OsStr, OsString},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use rustix::fs::{Access, access};
use shell_quote::Bash;

use crate::text::printable;

/// Whether a word names a file by its place, and not as a command to look for on the PATH.
pub fn is_path(word: &Path) -> bool {
    word.as_os_str().as_bytes().contains(&b'/')
}

pub fn in_this_folder(name: impl AsRef<Path>) -> PathBuf {
    Path::new(".").join(name)
}

/// A command's first word, in a form that still works after a change of folder.
pub fn from_anywhere(command: &OsStr) -> OsString {
    match std::path::absolute(command) {
        Ok(path) if is_path(command.as_ref()) => path.into(),
        _ => command.into(),
    }
}

pub fn shell_line(words: &[OsString]) -> String {
    Vec::from_iter(words.iter().map(shell_word)).join(" ")
}

/// Quotes a word so that a shell takes it as text, and a terminal shows all of it.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().as_bytes();
    let shown = printable(word);
    match shlex::try_quote(&shown) {
        Ok(quoted) if shown.as_bytes() == word => quoted.into_owned(),
        // Only `$'…'` can escape an invisible character. Not every `sh` has that form, so it is
        // used only when needed.
        _ => printable(Bash::quote_vec(word)),
    }
}

/// The folders of the user's `PATH`, in order.
pub fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// Each place where the user's shell would look for this word's program, whether or not one is
/// there.
pub fn places_to_look(word: &Path) -> Vec<PathBuf> {
    if is_path(word) {
        vec![word.into()]
    } else {
        search_path().iter().map(|folder| folder.join(word)).collect()
    }
}

/// Whether a command's first word names anything, by its path or as a file on the `PATH`.
pub fn is_command(word: &Path) -> bool {
    if is_path(word) { word.exists() } else { places_to_look(word).iter().any(|it| it.is_file()) }
}

/// The file that the user's shell would run for this word.
pub fn find_program(word: &OsStr) -> Option<PathBuf> {
    let can_run = |file: &PathBuf| file.is_file() && access(file, Access::EXEC_OK).is_ok();
    std::path::absolute(places_to_look(word.as_ref()).into_iter().find(can_run)?).ok()
}
