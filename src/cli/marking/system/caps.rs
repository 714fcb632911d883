//! Caps on memory and on the size of files, so that a runaway program cannot take the machine down.

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use super::process_list;

/// The resident memory of all the processes of one case.
pub const MEMORY_MIB: usize = 1024;

/// The size of any one file that a program writes.
pub const FILE_MIB: u64 = 256;

/// Resident memory has to be watched. The system can cap only address space, of which
/// AddressSanitizer reserves terabytes.
pub fn is_over_memory(group: Pid) -> bool {
    let members = process_list::all().filter(|process| process.group == group.as_raw_pid());
    let pages: usize = members.map(|process| process.resident_pages).sum();
    pages * rustix::param::page_size() > MEMORY_MIB << 20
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
