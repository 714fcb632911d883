//! A program to mark, and how to name it in a report or a shell.

use std::{ffi::OsString, io, path::Path};

use crate::{cli::yumyum::marking::Case, text::printable};
use rustix::io::Errno;

pub struct Program {
    /// As it was typed, made safe to print.
    pub name: String,
    pub command: Vec<OsString>,
}

impl Program {
    pub fn command(command: Vec<OsString>) -> Self {
        Self { name: printable(command.join(" ".as_ref()).as_encoded_bytes()), command }
    }

    /// A bare name means the file in this folder, if there is one, as `check *` gives such names.
    pub fn executable(path: &Path) -> Self {
        let is_here = path.parent() == Some(Path::new("")) && path.exists();
        let file = if is_here { Path::new(".").join(path) } else { path.to_owned() };
        Self { command: vec![file.into()], ..Self::command(vec![path.into()]) }
    }

    /// A shell command that runs one case.
    pub fn reproduce(&self, case: &Case) -> String {
        let words = self.command.iter().map(|word| shell_word(word.as_encoded_bytes()));
        let command = words.collect::<Vec<_>>().join(" ");
        match case.input.strip_suffix('\n') {
            Some(line) => format!("echo '{line}' | {command}"),
            None => format!("{command} < /dev/null"),
        }
    }

    /// Why the program did not start, and what to try.
    pub fn explain(&self, error: &io::Error) -> String {
        let path = Path::new(&self.command[0]);
        let hint = match Errno::from_io_error(error) {
            Some(Errno::ACCESS) if path.is_dir() => "; it is a folder",
            Some(Errno::NOENT) if path.is_file() && path.parent() == Some(Path::new("")) => {
                "; put ./ before a program in this folder"
            }
            Some(Errno::NOENT) if path.is_file() => "; check its #! line, and that it has no \\r",
            Some(Errno::ACCESS | Errno::NOEXEC) => {
                "; compile it, or name its interpreter, as in: yumyum check -- python3 player.py"
            }
            _ => "",
        };
        format!("{error}{hint}")
    }
}

/// Quotes a word so that a shell takes it as text, and a terminal shows all of it.
fn shell_word(word: &[u8]) -> String {
    let text = printable(word);
    if !word.is_empty() && word.iter().all(|b| b.is_ascii_alphanumeric() || b"/._-+,:@".contains(b))
    {
        text
    } else if text.as_bytes() == word {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        // Octal, as `\x` may take more than two digits. Shells without `$'` see only plain text.
        let escaped = word.iter().map(|&byte| match byte {
            b' '..=b'~' if !b"'\\".contains(&byte) => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        });
        format!("$'{}'", escaped.collect::<String>())
    }
}
