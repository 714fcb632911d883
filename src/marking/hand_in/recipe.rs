//! The command that builds a C hand-in.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use super::settings;
use crate::marking::Result;

/// The standard that gcc 12 uses by default. In C23, `bool` is a keyword and `int f()` takes no
/// arguments.
const OLDER_STANDARD: &str = "-std=gnu17";

/// Newer compilers refuse what gcc 12 only warns about. The first option undoes that in gcc, and
/// the others in clang. Each compiler accepts the other's.
const FEWER_ERRORS: [&str; 6] = [
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
];

/// A tutor who sets one of these options wants the errors. [`FEWER_ERRORS`] would override the
/// option in any order, and so is then left out.
const MORE_ERRORS: [&str; 2] = ["-Werror", "-pedantic-errors"];

/// What to build, and how.
#[derive(Clone)]
pub struct Recipe {
    pub source: PathBuf,
    /// Other sources beside it, which define what it uses.
    pub helpers: Vec<PathBuf>,
    /// Whether the compiler is asked to accept what gcc 12 does.
    pub is_permissive: bool,
}

impl Recipe {
    pub fn of(source: &Path) -> Self {
        Self { source: source.into(), helpers: Vec::new(), is_permissive: false }
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        [&self.source].into_iter().chain(&self.helpers).map(PathBuf::as_path)
    }

    /// The compiler and its options, as the tutor would type them.
    pub fn command(&self) -> Result<Vec<OsString>> {
        self.command_for(settings::compiler()?)
    }

    /// `words` start the compiler. `$CFLAGS` come last, so that they win.
    pub(super) fn command_for(&self, mut words: Vec<OsString>) -> Result<Vec<OsString>> {
        let flags = settings::compiler_flags()?;
        if self.is_permissive {
            let wants_errors = words
                .iter()
                .chain(&flags)
                .any(|word| MORE_ERRORS.iter().any(|option| word == option));
            words.push(OLDER_STANDARD.into());
            if !wants_errors {
                words.extend(FEWER_ERRORS.map(OsString::from));
            }
        }
        Ok([words, flags].concat())
    }
}

/// The arguments that build `sources` as `program`.
pub fn file_arguments(sources: &[PathBuf], program: &Path) -> Vec<OsString> {
    let mut words = vec!["-o".into(), program.into()];
    // Compilers take a name that ends in a capital `.C` for C++.
    if sources.iter().any(|source| source.extension() != Some("c".as_ref())) {
        words.extend(["-x".into(), "c".into()]);
    }
    words.extend(sources.iter().map(OsString::from));
    words.push("-lm".into());
    words
}
