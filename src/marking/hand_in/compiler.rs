//! Runs `$CC` with `$CFLAGS` once, within limits.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::atomic::AtomicBool,
    time::Duration,
};

use super::{messages::Messages, settings};
use crate::marking::{
    Error, Result,
    system::{
        caps,
        paths::shell_word,
        private_paths::PrivatePaths,
        process::{self, Ending, Request},
    },
};

/// A build may take this much longer than a case. `dcc` needs a few seconds.
const EXTRA_TIME: Duration = Duration::from_secs(20);

/// The first error may come after many pages of warnings.
const KEPT_MESSAGES: usize = 1 << 20;

/// The default of gcc 12. In C23, `bool` is a keyword and `int f()` takes no arguments.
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

/// A tutor who sets one of these wants the errors. [`FEWER_ERRORS`] would override it in any order,
/// so those are then left out.
const MORE_ERRORS: [&str; 2] = ["-Werror", "-pedantic-errors"];

/// What to build, and how.
#[derive(Clone)]
pub struct Recipe {
    pub source: PathBuf,
    /// Other sources beside it, which define what it uses.
    pub helpers: Vec<PathBuf>,
    /// Whether the compiler is asked to accept what gcc 12 does.
    pub is_permissive: bool,
    /// The `void` functions that are called before they are declared.
    pub void_functions: Vec<String>,
}

impl Recipe {
    pub fn of(source: &Path) -> Self {
        let (helpers, void_functions) = (Vec::new(), Vec::new());
        Self { source: source.into(), helpers, is_permissive: false, void_functions }
    }

    /// The text of a header that the compiler must read first, if one is needed.
    pub fn header(&self) -> Option<String> {
        let declarations = self.void_functions.iter().map(|name| format!("void {name}();"));
        Some(Vec::from_iter(declarations).join(" ")).filter(|text| !text.is_empty())
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        [&self.source].into_iter().chain(&self.helpers).map(PathBuf::as_path)
    }

    /// The compiler and its options. `$CFLAGS` come last, so that they win.
    pub fn command(&self) -> Result<Vec<OsString>> {
        let (mut words, flags) = (settings::compiler()?, settings::compiler_flags()?);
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

pub struct Compiler<'a> {
    /// All that the compiler writes goes here, its temporary files too.
    pub folder: &'a Path,
    /// The time limit of a case.
    pub case_limit: Duration,
    pub cancel: &'a AtomicBool,
}

/// What came of running the compiler.
pub struct Build {
    pub recipe: Recipe,
    pub program: Option<PathBuf>,
    /// If there is no program, these hold an error.
    pub messages: Messages,
    /// Whether the compiler was stopped, at a limit or by Ctrl-C.
    pub was_stopped: bool,
}

impl Compiler<'_> {
    pub fn run(&self, recipe: Recipe, extra_flags: &[&str]) -> Result<Build> {
        let (program, limit) = (self.folder.join("player"), self.case_limit + EXTRA_TIME);
        let words = recipe.command()?;
        let sources = Vec::from_iter(recipe.sources().map(PathBuf::from));
        let mut compiler = Command::new(&words[0]);
        compiler.args(&words[1..]).args(extra_flags);
        if let Some(text) = recipe.header() {
            let header = self.folder.join("declarations.h");
            fs::write(&header, text).map_err(Error::CannotWriteScratch)?;
            compiler.arg("-include").arg(header);
        }
        compiler.args(file_arguments(&sources, &program));
        // Errors are found by their English wording.
        compiler.env("TMPDIR", self.folder).env("LANGUAGE", "en");
        let request = Request { input: b"", limit, kept_stderr: KEPT_MESSAGES };
        let run = process::run(|pipes| process::spawn(compiler, pipes), &request, self.cancel)
            .map_err(|source| Error::NoCompiler { compiler: shell_word(&words[0]), source })?;

        let Some(run) = run else { return Ok(stopped(recipe, "it was interrupted".to_owned())) };
        let program = match run.ending {
            Ending::Exited(0) if program.is_file() => Some(program),
            Ending::Timeout => {
                return Ok(stopped(recipe, format!("it took over {} s", limit.as_secs())));
            }
            Ending::OverMemory => {
                let why = format!("it took over {} MiB of memory", caps::MEMORY_MIB);
                return Ok(stopped(recipe, why));
            }
            _ => None,
        };
        let text = PrivatePaths::new([self.folder]).remove_from(&[run.stderr, run.stdout].concat());
        let messages = Messages::read(&process::plain_text(&text), program.is_none());
        if program.is_none() && messages.is_out_of_room {
            return Err(Error::NoRoomToBuild);
        }
        Ok(Build { recipe, program, messages, was_stopped: false })
    }
}

fn stopped(recipe: Recipe, why: String) -> Build {
    let messages = Messages { errors: vec![why], ..Messages::default() };
    Build { recipe, program: None, messages, was_stopped: true }
}
