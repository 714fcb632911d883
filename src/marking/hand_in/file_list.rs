//! Names several files in a message.

use std::path::Path;

use crate::text::shown;

/// How many files a message names.
const NAMED_FILES: usize = 5;

/// The first few of these files, for a message.
pub fn list(files: &[impl AsRef<Path>]) -> String {
    let names: Vec<_> = files.iter().take(NAMED_FILES).map(|file| shown(file.as_ref())).collect();
    match files.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
