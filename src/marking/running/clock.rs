//! Spots a program that may read the clock. Only such a program is run again in later seconds,
//! which is slow.

use std::{fs::File, io::Read, path::Path};

use memchr::memmem;

/// No student's program is larger.
const MOST_READ: u64 = 16 << 20;

/// Whether the source or executable `file` mentions `time` or `srand` as a function.
pub fn may_read_clock(file: &Path) -> bool {
    let mut bytes = Vec::new();
    let mut read = || File::open(file)?.take(MOST_READ).read_to_end(&mut bytes);
    file.is_file() && read().is_ok() && mentions_clock(&bytes)
}

fn mentions_clock(bytes: &[u8]) -> bool {
    if bytes.contains(&0) {
        // An executable has a NUL on each side of a function's name. macOS adds the underscore.
        let mut names = bytes.split(|&byte| byte == 0);
        names.any(|name| matches!(name, b"time" | b"srand" | b"_time" | b"_srand"))
    } else {
        ["time(", "srand", "datetime", "date +"]
            .iter()
            .any(|sign| memmem::find(bytes, sign.as_bytes()).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_is_found_in_a_source_or_an_executable_and_talk_of_time_is_not() {
        for text in ["srand (time (0));", "time(NULL) % 2", "int(time.time())", "\0puts\0time\0"] {
            assert!(mentions_clock(text.as_bytes()), "{text}");
        }
        for text in ["// one die at a time", "#include <time.h>", "\0runtime\0time(\0"] {
            assert!(!mentions_clock(text.as_bytes()), "{text}");
        }
    }
}
