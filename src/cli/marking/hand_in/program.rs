//! Works out what a name on the command line stands for: a source, an executable or a command.

use std::{
    ffi::OsString,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use anyhow::Result;

use super::{
    choice,
    file_type::{Language, interpreter_line, is_program, opening},
    settings, wrong_format,
};
use crate::{
    cli::marking::system::paths::{is_path, shown},
    text::printable,
};

const CRLF_AFTER_INTERPRETER: &str = "its #! line ends in CRLF; save it with LF line ends";

/// One row of a report. Its texts are safe to print.
pub struct Program {
    /// The file, folder or command, as it was typed.
    pub label: String,
    /// Whose work it is, for joining to a gradebook: a folder's own name, or a file's stem.
    pub name: String,
    /// The student's folder, if a folder was named.
    pub folder: Option<PathBuf>,
    pub kind: Kind,
    /// Why the file chosen in that folder may be the wrong one, if it may.
    pub doubt: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    C(PathBuf),
    Python(PathBuf, Interpreter),
    Executable(PathBuf),
    Command(Vec<OsString>),
    /// There is nothing to run, for this reason.
    Unusable(String),
}

#[derive(Debug, PartialEq)]
pub enum Interpreter {
    /// The one that `$PYTHON` names.
    Usual,
    /// The words of the file's own `#!` line.
    Own(Vec<OsString>),
}

impl Interpreter {
    pub fn words(&self) -> Result<Vec<OsString>> {
        match self {
            Self::Usual => settings::python(),
            Self::Own(words) => Ok(words.clone()),
        }
    }
}

impl Program {
    pub fn command(words: Vec<OsString>) -> Self {
        let label = printable(words.join(" ".as_ref()).as_bytes());
        let name = stem(file_of_command(&words).unwrap_or(words[0].as_ref()));
        let has_crlf = is_path(words[0].as_ref())
            && interpreter_line(words[0].as_ref()).is_some_and(|line| line.ends_with('\r'));
        let kind = if has_crlf {
            Kind::Unusable(CRLF_AFTER_INTERPRETER.to_owned())
        } else {
            Kind::Command(words)
        };
        Self { label, name, folder: None, kind, doubt: None }
    }

    /// `assignment` is the name of the file to look for in a folder, without its extension.
    pub fn at(typed: &Path, assignment: &str) -> Self {
        // `check *` gives bare names, which mean files in this folder and not commands on the PATH.
        let is_bare = !is_path(typed) && typed.exists();
        let is_like_an_option = matches!(typed.as_os_str().as_bytes(), [b'-' | b'@', ..]);
        let path =
            if is_bare || is_like_an_option { Path::new(".").join(typed) } else { typed.into() };

        let (name, folder, kind);
        let mut doubt = None;
        if path.is_dir() {
            name = folder_name(&path);
            kind = choice::choose(&path, assignment).and_then(|choice| {
                doubt = choice.doubt;
                kind_of(path.join(choice.file))
            });
            folder = Some(path);
        } else {
            // With `class/*/yumYum.c`, only the folders tell the students apart.
            let is_assignment =
                Language::of(&path).is_some() && stem(&path).eq_ignore_ascii_case(assignment);
            name = if is_assignment { folder_name(&path.with_file_name(".")) } else { stem(&path) };
            kind = kind_of(path);
            folder = None;
        }
        Self { label: shown(typed), name, folder, kind: kind.unwrap_or_else(Kind::Unusable), doubt }
    }

    pub const fn is_python(&self) -> bool {
        matches!(self.kind, Kind::Python(..))
    }

    /// The file that is built or run, if one is known.
    pub fn file(&self) -> Option<&Path> {
        match &self.kind {
            Kind::C(file) | Kind::Python(file, _) | Kind::Executable(file) => Some(file),
            Kind::Command(words) => file_of_command(words),
            Kind::Unusable(_) => None,
        }
    }

    /// The folder that the student thinks of as their own.
    pub fn home(&self) -> Option<&Path> {
        self.folder.as_deref().or_else(|| self.file()?.parent())
    }

    /// The path of [`Self::file`] as seen from [`Self::home`].
    pub fn file_from_home(&self) -> Option<&Path> {
        self.file()?.strip_prefix(self.home()?).ok()
    }
}

/// The script in `python3 player.py`, or the program in `./player --fast`.
fn file_of_command(words: &[OsString]) -> Option<&Path> {
    let mut files = words.iter().map(Path::new);
    let script = files.find(|file| Language::of(file) == Some(Language::Python) && file.is_file());
    let first = Path::new(&words[0]);
    if script.is_none() && is_path(first) { Some(first) } else { script }
}

fn stem(file: &Path) -> String {
    printable(file.file_stem().unwrap_or_default().as_bytes())
}

fn folder_name(folder: &Path) -> String {
    // `.` and `..` have no name of their own.
    let real = folder.canonicalize().unwrap_or_default();
    printable(folder.file_name().or(real.file_name()).unwrap_or_default().as_bytes())
}

fn kind_of(file: PathBuf) -> Result<Kind, String> {
    let refusal =
        |problem| format!("{} {problem}", shown(file.file_name().unwrap_or_default().as_ref()));
    let language = Language::of(&file);
    if language.is_some() {
        let opening = opening(&file).map_err(|error| error.to_string())?;
        if let Some(problem) = wrong_format::by_contents(&opening) {
            return Err(refusal(problem));
        }
    } else if let Some(problem) = wrong_format::by_name(&file)
        && file.is_file()
        && !is_program(&file)
    {
        return Err(refusal(problem));
    }

    match (language, interpreter_line(&file)) {
        (Some(Language::C), None) => Ok(Kind::C(file)),
        (Some(Language::Python), None) => Ok(Kind::Python(file, Interpreter::Usual)),
        (Some(Language::Python), Some(line)) if line.contains("python") => {
            // The system passes all that follows the interpreter as one argument.
            let words = line.trim().splitn(2, [' ', '\t']).map(|word| word.trim().into());
            Ok(Kind::Python(file, Interpreter::Own(words.collect())))
        }
        (_, Some(line)) if line.ends_with('\r') => Err(CRLF_AFTER_INTERPRETER.to_owned()),
        _ if is_path(&file) => Ok(Kind::Executable(file)),
        _ => Ok(Kind::Command(vec![file.into()])),
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, os::unix::fs::PermissionsExt};

    use super::*;

    fn kind(name: &str, contents: &[u8], mode: u32) -> Kind {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        fs::write(&file, contents).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        Program::at(&file, "yumYum").kind
    }

    #[test]
    fn a_file_is_run_by_its_extension_unless_it_is_an_executable_script() {
        let script = b"#!/usr/bin/env python3 -u\r\n";
        let own = Interpreter::Own(vec!["/usr/bin/env".into(), "python3 -u".into()]);
        assert!(matches!(kind("A.C", b"int x;", 0o755), Kind::C(_)));
        assert!(matches!(kind("a.py", script, 0o644), Kind::Python(_, Interpreter::Usual)));
        assert!(matches!(kind("a.py", script, 0o744), Kind::Python(_, found) if found == own));
        assert!(matches!(kind("a.py", b"#!/bin/sh\n", 0o755), Kind::Executable(_)));
        assert!(matches!(kind("a.zip", b"#!/bin/sh\n", 0o755), Kind::Executable(_)));
        assert_eq!(Program::at("no.zip".as_ref(), "").kind, Kind::Command(vec!["no.zip".into()]));
    }

    #[test]
    fn a_file_that_cannot_work_is_refused_with_the_remedy() {
        for (name, contents, reason) in [
            ("a.c", &b"\xff\xfe/\0"[..], "a.c is saved as UTF-16; save it as UTF-8"),
            ("a.c", b"\xfe\xff\0/", "a.c is saved as UTF-16"),
            ("a.py", b"i\0m\0", "a.py is saved as UTF-16"),
            ("a.c", b"\0i\0n", "a.c is saved as UTF-16"),
            ("a.c", b"{\\rtf1", "a.c is saved as rich text"),
            ("a.c", b"PK\x03\x04", "a.c is an archive or a document"),
            ("a.zip", b"PK\x03\x04", "a.zip is an archive; unpack it"),
            ("a.docx", b"PK\x03\x04", "a.docx is a document; save the source"),
            ("a.sh", b"#!/bin/sh\r\n", CRLF_AFTER_INTERPRETER),
        ] {
            let kind = kind(name, contents, 0o755);
            assert!(matches!(&kind, Kind::Unusable(why) if why.starts_with(reason)), "{kind:?}");
        }
    }

    #[test]
    fn the_name_tells_students_apart() {
        for (typed, name) in [
            ("src/cli/", "cli"),
            ("src/cli/..", "src"),
            ("class/ada.c", "ada"),
            ("class/ada/YumYum.c", "ada"),
            ("class/ada/yumYum", "yumYum"),
        ] {
            assert_eq!(Program::at(typed.as_ref(), "yumYum").name, name);
        }
    }

    #[test]
    fn a_command_names_its_script_or_its_program() {
        for (command, file) in [
            ("python3 -u tests/reference.py", Some("tests/reference.py")),
            ("./player gone.py Cargo.toml", Some("./player")),
            ("java Player", None),
        ] {
            let program = Program::command(command.split(' ').map(OsString::from).collect());
            assert_eq!(program.file(), file.map(Path::new));
        }
    }
}
