//! How a hand-in is to be run, as its name and its first bytes show.

use std::{ffi::OsString, path::PathBuf};

use super::{
    file_type::{Language, interpreter_line, is_no_program, is_program, opening},
    settings,
    unusable::Unusable,
    wrong_format,
};
use crate::marking::Result;

#[derive(Debug)]
pub enum Kind {
    C(PathBuf),
    Python(PathBuf, Interpreter),
    Executable(PathBuf),
    Command(Vec<OsString>),
    /// There is nothing to run, for this reason.
    Unusable(Unusable),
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

pub fn kind_of(file: PathBuf) -> Result<Kind, Unusable> {
    let refusal = |problem| Unusable::WrongFormat {
        file: file.file_name().unwrap_or_default().into(),
        problem,
    };
    let language = Language::of(&file);
    if language.is_some() {
        let opening = opening(&file).map_err(Unusable::UnreadableFile)?;
        if let Some(problem) = wrong_format::by_contents(&opening) {
            return Err(refusal(problem));
        }
    } else if let Some(problem) = wrong_format::by_name(&file)
        && file.is_file()
        && !is_program(&file)
    {
        return Err(refusal(problem));
    } else if is_no_program(&file) {
        return Err(refusal(
            "is not a program: no .c file, .py file, #! script or executable; to run another \
             kind of script, name its interpreter after --",
        ));
    }

    match (language, interpreter_line(&file)) {
        (Some(Language::C), None) => Ok(Kind::C(file)),
        (Some(Language::Python), None) => Ok(Kind::Python(file, Interpreter::Usual)),
        (Some(Language::Python), Some(line)) if line.contains("python") => {
            // The system passes all that follows the interpreter as one argument.
            let words = line.trim().splitn(2, [' ', '\t']).map(|word| word.trim().into());
            Ok(Kind::Python(file, Interpreter::Own(words.collect())))
        }
        (_, Some(line)) if line.ends_with('\r') => Err(Unusable::CrlfAfterInterpreter),
        _ => Ok(Kind::Executable(file)),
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
        kind_of(file).unwrap_or_else(Kind::Unusable)
    }

    #[test]
    fn a_file_is_run_by_its_extension_unless_it_is_an_executable_script() {
        let script = b"#!/usr/bin/env python3 -u\r\n";
        let own = Interpreter::Own(vec!["/usr/bin/env".into(), "python3 -u".into()]);
        assert!(matches!(kind("A.C", b"int x;", 0o755), Kind::C(_)));
        assert!(matches!(kind("a.py", script, 0o644), Kind::Python(_, Interpreter::Usual)));
        assert!(matches!(kind("a.py", script, 0o744), Kind::Python(_, found) if found == own));
        assert!(matches!(kind("a.py", b"#!/bin/sh\n", 0o755), Kind::Executable(_)));
        assert!(matches!(kind("run", b"echo\n", 0o755), Kind::Executable(_)));
        assert!(matches!(kind("a.zip", b"#!/bin/sh\n", 0o755), Kind::Executable(_)));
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
            ("a.h", b"int f();", "a.h is not a program"),
            ("a.sh", b"#!/bin/sh\r\n", "its #! line ends in CRLF; save it with LF line ends"),
        ] {
            let kind = kind(name, contents, 0o755);
            assert!(
                matches!(&kind, Kind::Unusable(why) if why.to_string().starts_with(reason)),
                "{kind:?}"
            );
        }
    }
}
