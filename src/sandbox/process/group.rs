//! A child of this process, at the head of its own process group.

use std::{
    io,
    os::{
        fd::{AsFd, BorrowedFd, OwnedFd},
        unix::process::CommandExt,
    },
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process_group, waitid, waitpgid,
};

use super::{Ending, RunError, Running};

/// A program and all that it starts. Dropping this kills them.
pub struct Group {
    leader: Child,
    exit_event: Option<OwnedFd>,
}

impl Group {
    pub fn spawn(mut command: Command, [stdin, stdout, stderr]: [OwnedFd; 3]) -> io::Result<Self> {
        let leader = command.stdin(stdin).stdout(stdout).stderr(stderr).process_group(0).spawn()?;
        #[cfg(target_os = "linux")]
        let exit_event = {
            use rustix::process::{PidfdFlags, pidfd_open};
            pidfd_open(Pid::from_child(&leader), PidfdFlags::empty()).ok()
        };
        #[cfg(not(target_os = "linux"))]
        let exit_event = None;
        Ok(Self { leader, exit_event })
    }
}

impl Running for Group {
    fn group(&self) -> Pid {
        Pid::from_child(&self.leader)
    }

    fn exit_event(&self) -> Option<BorrowedFd<'_>> {
        self.exit_event.as_ref().map(AsFd::as_fd)
    }

    fn ending(&mut self) -> Result<Option<Ending>, RunError> {
        // The leader is not reaped yet, so that no other process can get its id before its group is
        // killed.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(self.group()), options).map_err(io::Error::from)?;
        Ok(status.map(|status| match status.terminating_signal() {
            Some(signal) => Ending::Signalled(signal),
            None => Ending::Exited(status.exit_status().unwrap_or_default()),
        }))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let id = self.group();
        let _ = kill_process_group(id, Signal::KILL);
        // The leader may have left its group.
        let _ = self.leader.kill();
        wait_briefly(|| !matches!(self.leader.try_wait(), Ok(None)));
        // Reap the members that this process has adopted. An error means that none is left.
        wait_briefly(|| {
            loop {
                match waitpgid(id, WaitOptions::NOHANG) {
                    Ok(Some(_)) => {}
                    status => break status.is_err(),
                }
            }
        });
    }
}

/// Waits for killed processes to go, for a second at most: another user's process cannot be killed.
pub fn wait_briefly(mut gone: impl FnMut() -> bool) {
    let start = Instant::now();
    while !gone() && start.elapsed() < Duration::from_secs(1) {
        thread::sleep(Duration::from_micros(100));
    }
}
