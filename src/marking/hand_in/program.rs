//! Works out what a name on the command line stands for: a source, an executable or a command.

use std::{
    ffi::OsString,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    sync::Arc,
};

use tempfile::TempDir;

use super::{
    choice,
    download::{self, Attempt, Copies, Named, Origin},
    file_type::{Language, interpreter_line, is_assignment},
    kind::{Kind, kind_of},
    names,
    unusable::{Setback, Unusable},
};
use crate::{
    marking::{Error, Result},
    sandbox::paths::{in_this_folder, is_command, is_path},
    text::harmless,
};

/// One row of a report. Its texts are safe to print.
pub struct Program {
    /// The file, folder or command, as it was typed.
    pub label: String,
    /// Whose work it is, for joining to a gradebook.
    pub name: String,
    /// Who the student is, if the work is from a download.
    pub id: Option<String>,
    /// Of two attempts with one id, the later has the greater number.
    pub attempt: u64,
    /// The path that stands for the student; see [`names::place_of`].
    pub place: PathBuf,
    /// The file or folder that was named. It is empty for a command.
    pub path: PathBuf,
    /// The student's folder, if a folder was named.
    pub folder: Option<PathBuf>,
    pub kind: Kind,
    /// The other files in that folder that may be the student's work, relative to it.
    pub rivals: Vec<PathBuf>,
    /// Whether what was typed names no file, folder or command at all.
    pub is_missing: bool,
    /// Whether it lies in a download, under a name that does not say whose it is.
    pub is_stray: bool,
    /// Where the files came from, if `folder` holds copies from a download.
    copies: Option<Copies>,
}

impl Program {
    fn new(label: String, place: PathBuf, kind: Kind) -> Self {
        let (name, rivals) = (names::name(&place), Vec::new());
        Self {
            label,
            name,
            id: None,
            attempt: 0,
            place,
            path: PathBuf::new(),
            folder: None,
            kind,
            rivals,
            is_missing: false,
            is_stray: false,
            copies: None,
        }
    }

    pub fn command(words: Vec<OsString>) -> Self {
        let label = harmless(words.join(" ".as_ref()));
        let place = place_of_command(&words);
        let has_crlf = is_path(words[0].as_ref())
            && interpreter_line(words[0].as_ref()).is_some_and(|line| line.ends_with('\r'));
        let is_missing = !is_command(words[0].as_ref());
        let kind = if has_crlf {
            Kind::Unusable(Unusable::CrlfAfterInterpreter)
        } else {
            Kind::Command(words)
        };
        Self { is_missing, ..Self::new(label, place, kind) }
    }

    /// `assignment` is the name of the file to look for in a folder, without its extension.
    pub fn at(typed: &Path, assignment: &str) -> Self {
        // A bare name means a file in this folder, and never a command on the PATH.
        let is_like_an_option = matches!(typed.as_os_str().as_bytes(), [b'-' | b'@', ..]);
        let is_plain = is_path(typed) && !is_like_an_option;
        let path = if is_plain { typed.into() } else { in_this_folder(typed) };

        let place = names::place_of(&path, assignment);
        let is_missing = !path.exists();
        let (mut folder, mut rivals) = (None, Vec::new());
        let file = if path.is_dir() {
            folder = Some(path.clone());
            choice::choose(&path, assignment).map(|choice| {
                rivals = choice.rivals;
                path.join(choice.file)
            })
        } else {
            Ok(path)
        };
        let kind = file.and_then(kind_of).unwrap_or_else(Kind::Unusable);
        Self {
            path: typed.into(),
            folder,
            rivals,
            is_missing,
            ..Self::new(harmless(typed), place, kind)
        }
    }

    /// The programs at these paths. The files of a download give one for each student, and any
    /// other is named by what tells its path from the rest.
    pub fn all_at(
        typed: &[PathBuf],
        origin: Option<Origin>,
        assignment: &str,
    ) -> Result<Vec<Self>> {
        let is_only_a_word = |word: &&PathBuf| !is_path(word) && word.symlink_metadata().is_err();
        if let Some(word) = typed.iter().find(is_only_a_word) {
            return Err(Error::NoSuchFile(harmless(word)));
        }
        let (mut programs, mut scratch) = (Vec::new(), None);
        let paths = download::opened(typed, origin)?;
        for named in download::by_student(&paths, origin, assignment)? {
            programs.push(match named {
                Named::Path(path) => Self::at(path, assignment),
                Named::Stray(path) => Self { is_stray: true, ..Self::at(path, assignment) },
                Named::Download(attempt) => {
                    let program = match attempt.as_it_lies() {
                        Some(path) => Self::at(path, assignment),
                        None => Self::from_copies(&attempt, &mut scratch, assignment)?,
                    };
                    let download::Upload { name, id, attempt, .. } = attempt.latest;
                    Self { name, id: Some(id), attempt, ..program }
                }
            });
        }
        let unnamed = Vec::from_iter(programs.iter_mut().filter(|program| program.id.is_none()));
        let places = Vec::from_iter(unnamed.iter().map(|program| program.place.as_path()));
        let names = Vec::from_iter(names::homes(&places).into_iter().map(names::name));
        for (program, name) in unnamed.into_iter().zip(names) {
            program.name = name;
        }
        Ok(programs)
    }

    /// `scratch` holds the copies of the whole class. It is made when it is first needed.
    fn from_copies(
        attempt: &Attempt<'_>,
        scratch: &mut Option<Arc<TempDir>>,
        assignment: &str,
    ) -> Result<Self> {
        let (label, place) = (harmless(attempt.path), names::absolute(attempt.path));
        let copies = match attempt.copy(scratch) {
            Ok(copies) => copies,
            Err(Setback::Machine(error)) => return Err(error),
            Err(Setback::HandIn(reason)) => {
                return Ok(Self::new(label, place, Kind::Unusable(reason)));
            }
        };
        let program = Self::at(&copies.folder, assignment);
        let program = Self { copies: Some(copies), ..program };
        let label = program.file_as_named().map_or(label, harmless);
        Ok(Self { label, place, ..program })
    }

    /// Where the user will find one of the program's files: for a copy, in the download.
    pub fn as_named(&self, file: &Path) -> PathBuf {
        self.copies.as_ref().and_then(|copies| copies.original(file)).unwrap_or(file.into())
    }

    /// The folder of the download, if the program's files are copies from one.
    pub fn copied_from(&self) -> Option<&Path> {
        self.copies.as_ref().and(self.place.parent())
    }

    pub fn file_as_named(&self) -> Option<PathBuf> {
        Some(self.as_named(self.file()?))
    }

    pub fn has_name_of(&self, assignment: &str) -> bool {
        self.file().is_some_and(|file| is_assignment(file, assignment))
    }

    /// Whether it is a file that was named by itself, and not by its folder or in a command.
    pub const fn is_lone(&self) -> bool {
        self.folder.is_none() && !matches!(self.kind, Kind::Command(_))
    }

    pub fn has_data(&self) -> bool {
        self.folder.as_deref().is_some_and(choice::holds_data)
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
        self.seen_from_home(self.file()?)
    }

    pub fn seen_from_home<'a>(&self, file: &'a Path) -> Option<&'a Path> {
        file.strip_prefix(self.home()?).ok()
    }
}

/// The path that stands for the student whose program a command runs.
fn place_of_command(words: &[OsString]) -> PathBuf {
    let file = file_of_command(words).unwrap_or(words[0].as_ref());
    let place = names::absolute(file).with_extension("");
    if file != words[0] {
        return place;
    }
    // Only the arguments tell `java Ada` from `java Bob`, so they count as the program's folder.
    let arguments = harmless(words[1..].join(" ".as_ref())).replace('/', "-");
    names::absolute(&place.with_file_name(arguments)).join(names::name(&place))
}

/// The script in `python3 player.py`, or the program in `./player --fast`.
fn file_of_command(words: &[OsString]) -> Option<&Path> {
    let mut files = words.iter().map(Path::new);
    let script = files.find(|file| Language::of(file) == Some(Language::Python) && file.is_file());
    let first = Path::new(&words[0]);
    if script.is_none() && is_path(first) { Some(first) } else { script }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_name_means_a_file_in_this_folder() {
        let missing = Program::at("no.zip".as_ref(), "").kind;
        assert!(matches!(missing, Kind::Executable(file) if file == Path::new("./no.zip")));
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
