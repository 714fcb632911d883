//! Reads about processes in `/proc`. On a system without it, there seem to be none.

use std::{cell::RefCell, collections::HashSet, fs, os::unix::fs::DirEntryExt, time::Duration};

use rustix::{
    param::{clock_ticks_per_second, page_size},
    process::Pid,
};

pub struct Process {
    pub id: Pid,
    pub parent: i32,
    group: i32,
    pub threads: usize,
    /// The time of this process, and of the children that it has waited for.
    pub processor_time: Duration,
    /// A page that it shares with other processes counts in full.
    pub resident_bytes: u64,
    is_first_thread_runnable: bool,
}

pub fn all() -> impl Iterator<Item = Process> {
    listed_in("/proc").filter_map(|(id, _)| Process::with_id(id))
}

/// Finds the processes of one job's groups. It remembers which others it has seen, since reading
/// about every process on the machine takes milliseconds.
#[derive(Default)]
pub struct Finder {
    outsiders: RefCell<HashSet<Listing>>,
}

/// A process's id, and the inode of its folder, which tells it from a later process with that id.
type Listing = (Pid, u64);

impl Finder {
    pub fn members_of(&self, group: Pid) -> impl Iterator<Item = Process> {
        listed_in("/proc").filter_map(move |listing| {
            let mut outsiders = self.outsiders.borrow_mut();
            if outsiders.contains(&listing) {
                return None;
            }
            let process = Process::with_id(listing.0)?;
            if process.group != group.as_raw_pid() {
                outsiders.insert(listing);
                return None;
            }
            Some(process)
        })
    }
}

/// How many threads all users have between them.
pub fn threads_on_machine() -> Option<usize> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split(['/', ' ']).nth(4)?.parse().ok()
}

fn listed_in(folder: &str) -> impl Iterator<Item = Listing> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        Some((Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?, entry.ino()))
    })
}

impl Process {
    pub fn with_id(id: Pid) -> Option<Self> {
        Self::read(id, "/proc")
    }

    fn read(id: Pid, folder: &str) -> Option<Self> {
        let stat = fs::read(format!("{folder}/{id}/stat")).ok()?;
        // The second field is the name, in brackets, and may itself hold spaces and brackets.
        let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        // Fields are numbered as in proc(5).
        let field = |number: usize| after_name.split_ascii_whitespace().nth(number - 3);
        let count = |number| field(number)?.parse::<u64>().ok();
        let ticks: u64 = (14..=17).map(count).sum::<Option<_>>()?;
        Some(Self {
            id,
            parent: field(4)?.parse().ok()?,
            group: field(5)?.parse().ok()?,
            threads: field(20)?.parse().ok()?,
            processor_time: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            resident_bytes: count(24)? * page_size() as u64,
            is_first_thread_runnable: field(3)? == "R",
        })
    }

    /// Whether any of its threads is using a processor, or waiting for one.
    pub fn is_runnable(&self) -> bool {
        if self.threads == 1 {
            return self.is_first_thread_runnable;
        }
        let folder = format!("/proc/{}/task", self.id);
        let mut threads = listed_in(&folder).filter_map(|(id, _)| Self::read(id, &folder));
        threads.any(|thread| thread.is_first_thread_runnable)
    }

    /// Its resident memory, with each shared page divided among those that share it. This is slow.
    pub fn share_of_memory(&self) -> Option<u64> {
        let totals = fs::read_to_string(format!("/proc/{}/smaps_rollup", self.id)).ok()?;
        let share = totals.lines().find_map(|line| line.strip_prefix("Pss:"))?;
        Some(share.trim().strip_suffix(" kB")?.parse::<u64>().ok()? << 10)
    }
}
