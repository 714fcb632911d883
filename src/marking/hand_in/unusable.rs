//! Why a hand-in has nothing to run. This becomes its row of the report, and the marking goes on.

use std::{io, path::PathBuf};

use super::{copy::MAX_COPY_MIB, file_list::list};
use crate::{marking::Error, text::shown};

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("no file was handed in")]
    NoFile,
    #[error("it is not a file")]
    NotAFile,
    #[error(transparent)]
    UnreadableFile(io::Error),
    #[error("cannot read it: {0}")]
    UnreadableFolder(io::Error),
    #[error("it holds over {0} files; name the one to mark")]
    TooManyFiles(usize),
    #[error("it holds over {MAX_COPY_MIB} MiB, too much to copy; remove what it does not need")]
    TooLarge,
    #[error("it holds over {MAX_COPY_MIB} MiB, too much to copy")]
    UploadTooLarge,
    #[error("no file can be called {}", shown(.0))]
    ImpossibleName(PathBuf),
    #[error("{} and {} are one student's file of one name; remove one", shown(.0), shown(.1))]
    OneNameTwice(PathBuf, PathBuf),
    #[error("cannot copy {}: {}", shown(.0), .1)]
    CannotCopy(PathBuf, io::Error),
    #[error("it is a link to another student's folder")]
    LinkToAStudent,
    #[error("{} is a link to a file that is not part of this hand-in", shown(.0))]
    LinkToAForeignFile(PathBuf),
    #[error("{} {problem}", shown(.file))]
    WrongFormat { file: PathBuf, problem: &'static str },
    #[error("its #! line ends in CRLF; save it with LF line ends")]
    CrlfAfterInterpreter,
    #[error("there are several players in it: {}; keep only one, or give only one the assignment's name", list(.0))]
    SeveralPlayers(Vec<PathBuf>),
    #[error(
        "there is no player in it: no .c file, .py file or executable{}{}",
        list_after(" but the course's ", .references),
        list_after("; it holds ", .others)
    )]
    NoPlayer { references: Vec<PathBuf>, others: Vec<PathBuf> },
}

/// Why one hand-in could not be made ready to run.
#[derive(Debug, thiserror::Error)]
pub enum Setback {
    #[error(transparent)]
    HandIn(#[from] Unusable),
    #[error(transparent)]
    Machine(#[from] Error),
}

/// Empty if there are no files.
fn list_after(words: &str, files: &[PathBuf]) -> String {
    if files.is_empty() { String::new() } else { format!("{words}{}", list(files)) }
}
