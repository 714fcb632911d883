//! A program that is ready to run, and what to say if it does not start.

use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
};

use memchr::memmem;
use rustix::io::Errno;

use super::marks::Stop;
use crate::{
    marking::{
        Result,
        hand_in::{Interpreter, interpreter_line},
    },
    sandbox::paths::{in_this_folder, is_path},
    text::shown,
};

/// A program that was built with a sanitizer has one of these in it.
const SANITIZER_SYMBOLS: [&str; 5] = ["__asan_", "__lsan_", "__msan_", "__tsan_", "__ubsan_"];

pub struct ReadyPlayer {
    pub words: Vec<OsString>,
    pub kind: PlayerKind,
    /// The file that is started, where the user would find it.
    original: PathBuf,
}

#[derive(PartialEq)]
pub enum PlayerKind {
    /// The words are an interpreter and a file, so each run can be a fork of one Python that has
    /// already started.
    Python {
        interpreter_name: String,
    },
    /// Built with a sanitizer, which must read `/proc/self` to start, and so cannot run through a
    /// server.
    Sanitized,
    Other,
}

impl ReadyPlayer {
    pub fn command(words: Vec<OsString>) -> Self {
        Self { original: words[0].clone().into(), words, kind: PlayerKind::Other }
    }

    /// A program that we built.
    pub fn built(program: &Path) -> Self {
        let bytes = fs::read(program).unwrap_or_default();
        let has = |symbol: &&str| memmem::find(&bytes, symbol.as_bytes()).is_some();
        let kind = if SANITIZER_SYMBOLS.iter().any(has) {
            PlayerKind::Sanitized
        } else {
            PlayerKind::Other
        };
        Self { kind, ..Self::command(vec![program.into()]) }
    }

    /// The copy of `file` in the folder where it runs.
    pub fn copy_of(file: &Path) -> Self {
        Self { words: vec![name_here(file).into()], ..Self::built(file) }
    }

    /// `words` start the interpreter, and `file` is as it is seen from where that runs.
    pub fn python(
        interpreter: &Interpreter,
        mut words: Vec<OsString>,
        file: &Path,
    ) -> Result<Self> {
        let typed = PathBuf::from(&interpreter.words()?[0]);
        let interpreter_name = match interpreter {
            Interpreter::Own(_) => shown(&typed),
            // The path in `$PYTHON` is the tutor's, and the student may read the message.
            Interpreter::Usual => shown(typed.file_name().unwrap_or_default().as_ref()),
        };
        words.push(file.into());
        Ok(Self { kind: PlayerKind::Python { interpreter_name }, ..Self::command(words) })
    }

    /// What to report if the system refuses to start it with `error`.
    pub fn explain(&self, error: &io::Error) -> Stop {
        let cannot_start = |name: &str, hint| Stop::CannotRun {
            error: format!("its interpreter {name} cannot be started: {error}"),
            hint,
        };
        if let PlayerKind::Python { interpreter_name } = &self.kind {
            return cannot_start(interpreter_name, "; check $PYTHON, or its #! line");
        }
        let (path, number) = (&self.original, Errno::from_io_error(error));
        if let Some(Errno::NOENT | Errno::ACCESS) = number
            && let Some(line) = interpreter_line(path).filter(|_| is_path(path))
            && let Some(name) = line.split_whitespace().next()
        {
            return cannot_start(&shown(name.as_ref()), "; check its #! line");
        }
        let hint = match number {
            Some(Errno::ACCESS) if path.is_dir() => "; it is a folder",
            Some(Errno::NOENT) if path.is_file() && !is_path(path) => {
                "; put ./ before a program in this folder"
            }
            Some(Errno::ACCESS | Errno::NOEXEC) => {
                "; compile it, make it executable, or name its interpreter in a command"
            }
            _ => "",
        };
        Stop::CannotRun { error: error.to_string(), hint }
    }
}

/// How a program calls a file in the folder where it runs.
pub fn name_here(file: &Path) -> PathBuf {
    in_this_folder(file.file_name().unwrap_or_default())
}
