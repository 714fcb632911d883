//! Caps on what a program may use, so that a runaway cannot take the machine down.

use std::fmt;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::process_list;

/// The resident memory of all the processes of one case.
pub const MEMORY_MIB: u64 = 1024;

/// The processes and threads of one case.
pub const PROCESSES: usize = 256;

/// What one case writes to stdout.
pub const OUTPUT_KIB: usize = 64;

/// The size of any one file that a program writes.
const FILE_MIB: u64 = 256;

/// All the files in one job's scratch folder.
pub const SCRATCH_MIB: u64 = 1024;

/// The limits that most systems give a program. `None` is no limit.
const USUAL_LIMITS: [(Resource, Option<u64>); 5] = [
    (Resource::Stack, Some(8 << 20)),
    (Resource::Nofile, Some(1024)),
    (Resource::As, None),
    (Resource::Data, None),
    (Resource::Cpu, None),
];

/// A cap at which a program is stopped. It is shown as the end of "the cap of …".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Memory,
    Processes,
    File,
    Scratch,
}

impl fmt::Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => write!(f, "{MEMORY_MIB} MiB of memory"),
            Self::Processes => write!(f, "{PROCESSES} processes and threads"),
            Self::File => write!(f, "{FILE_MIB} MiB for a file"),
            Self::Scratch => write!(f, "{SCRATCH_MIB} MiB for all its files"),
        }
    }
}

/// Stops this process and all that it starts from dumping core, which a program that crashes would
/// do on every case.
///
/// Linux ignores a limit of 0 if dumps are piped to a handler, as on Ubuntu and Fedora. It takes a
/// limit of 1 to mean no dump, and no file is written under so small a limit either.
pub fn forbid_core_dumps() {
    let limit = getrlimit(Resource::Core);
    let one_byte = limit.maximum.unwrap_or(1).min(1);
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(one_byte), ..limit });
}

/// Sets the limits of this process and all that it starts. None of them can raise a cap again.
pub fn impose_for_good() -> std::io::Result<()> {
    let lower = |resource, most: u64| {
        let limit = Some(getrlimit(resource).current.unwrap_or(u64::MAX).min(most));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })
    };
    // A mark must not depend on the tutor's `ulimit`, so each limit is reset as far as the hard
    // limit allows.
    for (resource, usual) in USUAL_LIMITS {
        let maximum = getrlimit(resource).maximum;
        let current = usual.into_iter().chain(maximum).min();
        setrlimit(resource, Rlimit { current, maximum })?;
    }
    lower(Resource::Core, 1)?;
    lower(Resource::Fsize, FILE_MIB << 20)?;
    // Processes can multiply many times between two of our checks, so the system gets a limit too.
    // That limit counts all the user's processes, in every job, so it has to be well above the cap.
    if let Some(running) = process_list::threads_on_machine() {
        lower(Resource::Nproc, (running + 8 * PROCESSES) as u64)?;
    }
    Ok(())
}

/// While this lives, the cap on files holds for this process and for all that it starts.
///
/// It is lifted between programs, because our own report may go to a larger file.
pub struct FileCap {
    previous: Rlimit,
}

impl FileCap {
    pub fn impose() -> Self {
        let previous = getrlimit(Resource::Fsize);
        let cap = previous.current.unwrap_or(u64::MAX).min(FILE_MIB << 20);
        let _ = setrlimit(Resource::Fsize, Rlimit { current: Some(cap), ..previous });
        Self { previous }
    }
}

impl Drop for FileCap {
    fn drop(&mut self) {
        let _ = setrlimit(Resource::Fsize, self.previous);
    }
}
