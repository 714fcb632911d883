//! Lists the machine's processes from `/proc`. On a system without it, the list is empty.

use std::fs;

use rustix::process::Pid;

pub struct Process {
    pub id: Pid,
    pub parent: i32,
    pub group: i32,
    pub resident_pages: usize,
}

pub fn all() -> impl Iterator<Item = Process> {
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The second field is the name, in brackets, and may itself hold spaces and brackets.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        // Fields are numbered as in proc(5).
        let field = |number: usize| after_name.split_ascii_whitespace().nth(number - 3);
        Some(Process {
            id,
            parent: field(4)?.parse().ok()?,
            group: field(5)?.parse().ok()?,
            resident_pages: field(24)?.parse().ok()?,
        })
    })
}
