//! Keeps a hand-in, and the compiler that builds it, to their own files.
//!
//! [`allowed`] lists what they may reach. An [`Enclosure`] holds that for one job, and starts its
//! programs through the [`launcher`]: our own binary, started again, which confines itself. A
//! confined thread of the marker would not do, as its children could write the marker's memory.

mod allowed;
mod enclosure;
pub mod launcher;
mod link;
mod plan;
mod probe;
mod reach;
pub mod refused;
mod server;
mod shims;
mod tools;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod platform;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod platform;
#[cfg(not(any(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    target_os = "macos"
)))]
#[path = "elsewhere.rs"]
mod platform;

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

pub use allowed::NO_LEAK_CHECK;
pub use enclosure::Enclosure;
pub use server::Server;
pub use tools::Tool;

use crate::sandbox::Result;
use reach::Hidden;

/// How the hand-ins of one marking are kept apart from everything else.
pub struct Confinement {
    /// False with `--unconfined`. A hand-in then still gets its scratch folder and the fixed
    /// environment.
    is_enforced: bool,
    hidden: Hidden,
    /// What the cases give every program to read.
    exam_files: Vec<PathBuf>,
}

impl Confinement {
    /// `private` has the files and folders to hide even if they lie among the system's.
    pub fn new<'a>(
        is_enforced: bool,
        private: impl IntoIterator<Item = &'a Path>,
        exam_files: Vec<PathBuf>,
    ) -> Self {
        Self { is_enforced, hidden: Hidden::new(private), exam_files }
    }

    pub const fn is_enforced(&self) -> bool {
        self.is_enforced
    }

    /// `words` are the tutor's `$PYTHON`. It is an error if that works only unconfined.
    pub fn python(&self, words: Vec<OsString>) -> Result<Tool> {
        let Some(tool) = self.installed_python(words.clone()) else {
            return Ok(self.plain_tool(words));
        };
        if self.is_enforced {
            probe::python(self, &tool)?;
        }
        Ok(tool)
    }

    /// Fails unless confinement works here: a program must start, and a write outside must fail.
    pub fn probe(&self) -> Result<()> {
        if self.is_enforced { probe::system(self) } else { Ok(()) }
    }
}
