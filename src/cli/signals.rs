//! Signals, for commands that have something to put right before they end.

use std::sync::{Arc, atomic::AtomicBool};
#[cfg(unix)]
use std::{ffi::c_int, fs, process::Command};

use anyhow::{Context, Result};
use signal_hook::consts::TERM_SIGNALS;
#[cfg(unix)]
use signal_hook::consts::{SIGCHLD, SIGHUP};

/// Returns a flag that Ctrl-C, `kill` or a hang-up will set, in place of ending the process. Under
/// `nohup`, a hang-up is still ignored.
pub fn interrupt_flag() -> Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    let catch = |signal| {
        signal_hook::flag::register(signal, Arc::clone(&flag)).context("cannot catch Ctrl-C")
    };
    for &signal in TERM_SIGNALS {
        catch(signal)?;
    }
    #[cfg(unix)]
    if is_hang_up_ignored() {
        absorb(SIGHUP);
    } else {
        catch(SIGHUP)?;
    }
    Ok(flag)
}

/// Gives `signal` a handler that does nothing. Child processes would inherit an ignored signal,
/// but do not inherit a handler.
#[cfg(unix)]
pub fn absorb(signal: c_int) {
    let _ = signal_hook::flag::register(signal, Arc::default());
}

/// A child inherits an ignored signal, so a shell that hangs up on itself survives only then. This
/// works on every Unix, and asking the system directly would need `unsafe`.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "kill -HUP $$"]).env_clear().status().is_ok_and(|status| status.success())
}

/// Undoes an ignored SIGCHLD, under which the system discards the exit status of every child.
#[cfg(unix)]
pub fn keep_exit_statuses() {
    // A handler is safe anywhere, but costs a little for each child. Linux tells if it is needed.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    if ignored.is_none_or(|mask| mask >> (SIGCHLD - 1) & 1 == 1) {
        absorb(SIGCHLD);
    }
}
