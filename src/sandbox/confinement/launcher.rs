//! The launcher: our own binary, started again, which confines itself and then starts a program.
//!
//! Its stdin is the [link](super::link) to the marker, which first sends it a [`Plan`].

use std::{
    io::{self, BufRead, BufReader},
    os::{
        fd::OwnedFd,
        unix::{net::UnixStream, process::CommandExt},
    },
    process::Command,
};

use rustix::{
    io::{Errno, retry_on_intr},
    process::{Pid, WaitOptions, wait},
};

use super::{
    link::{self, LauncherReply},
    plan::{LaunchRole, Plan},
    platform,
};
use crate::sandbox::process::{caps, strays};

/// The only argument of a binary that is to be a launcher.
pub const ARGUMENT: &str = "--as-launcher";

/// The whole life of a launcher.
pub fn run() -> io::Result<()> {
    // Files that the tutor's shell left open must not reach the hand-in.
    close_fds::set_fds_cloexec(3, &[]);
    let link = UnixStream::from(rustix::stdio::stdin().try_clone_to_owned()?);
    let mut line = String::new();
    BufReader::new(&link).read_line(&mut line)?;
    let Plan { mut words, role, reach } = serde_json::from_str(&line)?;

    caps::impose_for_good()?;
    if role != LaunchRole::Once {
        strays::adopt_orphans();
    }
    if let Some(reach) = &reach {
        words = platform::confine(words, reach, role)?;
    }
    let command = || {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    };
    if role == LaunchRole::HandOver {
        return failure(&command().exec()).send(&link);
    }
    LauncherReply::Ready.send(&link)?;
    while let Some(streams) = link::receive_streams(&link)? {
        let command = with_streams(command(), streams);
        let reply =
            if role == LaunchRole::Once { become_program(command) } else { run_child(command)? };
        reply.send(&link)?;
    }
    Ok(())
}

fn with_streams(mut command: Command, [stdin, stdout, stderr]: [OwnedFd; 3]) -> Command {
    command.stdin(stdin).stdout(stdout).stderr(stderr);
    command
}

/// This returns only if it fails.
fn become_program(mut command: Command) -> LauncherReply {
    failure(&command.exec())
}

fn run_child(mut command: Command) -> io::Result<LauncherReply> {
    let child = match command.spawn() {
        Ok(child) => Pid::from_child(&child),
        Err(error) => return Ok(failure(&error)),
    };
    drop(command);
    // The orphans of the program are this process's children too, and are reaped as they end.
    let status = loop {
        match retry_on_intr(|| wait(WaitOptions::empty()))? {
            Some((id, status)) if id == child => break status,
            _ => {}
        }
    };
    let status = status.exit_status().unwrap_or(-status.terminating_signal().unwrap_or_default());
    let is_alone = matches!(wait(WaitOptions::NOHANG), Err(Errno::CHILD));
    Ok(if is_alone {
        LauncherReply::Ended(status)
    } else {
        LauncherReply::EndedLeavingOthers(status)
    })
}

fn failure(error: &io::Error) -> LauncherReply {
    LauncherReply::Failed(error.raw_os_error().unwrap_or(Errno::INVAL.raw_os_error()))
}
