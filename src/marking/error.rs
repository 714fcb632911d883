//! Trouble with this machine or its settings. It ends the marking, and never becomes a mark.

use std::{env, io};

use super::system::paths::shown;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write in {}", temporary_folder())]
    CannotWriteScratch(#[source] io::Error),
    #[error("programs are not allowed to run in {}", temporary_folder())]
    CannotRunInScratch(#[source] io::Error),
    #[error("the compiler found no room in {}", temporary_folder())]
    NoRoomToBuild,
    #[error("cannot run the compiler {compiler}; set $CC")]
    NoCompiler { compiler: String, source: io::Error },
    #[error("${variable} has a quote that is never closed")]
    OpenQuote { variable: &'static str },
    #[error("this machine cannot start another process")]
    NoProcess(#[source] io::Error),
    #[error("{0} and {1} have one id, but are from two assignments; mark one at a time")]
    MixedDownloads(String, String),
    #[error("cannot write the files that the cases need in {folder}")]
    CannotWriteCases { folder: &'static str, source: io::Error },
}

fn temporary_folder() -> String {
    format!("the temporary folder {} (set $TMPDIR to use another)", shown(&env::temp_dir()))
}
