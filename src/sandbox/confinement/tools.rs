//! Finds where the tutor's compiler and Python are installed, so that they still work confined.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use walkdir::WalkDir;

use super::{
    Confinement, allowed,
    reach::{expand, fits_any, fitting},
    shims::Xcrun,
};
use crate::sandbox::paths::{find_program, from_anywhere, search_path};

/// A script that prints where Python is installed. It works in Python 2 as well, and imports
/// nothing from the current folder.
const WHERE_IS_PYTHON: &str = "import sys; sys.stdout.write('\\0'.join(\
    ['', sys.executable, sys.prefix, getattr(sys, 'base_prefix', sys.prefix), '']))";

/// On macOS this is a shim.
const APPLES_PYTHON: &str = "/usr/bin/python3";

/// Compiler options that may have a path joined to them.
const OPTIONS_WITH_A_PATH: [&str; 7] = ["-I", "-L", "-B", "-isystem", "-iquote", "-include", "@"];

/// How far, and through how many entries, a folder in `$CFLAGS` is searched for headers.
const HEADER_DEPTH: usize = 4;
const HEADER_ENTRIES: usize = 10_000;

/// A compiler, an interpreter or the bare system, and all that its programs may read.
#[derive(Clone)]
pub struct Tool {
    /// The command that starts it from any folder.
    pub words: Vec<OsString>,
    /// The folders that come first on a confined program's `PATH`.
    pub(super) program_folders: Vec<PathBuf>,
    pub(super) readable: Vec<PathBuf>,
}

impl Confinement {
    /// For a program that needs no compiler or interpreter of the tutor's.
    pub fn bare_system(&self) -> Tool {
        self.plain_tool(Vec::new())
    }

    /// For a command of which nothing is known but the programs that it names.
    pub(super) fn plain_tool(&self, words: Vec<OsString>) -> Tool {
        let programs = programs_in(&words);
        self.tool(words, &programs, Vec::new())
    }

    /// `words` and `flags` are the tutor's `$CC` and `$CFLAGS`.
    pub fn compiler(&self, mut words: Vec<OsString>, flags: &[OsString]) -> Tool {
        let named = words.iter().skip(1).chain(flags).flat_map(|word| paths_in(word));
        let mut files = Vec::from_iter(named.flat_map(|path| self.headers_and_libraries(&path)));
        files.extend(Xcrun::of_this_system().and_then(|it| it.bypass_compiler_shim(&mut words)));
        let programs = programs_in(&words);
        self.tool(words, &programs, files)
    }

    /// Runs the tutor's Python once, unconfined, to ask where it is installed. `None` if it does
    /// not answer.
    pub(super) fn installed_python(&self, mut words: Vec<OsString>) -> Option<Tool> {
        let [executable, prefix, base_prefix] = ask_python(&words)?;
        let mut programs = programs_in(&words);
        // The shims of pyenv and its like choose a version by the tutor's folder and variables,
        // which a hand-in does not get. So the version that was chosen takes the shim's place.
        // Apple's shim is replaced likewise.
        let is_shim = |program: &PathBuf| {
            program.parent().is_some_and(|it| it.ends_with("shims"))
                || cfg!(target_os = "macos") && program == Path::new(APPLES_PYTHON)
        };
        if find_program(&words[0]).as_ref().is_some_and(is_shim) {
            words[0] = executable.clone().into();
        }
        programs.retain(|program| !is_shim(program));
        programs.push(executable.clone());
        let mut tool =
            self.tool(words, &programs, [parts_of(&prefix), parts_of(&base_prefix)].concat());
        tool.program_folders.splice(..0, executable.parent().map(PathBuf::from));
        Some(tool)
    }

    /// The `words` of a hand-in's `#!` line, which may use the tutor's Python or name another. A
    /// student chose that path, so it is never run unconfined, and is allowed only if a Python is
    /// installed there.
    pub fn own_python(&self, usual: &Tool, mut words: Vec<OsString>) -> Tool {
        if let Some(first) = words.first_mut().filter(|first| *first == APPLES_PYTHON)
            && let Some(real) = Xcrun::of_this_system().and_then(|xcrun| xcrun.real_tool(first))
        {
            *first = real.into();
        }
        let named = Path::new(words.first().map_or("".as_ref(), OsString::as_os_str));
        let has_name = fits_any(named.file_name().unwrap_or_default(), &["python*"]);
        let is_python = has_name && named.is_absolute() && named.is_file();
        let mut prefixes = if is_python { prefixes_of(named) } else { Vec::new() };
        prefixes.retain(|prefix| !fitting(&prefix.join("lib"), &["python*"]).is_empty());
        let installed =
            self.hidden.leave_out_of(prefixes.iter().flat_map(|prefix| parts_of(prefix)));
        let readable = [&usual.readable[..], &installed].concat();
        Tool { words, readable, program_folders: usual.program_folders.clone() }
    }

    fn tool(&self, mut words: Vec<OsString>, programs: &[PathBuf], more: Vec<PathBuf>) -> Tool {
        if let Some(first) = words.first_mut() {
            *first = find_program(first).map_or_else(|| from_anywhere(first), OsString::from);
        }
        let prefixes = programs.iter().flat_map(|program| prefixes_of(program));
        let installed = prefixes.flat_map(|prefix| parts_of(&prefix));
        let paths = [expand(allowed::SYSTEM), programs.to_vec(), installed.collect(), more];
        // Only a folder that is on the tutor's PATH goes on the program's. Otherwise a wrapper such
        // as `tools/cc` would find itself in place of the real `cc`.
        let own_path = search_path();
        let folders = programs.iter().filter_map(|program| program.parent().map(PathBuf::from));
        Tool {
            words,
            program_folders: folders.filter(|folder| own_path.contains(folder)).collect(),
            readable: self.hidden.leave_out_of(paths.concat()),
        }
    }

    /// The file that an option names, or the headers and libraries in the folder that it names. The
    /// rest of the folder stays hidden: with `-I.`, it may be the whole class.
    fn headers_and_libraries(&self, path: &Path) -> Vec<PathBuf> {
        let Ok(real) = path.canonicalize() else { return Vec::new() };
        if real.is_file() {
            return vec![real];
        }
        let entries = WalkDir::new(&real).max_depth(HEADER_DEPTH).into_iter();
        let entries = entries.filter_entry(|entry| !self.hidden.hides_within(&real, entry.path()));
        let files = entries.take(HEADER_ENTRIES).flatten().filter(|entry| {
            entry.file_type().is_file()
                && fits_any(entry.file_name(), allowed::HEADERS_AND_LIBRARIES)
        });
        files.map(|entry| entry.into_path()).collect()
    }
}

/// Every program that a command names, as `ccache gcc` names two.
fn programs_in(words: &[OsString]) -> Vec<PathBuf> {
    words.iter().filter_map(|word| find_program(word)).collect()
}

/// Whatever could be a path in an option such as `-Idir`, `-Wl,-rpath,dir` or `--sysroot=dir`.
fn paths_in(word: &OsStr) -> Vec<PathBuf> {
    let word = word.as_bytes();
    let joined =
        OPTIONS_WITH_A_PATH.iter().filter_map(|option| word.strip_prefix(option.as_bytes()));
    let pieces = word.split(|byte| b",=:".contains(byte));
    pieces.chain(joined).map(|piece| OsStr::from_bytes(piece).into()).collect()
}

/// The folders in whose `bin` a program lies: by its path, and by where its links lead.
fn prefixes_of(program: &Path) -> Vec<PathBuf> {
    let spellings = [Ok(program.into()), fs::canonicalize(program)].into_iter().flatten();
    let prefix =
        |path: PathBuf| Some(path.parent().filter(|it| it.ends_with("bin"))?.parent()?.into());
    spellings.filter_map(prefix).collect()
}

/// The folders of the installation at `prefix`. A link is left out, as it could lead anywhere.
fn parts_of(prefix: &Path) -> Vec<PathBuf> {
    let mut parts = fitting(prefix, allowed::INSTALLATION);
    parts.retain(|part| !part.is_symlink());
    parts
}

/// Python's executable, its prefix, and the prefix of the Python that a venv was made from.
fn ask_python(words: &[OsString]) -> Option<[PathBuf; 3]> {
    let mut python = Command::new(&words[0]);
    // With `PYTHONPATH=.`, it would run a student's `sitecustomize.py` from the current folder.
    for (name, _) in env::vars_os().filter(|(name, _)| name.as_bytes().starts_with(b"PYTHON")) {
        python.env_remove(name);
    }
    python.args(&words[1..]).args(["-c", WHERE_IS_PYTHON]).stdin(Stdio::null());
    let answer = python.output().ok()?.stdout;
    let paths = answer.split(|&byte| byte == 0).skip(1).take(3);
    Vec::from_iter(paths.map(|path| PathBuf::from(OsStr::from_bytes(path)))).try_into().ok()
}
