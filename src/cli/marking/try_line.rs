//! Writes the `try` line of a report: shell text that shows a failure again.

use std::{
    env,
    ffi::{OsStr, OsString},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use shell_quote::Bash;

use super::{
    Exam, Program, compiler,
    program::{Kind, is_path},
    settings,
};
use crate::text::printable;

/// Compiler options that make no sense without the path that follows them.
const OPTIONS_BEFORE_A_PATH: [&str; 6] = ["-B", "-I", "-L", "-include", "-iquote", "-isystem"];

/// Who will read a report, and so where its commands will be pasted.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// Whoever ran this command, in the folder where they ran it.
    User,
    /// The program's author, in their own folder, perhaps on another machine.
    Student,
}

impl Reader {
    /// How this reader calls the command that is running now, whose usual name is `name`.
    pub fn own_command(self, name: &str) -> String {
        match self {
            Self::User => shell_word(env::args_os().next().unwrap_or_default()),
            Self::Student => name.to_owned(),
        }
    }

    /// A compiler or an interpreter with its options. A student gets none of the tutor's paths.
    fn tool(self, words: Vec<OsString>, default: &str) -> Vec<OsString> {
        let (Self::Student, [tool, options @ ..]) = (self, &words[..]) else { return words };
        let name = Path::new(tool).file_name().unwrap_or_default();
        let is_installed = env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join(name).is_file());
        let mut kept = vec![if is_installed { name.into() } else { OsString::from(default) }];
        for option in options {
            if !is_path(option.as_ref()) && !OPTIONS_BEFORE_A_PATH.iter().any(|o| option == o) {
                kept.push(option.clone());
            }
        }
        kept
    }
}

/// Shell text that runs `program` on the case at `index`, building it first if it is a C source.
pub fn for_case(program: &Program, exam: &dyn Exam, index: usize, reader: Reader) -> String {
    let feed = |words: &[OsString]| exam.reproduce(index, &shell_line(words), reader);
    let file = file_for(program, reader);
    let (mut words, runs_beside_file) = match &program.kind {
        Kind::C(_) => {
            let build = for_build(program, reader).unwrap_or_default();
            return format!("{build} && {}", feed(&["./a.out".into()]));
        }
        Kind::Command(words) if reader == Reader::Student => {
            let localise = |word: &OsString| match Path::new(word).file_name() {
                Some(name) if program.file() == Some(word.as_ref()) => in_this_folder(name).into(),
                _ => word.clone(),
            };
            return feed(&Vec::from_iter(words.iter().map(localise)));
        }
        Kind::Command(words) => return feed(words),
        Kind::Python(_, interpreter) => {
            let words = interpreter.words().unwrap_or_default();
            (reader.tool(words, settings::DEFAULT_PYTHON), program.folder.is_some())
        }
        Kind::Executable(_) | Kind::Unusable(_) => (Vec::new(), program.folder.is_some()),
    };
    if !runs_beside_file && reader == Reader::User {
        words.push(file.into());
        return feed(&words);
    }
    // A hand-in is marked beside its own files, so it has to be tried there too.
    if let Some(tool) = words.first_mut() {
        *tool = from_anywhere(tool);
    }
    words.push(in_this_folder(file.file_name().unwrap_or_default()).into());
    match file.parent() {
        Some(folder) if folder != "" => format!("(cd {} && {})", shell_word(folder), feed(&words)),
        _ => feed(&words),
    }
}

/// Shell text that builds `program` as `a.out`, if it is a C source.
pub fn for_build(program: &Program, reader: Reader) -> Option<String> {
    let Kind::C(_) = program.kind else { return None };
    let mut words = reader.tool(settings::compiler().ok()?, settings::DEFAULT_COMPILER);
    words.extend(compiler::file_arguments(&file_for(program, reader), "a.out".as_ref()));
    Some(shell_line(&words))
}

/// The program's file, as seen from where `reader` stands.
fn file_for(program: &Program, reader: Reader) -> PathBuf {
    let file = match reader {
        Reader::User => program.file(),
        Reader::Student => program.file_from_home(),
    };
    let file = file.unwrap_or("".as_ref());
    let is_like_an_option = matches!(file.as_os_str().as_bytes(), [b'-' | b'@', ..]);
    if is_like_an_option { in_this_folder(file) } else { file.into() }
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

fn shell_line(words: &[OsString]) -> String {
    Vec::from_iter(words.iter().map(shell_word)).join(" ")
}

/// Quotes a word so that a shell takes it as text, and a terminal shows all of it.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().as_bytes();
    let shown = printable(word);
    match shlex::try_quote(&shown) {
        Ok(quoted) if shown.as_bytes() == word => quoted.into_owned(),
        // Only `$'…'` can escape an invisible character. Not every `sh` has it, so it comes second.
        _ => printable(Bash::quote_vec(word)),
    }
}
