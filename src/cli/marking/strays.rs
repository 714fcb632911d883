//! Processes that leave their group, as `setsid` and `timeout` do, and so escape its kill.
//!
//! Linux lets this process adopt them when their parent dies. Elsewhere they get away.

use std::fs;

use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use super::process::wait_briefly;

/// Adoption of every orphaned descendant. It holds for the whole process, from then on.
pub struct Strays {
    /// Children from before the marking, as a shell can leave across `exec`. They are spared.
    inherited: Vec<Pid>,
}

impl Strays {
    /// Starts adopting.
    pub fn adopt() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self { inherited: children() }
    }

    /// Kills all that were adopted, and their descendants. No case may be running.
    pub fn kill(&self) {
        wait_briefly(|| {
            let mut strays = children();
            strays.retain(|child| !self.inherited.contains(child));
            for &stray in &strays {
                let _ = kill_process(stray, Signal::KILL);
                let _ = waitpid(Some(stray), WaitOptions::NOHANG);
            }
            strays.is_empty()
        });
    }
}

/// Read from each process's `stat`, since not every kernel lists a process's children.
fn children() -> Vec<Pid> {
    let own_id = std::process::id().to_string();
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes
        .filter_map(|process| {
            let id = Pid::from_raw(process.file_name().to_str()?.parse().ok()?)?;
            let stat = fs::read(process.path().join("stat")).ok()?;
            // The name, in brackets, may hold anything. The state and the parent come after it.
            let after_name = stat.rsplit(|&byte| byte == b')').next()?;
            let parent = after_name.trim_ascii().split(|&byte| byte == b' ').nth(1)?;
            (parent == own_id.as_bytes()).then_some(id)
        })
        .collect()
}
