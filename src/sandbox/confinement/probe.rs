//! Tries confinement once before any marking, since a system may accept it and enforce nothing.

use std::{ffi::OsString, sync::atomic::AtomicBool, time::Duration};

use super::{Confinement, Tool};
use crate::{
    sandbox::{
        Error, Result,
        process::{Ending, Request, RunError},
        scratch,
    },
    text::printable,
};

static NEVER: AtomicBool = AtomicBool::new(false);
static REQUEST: Request<'_> =
    Request { input: b"", limit: Duration::from_secs(10), kept_stderr: 1024, cancel: &NEVER };

pub fn system(confinement: &Confinement) -> Result<()> {
    let folder = scratch::folder()?;
    let scratch = folder.path().join("scratch");
    let (inside, outside) = (scratch.join("inside"), folder.path().join("outside"));
    let enclosure = confinement.enclose(&confinement.bare_system(), &scratch)?;
    let mut words = Vec::from(["/bin/sh", "-c", r#": > "$0"; : > "$1""#].map(OsString::from));
    words.extend([&inside, &outside].map(OsString::from));

    let why = match enclosure.run_once(&words, &REQUEST) {
        Err(RunError::Shortage(error)) => return Err(Error::NoProcess(error)),
        Err(error) => printable(error.to_string().trim()),
        Ok(_) if outside.exists() => "a confined program could write outside its folder".to_owned(),
        Ok(_) if !inside.exists() => "a confined program could not run".to_owned(),
        Ok(_) => return Ok(()),
    };
    Err(Error::CannotConfine { why })
}

/// Fails if the tutor's Python, which works unconfined, does not start confined.
pub fn python(confinement: &Confinement, tool: &Tool) -> Result<()> {
    let scratch = scratch::folder()?;
    let mut enclosure = confinement.enclose(tool, scratch.path())?;
    enclosure.start_in(scratch.path().into());
    let words = [&tool.words[..], &["-c".into(), "pass".into()]].concat();
    let said = match enclosure.run_once(&words, &REQUEST) {
        Err(RunError::Shortage(error)) => return Err(Error::NoProcess(error)),
        Err(error) => error.to_string().into_bytes(),
        Ok(Some(run)) if run.ending != Ending::Exited(0) => run.stderr,
        Ok(_) => return Ok(()),
    };
    Err(Error::unfit_for_confinement(&words[0], &said))
}
