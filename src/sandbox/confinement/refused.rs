//! Recognises the things that honest programs use and confinement refuses, so that a failure which
//! may be our doing is flagged. The system does not tell us what it has refused.

use memchr::memmem;

/// The names that a source or an executable has in it if it uses such a thing, and what a report
/// calls the thing.
const NAMES: &[(&[&str], &str)] = &[
    (&["/tmp", "P_tmpdir", "tmpnam"], "/tmp"),
    (&["/var/tmp"], "/var/tmp"),
    (&["tmpfile", "tmpfile64"], "tmpfile()"),
    (&["multiprocessing", "ProcessPoolExecutor"], "multiprocessing"),
    (&["/dev/shm", "shm_open", "sem_open", "shmget", "memfd_create"], "shared memory"),
    (&["semget", "msgget", "mq_open"], "the system's semaphores or message queues"),
    (&["/proc"], "/proc"),
    (&["/etc"], "/etc"),
    (&["/dev/tty", "openpty", "forkpty"], "a terminal"),
    (&["getpwuid", "getpwnam", "getlogin", "whoami"], "the list of users"),
    (&["socket", "urllib"], "the network"),
    (&["truncate"], "truncate()"),
    (&["utime"], "utime()"),
    (&["setpriority", "sched_setaffinity"], "the scheduler's settings"),
];

/// How the C library words the errors that confinement gives.
const ERRORS: [&str; 3] =
    ["Permission denied", "Operation not permitted", "Function not implemented"];

/// The refused things that a source or an executable names.
pub fn named_in(code: &[u8]) -> impl Iterator<Item = &'static str> {
    let is_named = |names: &[&str]| names.iter().any(|name| has_whole(code, name));
    NAMES.iter().filter(move |(names, _)| is_named(names)).map(|&(_, thing)| thing)
}

/// Whether a line of stderr has an error that confinement gives.
pub fn is_reported_in(line: &[u8]) -> bool {
    ERRORS.iter().any(|error| has_whole(line, error))
}

/// Whether `name` is in `text`, other than as a part of a longer name or of a relative path.
fn has_whole(text: &[u8], name: &str) -> bool {
    let is_of_a_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    memmem::find_iter(text, name).any(|start| {
        let (before, after) = (&text[..start], &text[start + name.len()..]);
        // An executable for macOS has an underscore before each function's name.
        let before = if before.ends_with(b"\0_") { &[] } else { before };
        let is_relative = name.starts_with('/') && matches!(before, [.., b'.' | b'~']);
        let is_longer = before.last().into_iter().chain(after.first()).any(is_of_a_name);
        !is_relative && !is_longer
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_name_counts() {
        for (code, things) in [
            ("fopen(\"/tmp/log\", \"a\"); tmpfile();", "/tmp tmpfile()"),
            ("\0puts\0_tmpfile\0", "tmpfile()"),
            ("from multiprocessing import Pool", "multiprocessing"),
            ("os.truncate(name, 0)", "truncate()"),
            ("./tmp/log ~/tmp data/tmp /tmpl my_tmpfile ftruncate /process", ""),
        ] {
            assert_eq!(Vec::from_iter(named_in(code.as_bytes())).join(" "), things, "{code}");
        }
    }
}
