//! Explains a failure that comes of marking a file alone, when what it needs lies beside it.
//!
//! The advice names only what the program asked for, since the files beside it may be anyone's.

use std::path::{Component, Path};

use super::{choice::is_reference, program::Program};
use crate::text::printable;

/// How Python introduces the name of a module, or of a file, that it cannot find.
const BEFORE_A_MISSING_NAME: [&str; 2] = ["No module named ", "No such file or directory: "];

/// How `perror`, and commands such as `cat`, follow the name of a file that they cannot find.
const AFTER_A_MISSING_NAME: &str = ": No such file or directory";

/// `needed` is a header, a function, a module or a file.
pub fn advice(needed: &str) -> String {
    format!("it needs {needed}, but a lone file gets nothing from beside it; name its folder")
}

/// The advice, if `stderr` says that a lone file lacks a module or a file that lies beside it.
pub fn lack_at_run_time(program: &Program, stderr: &[u8]) -> Option<String> {
    let file = program.file().filter(|_| program.is_lone())?;
    let stderr = String::from_utf8_lossy(stderr);
    let name = match BEFORE_A_MISSING_NAME.iter().find_map(|words| stderr.split_once(words)) {
        Some((_, name)) => name,
        None => stderr.split_once(AFTER_A_MISSING_NAME)?.0.rsplit(": ").next()?,
    };
    let name = name.trim().trim_matches('\'');
    let is_there = lies_beside(file, name) || lies_beside(file, &format!("{name}.py"));
    is_there.then(|| advice(&printable(name)))
}

/// Whether `name` is something that `file` would have had, if its folder had been named.
pub fn lies_beside(file: &Path, name: &str) -> bool {
    let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let name = Path::new(name);
    name.components().all(stays_inside) && file.with_file_name(name).exists() && !is_reference(name)
}
