//! Recognises hand-ins that cannot be run as they were saved, and says what to do about each.

use std::path::Path;

const OTHER_LANGUAGES: [&str; 31] = [
    ".adb", ".asm", ".bas", ".clj", ".cs", ".dart", ".erl", ".ex", ".f90", ".fs", ".go", ".hs",
    ".java", ".jl", ".js", ".kt", ".lisp", ".lua", ".m", ".ml", ".pas", ".php", ".pl", ".r", ".rb",
    ".rkt", ".rs", ".scala", ".swift", ".ts", ".zig",
];

/// What is wrong with a file of this name, as the rest of a sentence that begins with the name.
pub fn by_name(file: &Path) -> Option<&'static str> {
    if ends_in(file, &[".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"]) {
        Some("is a document; save the source as plain text, in a .c or .py file")
    } else {
        code(file)
    }
}

/// Like [`by_name`], but only for the kinds of file that are likely to hold code.
pub fn code(file: &Path) -> Option<&'static str> {
    if ends_in(file, &[".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar", ".jar"])
    {
        Some("is an archive; unpack it, and check what is inside")
    } else if ends_in(file, &[".c.txt", ".py.txt"]) {
        Some("has .txt at the end of its name; rename it without the .txt")
    } else if ends_in(file, &[".cpp", ".cc", ".cxx", ".c++"]) {
        Some("is named as C++; rename it to .c if it is C, or build it and check the executable")
    } else if ends_in(file, &[".ipynb"]) {
        Some("is a notebook; export its code as a .py file")
    } else if ends_in(file, &OTHER_LANGUAGES) {
        Some("is in a language that check does not build; build it, and name its command after --")
    } else {
        None
    }
}

fn ends_in(file: &Path, endings: &[&str]) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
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
