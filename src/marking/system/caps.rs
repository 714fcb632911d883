//! Caps on memory, output and files, so that a runaway program cannot take the machine down.

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use super::process_list;

/// The resident memory of all the processes of one case.
pub const MEMORY_MIB: usize = 1024;

/// What one case writes to stdout.
pub const OUTPUT_KIB: usize = 64;

/// The size of any one file that a program writes.
pub const FILE_MIB: u64 = 256;

/// Resident memory has to be watched. The system can cap only address space, of which
/// AddressSanitizer reserves terabytes.
pub fn is_over_memory(group: Pid) -> bool {
    let members = process_list::all().filter(|process| process.group == group.as_raw_pid());
    let pages: usize = members.map(|process| process.resident_pages).sum();
    pages * rustix::param::page_size() > MEMORY_MIB << 20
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
