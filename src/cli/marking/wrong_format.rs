//! Recognises hand-ins that cannot be run as they were saved, and says what to do about each.

use std::path::Path;

/// What is wrong with a file of this name, as the rest of a sentence that begins with the name.
pub fn by_name(file: &Path) -> Option<&'static str> {
    let name = file.file_name()?.to_string_lossy().to_lowercase();
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    if ends_in(&[".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".7z", ".rar"]) {
        Some("is an archive; unpack it, and check what is inside")
    } else if ends_in(&[".c.txt", ".py.txt"]) {
        Some("has .txt at the end of its name; rename it without the .txt")
    } else if ends_in(&[".cpp", ".cc", ".cxx", ".c++"]) {
        Some("is named as C++; rename it to .c if it is C, or build it and check the executable")
    } else {
        None
    }
}

/// What is wrong with a source that begins with these bytes, in the same form as [`by_name`].
pub fn by_contents(opening: &[u8]) -> Option<&'static str> {
    match opening {
        // Without a byte-order mark, UTF-16 shows as a NUL in every other byte.
        [0xff, 0xfe, ..]
        | [0xfe, 0xff, ..]
        | [1..=255, 0, 1..=255, 0, ..]
        | [0, 1..=255, 0, 1..=255, ..] => Some("is saved as UTF-16; save it as UTF-8"),
        _ if opening.starts_with(b"{\\rtf") => Some("is saved as rich text; save it as plain text"),
        _ if opening.starts_with(b"PK\x03\x04") => {
            Some("is an archive or a document; save the source as plain text")
        }
        _ => None,
    }
}
