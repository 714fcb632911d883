//! What a name on the command line stands for, and how to run that again from a shell.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs::{self, File},
    io::{self, BufRead, BufReader, Read},
    os::unix::{ffi::OsStrExt, fs::PermissionsExt},
    path::{Path, PathBuf},
};

use shell_quote::Bash;

use super::compiler;
use crate::text::printable;

pub struct Program {
    /// As it was typed, made safe to print.
    pub name: String,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Command(Vec<OsString>),
    /// An interpreter, any options of its own, and last the file.
    Python(Vec<OsString>),
    C(PathBuf),
    /// With the reason.
    Unusable(String),
}

impl Program {
    pub fn command(words: Vec<OsString>) -> Self {
        let name = printable(words.join(" ".as_ref()).as_bytes());
        let is_path = words[0].as_bytes().contains(&b'/');
        match is_path.then(|| interpreter_line(words[0].as_ref())) {
            Some(Err(reason)) => Self { name, kind: Kind::Unusable(reason) },
            _ => Self { name, kind: Kind::Command(words) },
        }
    }

    /// A bare name means the file in this folder, if there is one, as `check *` gives such names.
    pub fn at(path: &Path) -> Self {
        let is_bare = path.parent() == Some(Path::new("")) && path.exists();
        let is_like_an_option = matches!(path.as_os_str().as_bytes(), [b'-' | b'@', ..]);
        let file =
            if is_bare || is_like_an_option { Path::new(".").join(path) } else { path.into() };
        let kind = if file.is_dir() { player_in(&file) } else { Ok(file) }.and_then(kind_of);
        Self {
            name: printable(path.as_os_str().as_bytes()),
            kind: kind.unwrap_or_else(Kind::Unusable),
        }
    }

    /// Shell text that prepares the program, and then the command that runs it.
    pub(super) fn in_shell(&self) -> (String, String) {
        let line = |words: &[OsString]| Vec::from_iter(words.iter().map(shell_word)).join(" ");
        match &self.kind {
            Kind::Command(words) | Kind::Python(words) => (String::new(), line(words)),
            Kind::C(source) => {
                let build = compiler::command(source, "a.out".as_ref()).unwrap_or_default();
                (line(&build) + " && ", "./a.out".to_owned())
            }
            Kind::Unusable(_) => Default::default(),
        }
    }
}

/// The one source in a folder or, if it has none, the one executable.
fn player_in(folder: &Path) -> Result<PathBuf, String> {
    let entries = fs::read_dir(folder).map_err(|error| error.to_string())?.flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_bytes().starts_with(b"."));
    let (sources, mut others): (Vec<_>, Vec<_>) = (visible.map(|entry| entry.path()))
        .filter(|path| path.is_file())
        .partition(|path| path.extension().is_some_and(|kind| kind == "c" || kind == "py"));
    others.retain(|path| is_executable(path));
    let mut players = if sources.is_empty() { others } else { sources };
    players.sort();
    match &players[..] {
        [] => Err("there is no player in it: no .c file, .py file or executable".to_owned()),
        [player] => Ok(player.clone()),
        several => {
            let name = |path: &PathBuf| printable(path.file_name().unwrap_or_default().as_bytes());
            let names = Vec::from_iter(several.iter().take(5).map(name)).join(", ");
            Err(format!("there are several players in it: {names}"))
        }
    }
}

fn kind_of(file: PathBuf) -> Result<Kind, String> {
    let own_interpreter = interpreter_line(&file)?;
    let readable = || File::open(&file).map_err(|error| error.to_string());
    let mut words = match (file.extension().and_then(OsStr::to_str), own_interpreter) {
        (Some("c"), None) => return readable().map(|_| Kind::C(file.clone())),
        (Some("py"), None) => {
            readable()?;
            let python = env::var_os("PYTHON").filter(|name| !name.is_empty());
            vec![python.unwrap_or("python3".into())]
        }
        // The system passes all that follows the interpreter as one argument.
        (Some("py"), Some(line)) if line.contains("python") => {
            line.splitn(2, [' ', '\t']).map(|word| word.trim().into()).collect()
        }
        _ => return Ok(Kind::Command(vec![file.into()])),
    };
    words.push(file.into());
    Ok(Kind::Python(words))
}

fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// What follows the `#!` of an executable file. It is an error if the system could not use that.
fn interpreter_line(file: &Path) -> Result<Option<String>, String> {
    let first_line = || -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        BufReader::new(File::open(file)?.take(256)).read_until(b'\n', &mut line)?;
        Ok(line)
    };
    match &is_executable(file).then(first_line).and_then(Result::ok).unwrap_or_default()[..] {
        [b'#', b'!', .., b'\r', b'\n'] => {
            Err("its #! line ends in CRLF; save it with LF line ends".to_owned())
        }
        [b'#', b'!', line @ ..] => Ok(Some(String::from_utf8_lossy(line).trim().to_owned())),
        _ => Ok(None),
    }
}

/// Quotes a word so that a shell takes it as text, and a terminal shows all of it.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let word = word.as_ref().as_bytes();
    let shown = printable(word);
    match shlex::try_quote(&shown) {
        Ok(quoted) if shown.as_bytes() == word => quoted.into_owned(),
        // This has escapes in `$'…'`, which not every `sh` knows.
        _ => printable(Bash::quote_vec(word)),
    }
}
