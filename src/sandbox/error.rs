//! Why this machine cannot run or confine a program. None of it is the program's fault.

use std::{env, ffi::OsStr, io};

use super::process::plain_text;
use crate::text::{printable, shown};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot write in {}", temporary_folder())]
    CannotWriteScratch(#[source] io::Error),
    #[error("programs are not allowed to run in {}", temporary_folder())]
    CannotRunInScratch(#[source] io::Error),
    #[error(
        "cannot confine programs on this machine: {why}\n\
         To mark them anyway, add --unconfined. Each can then read, change and send all that you can."
    )]
    CannotConfine { why: String },
    #[error(
        "{tool} does not work confined{said}\nUse another, or add --unconfined if you trust the programs."
    )]
    UnfitForConfinement { tool: String, said: String },
    #[error("cannot start or watch a program on this machine")]
    CannotSupervise(#[source] io::Error),
    #[error("this machine cannot start another process")]
    NoProcess(#[source] io::Error),
}

impl Error {
    /// `stderr` is what the compiler or the interpreter wrote as it failed.
    pub fn unfit_for_confinement(tool: &OsStr, stderr: &[u8]) -> Self {
        let last_line = plain_text(stderr).trim_end().lines().last().map(printable);
        let said = last_line.map_or(String::new(), |line| format!(": {line}"));
        Self::UnfitForConfinement { tool: shown(tool.as_ref()), said }
    }
}

fn temporary_folder() -> String {
    format!("the temporary folder {} (set $TMPDIR to use another)", shown(&env::temp_dir()))
}
