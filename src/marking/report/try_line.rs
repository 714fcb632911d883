//! Writes the `try` line of a report: shell text that shows a failure again.

use std::{
    ffi::OsString,
    mem,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::look;
use crate::{
    marking::{
        exam::Audience,
        hand_in::{self, Kind, Program, settings},
        running::Marks,
    },
    sandbox::paths::{from_anywhere, in_this_folder, is_command, is_path, shell_line, shell_word},
};

/// Compiler options that make no sense without the path that follows them.
const OPTIONS_BEFORE_A_PATH: [&str; 6] = ["-B", "-I", "-L", "-include", "-iquote", "-isystem"];

/// A compiler or an interpreter with its options. A student gets none of the tutor's paths.
fn tool(audience: Audience, words: Vec<OsString>, default: &str) -> Vec<OsString> {
    let (Audience::Student, [tool, options @ ..]) = (audience, &words[..]) else { return words };
    let name = Path::new(tool).file_name().unwrap_or_default();
    let mut kept =
        vec![if is_command(name.as_ref()) { name.into() } else { OsString::from(default) }];
    for option in options {
        if !is_path(option.as_ref()) && !OPTIONS_BEFORE_A_PATH.iter().any(|o| option == o) {
            kept.push(option.clone());
        }
    }
    kept
}

/// The lines of one report, which are meant to be pasted in order. A line leaves out the build, and
/// the writing of files, if an earlier one has done that.
pub struct TryLines<'a> {
    program: &'a Program,
    marks: &'a Marks<'a>,
    audience: Audience,
    is_built: bool,
    /// The command that last wrote the files of a case.
    files_written: Option<String>,
}

impl<'a> TryLines<'a> {
    pub const fn new(program: &'a Program, marks: &'a Marks<'a>, audience: Audience) -> Self {
        Self { program, marks, audience, is_built: false, files_written: None }
    }

    /// Shell text that runs the program on the case at `index`.
    pub fn for_case(&mut self, index: usize) -> String {
        let (folder, words) = self.command();
        let mut line = self.run(index, &shell_line(&words));
        if let Some(folder) = folder.filter(|folder| folder != "" && folder != ".") {
            line = format!("(cd {} && {line})", shell_word(folder));
        }
        if !mem::replace(&mut self.is_built, true)
            && let Some(build) = self.for_build()
        {
            line = format!("{build} && {line}");
        }
        line
    }

    /// Shell text that gives `command` the case at `index`, with any files that it lacks so far.
    fn run(&mut self, index: usize, command: &str) -> String {
        if look::unread_files(self.marks).is_some()
            && let Some(line) = self.marks.exam.reproduce_as_marked(index, command, self.audience)
        {
            return line;
        }
        let mut line = self.marks.exam.reproduce(index, command);
        if let Some(write) = self.marks.exam.reproduce_files(index, self.audience)
            && self.files_written.as_ref() != Some(&write)
        {
            line = format!("{write} && {line}");
            self.files_written = Some(write);
        }
        line
    }

    /// Shell text that builds the program, if it is a C source.
    pub fn for_build(&self) -> Option<String> {
        let recipe = self.marks.recipe.as_ref()?;
        let mut words = tool(self.audience, recipe.command().ok()?, settings::DEFAULT_COMPILER);
        let sources = Vec::from_iter(recipe.sources().map(|source| self.as_read(source)));
        let program = self.folder_of_data().unwrap_or_default().join("a.out");
        words.extend(hand_in::file_arguments(&sources, &program));
        Some(shell_line(&words))
    }

    /// The folder to run the program in, unless it is the reader's own, and the words that run it.
    fn command(&self) -> (Option<PathBuf>, Vec<OsString>) {
        let Self { program, audience, .. } = *self;
        let mut words = match &program.kind {
            Kind::C(_) => return (self.folder_of_data(), vec!["./a.out".into()]),
            Kind::Command(words) if audience == Audience::Student => {
                let localise = |word: &OsString| match Path::new(word).file_name() {
                    Some(name) if program.file() == Some(word.as_ref()) => {
                        in_this_folder(name).into()
                    }
                    _ => word.clone(),
                };
                return (None, words.iter().map(localise).collect());
            }
            Kind::Command(words) => return (None, words.clone()),
            Kind::Python(_, interpreter) => {
                tool(audience, interpreter.words().unwrap_or_default(), settings::DEFAULT_PYTHON)
            }
            Kind::Executable(_) | Kind::Unusable(_) => Vec::new(),
        };
        let file = self.as_read(program.file().unwrap_or("".as_ref()));
        if program.folder.is_none() && audience == Audience::User {
            words.push(file.into());
            return (None, words);
        }
        // A hand-in is marked beside its own files, so it has to be tried there too.
        if let Some(tool) = words.first_mut() {
            *tool = from_anywhere(tool);
        }
        words.push(in_this_folder(file.file_name().unwrap_or_default()).into());
        (file.parent().map(PathBuf::from), words)
    }

    /// The folder of a C source, if its hand-in has files that it may open. Any other program can
    /// be tried from anywhere.
    fn folder_of_data(&self) -> Option<PathBuf> {
        let recipe = self.marks.recipe.as_ref()?;
        // In a download, the files do not have the names that the program knows.
        let is_renamed = self.audience == Audience::User && self.program.copied_from().is_some();
        let opens_files = !is_renamed && self.program.has_data();
        self.as_read(&recipe.source).parent().filter(|_| opens_files).map(PathBuf::from)
    }

    /// One of the program's files, as seen from where the reader stands.
    fn as_read(&self, file: &Path) -> PathBuf {
        let file = match self.audience {
            Audience::User => &self.program.as_named(file),
            Audience::Student => self.program.seen_from_home(file).unwrap_or(file),
        };
        let is_like_an_option = matches!(file.as_os_str().as_bytes(), [b'-' | b'@', ..]);
        if is_like_an_option { in_this_folder(file) } else { file.into() }
    }
}
