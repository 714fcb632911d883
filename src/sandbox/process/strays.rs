//! Kills the processes that a program leaves behind outside its process group.
//!
//! Unconfined, `setsid` and `timeout` start a new group, and so survive when a case's group is
//! killed. Linux lets this process adopt such orphans. On other systems they get away.

use rustix::{
    io::Errno,
    process::{Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process, waitid, waitpid},
};

use super::{group::wait_briefly, process_list};

/// The orphans of the programs that are marked.
pub struct Strays {
    /// Children that this process had before the marking, which are spared. A shell that `exec`s
    /// this command hands its own children on to it.
    inherited: Vec<Pid>,
}

impl Strays {
    pub fn adopt() -> Self {
        adopt_orphans();
        Self { inherited: children() }
    }

    /// Kills every adopted orphan, and its descendants. No case may be running.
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

/// Makes this process adopt every orphaned descendant, for the rest of its life.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Not every kernel lists a process's children. So unless there are none, as is usual, every
/// process is looked at, which takes milliseconds.
fn children() -> Vec<Pid> {
    let only_ask = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    if matches!(waitid(WaitId::All, only_ask), Err(Errno::CHILD)) {
        return Vec::new();
    }
    let own_id = rustix::process::getpid().as_raw_pid();
    process_list::all().filter(|process| process.parent == own_id).map(|child| child.id).collect()
}
