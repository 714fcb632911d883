//! Trouble with this machine or its settings. It ends the marking, and never becomes a mark.

use std::io;

use crate::sandbox::{self, process::RunError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sandbox(#[from] sandbox::Error),
    #[error("cannot run the compiler {compiler}; set $CC")]
    NoCompiler { compiler: String, source: RunError },
    #[error("${variable} has a quote that is never closed")]
    OpenQuote { variable: &'static str },
    #[error(
        "{0} and {1} have one id, but are from two assignments; mark one at a time, or give --from files to take every name as it is"
    )]
    MixedDownloads(String, String),
    #[error(
        "{0} is named as Canvas names an upload; give --from canvas if it is one, or --from files \
         to take every name as it is"
    )]
    MayBeCanvas(String),
    #[error("{0} does not exist; to mark a command, put -- before it")]
    NoSuchFile(String),
    #[error("cannot write the files that the cases need in {folder}")]
    CannotWriteCases { folder: &'static str, source: io::Error },
}
