//! Why a folder of reports cannot be used. Each path is in the form that a message shows.

use std::io;

use super::marks_sheet::SheetError;
use crate::replace::WriteError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} does not exist, so nothing was marked")]
    NoSuchProgram(String),
    #[error("{0} has no marks to make the sheets from; name what to mark")]
    NothingMarked(String),
    #[error("another check is writing in {0}; wait for it to end")]
    Busy(String),
    #[error(
        "{folder} was marked {how}; marks of different exams must not mix, so use the same options \
         or another folder"
    )]
    OtherExam { folder: String, how: String },
    #[error("{folder} would have over {limit} students, which is the limit; use several folders")]
    TooManyStudents { folder: String, limit: usize },
    #[error("{file} cannot be used ({problem}); {remedy}")]
    Damaged { file: String, problem: io::Error, remedy: &'static str },
    #[error(
        "{file} has no column {column}, so check did not write it for this exam; give the options \
         that it was marked with, or move it, or name another folder"
    )]
    NotOurMarks { file: String, column: String },
    #[error("your edits to marks.csv must go in {0}; move that away, run again, and add its rows")]
    SettledInTheWay(String),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error(transparent)]
    Write(#[from] WriteError),
}
