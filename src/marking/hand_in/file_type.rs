//! Tells a source from a program, by a file's name and its first bytes.

use std::{
    fs::{self, File},
    io::{self, Read},
    os::unix::{ffi::OsStrExt, fs::PermissionsExt},
    path::Path,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Python,
}

impl Language {
    /// Goes by the extension, in either case.
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().as_bytes() {
            b"c" => Some(Self::C),
            b"py" => Some(Self::Python),
            _ => None,
        }
    }
}

/// Whether the file is a source with the assignment's name, in any letter case.
pub fn is_assignment(file: &Path, assignment: &str) -> bool {
    Language::of(file).is_some()
        && file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(assignment))
}

/// Whether the system could run the file. The permission alone does not show it, as every file
/// from a USB stick may have that.
pub fn is_program(file: &Path) -> bool {
    is_executable(file) && opening(file).is_ok_and(|opening| begins_a_program(&opening))
}

/// Whether a file that is no source was never meant to be run. An executable one may be a script
/// with no `#!`, which the shell runs, unless it is a header.
pub fn is_no_program(file: &Path) -> bool {
    let is_header = file.extension().is_some_and(|it| it.eq_ignore_ascii_case("h"));
    file.is_file()
        && (is_header || !is_executable(file))
        && opening(file).is_ok_and(|opening| !begins_a_program(&opening))
}

fn begins_a_program(opening: &[u8]) -> bool {
    const SCRIPT_ELF_AND_MACH_O: [&[u8]; 4] =
        [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    SCRIPT_ELF_AND_MACH_O.iter().any(|signature| opening.starts_with(signature))
}

/// Whether the file could be marked: it is a source, or a program.
pub fn is_player(file: &Path) -> bool {
    Language::of(file).is_some() || is_program(file)
}

/// Whether a file begins as text does, in any encoding.
pub fn is_text(file: &Path) -> bool {
    opening(file).is_ok_and(|opening| {
        let is_utf_16 = matches!(opening[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        is_utf_16 || !opening.contains(&0) && !opening.starts_with(b"%PDF")
    })
}

fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// What follows the `#!` of an executable file, up to the first `\n`.
pub fn interpreter_line(file: &Path) -> Option<String> {
    if !is_executable(file) {
        return None;
    }
    let opening = opening(file).ok()?;
    let line = opening.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?;
    Some(String::from_utf8_lossy(line).into_owned())
}

/// As much of the start of a file as Linux reads to decide how to run it.
pub fn opening(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(256).read_to_end(&mut bytes)?;
    Ok(bytes)
}
