//! Signals, for commands that have something to put right before they end.

#[cfg(unix)]
use std::ffi::c_int;
use std::sync::{Arc, atomic::AtomicBool};

use anyhow::{Context, Result};
use signal_hook::consts::TERM_SIGNALS;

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
    if !absorb_if_ignored(signal_hook::consts::SIGHUP) {
        catch(signal_hook::consts::SIGHUP)?;
    }
    Ok(flag)
}

/// Gives `signal` a handler that does nothing. Child processes would inherit an ignored signal,
/// but do not inherit a handler.
#[cfg(unix)]
pub fn absorb(signal: c_int) {
    let _ = signal_hook::flag::register(signal, Arc::default());
}

/// Absorbs `signal` if this process was started with it ignored, and returns whether it was. On a
/// system without `/proc` there is no way to tell, so it is taken to be ignored.
#[cfg(unix)]
pub fn absorb_if_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let is_ignored = mask.is_none_or(|mask| mask >> (signal - 1) & 1 == 1);
    if is_ignored {
        absorb(signal);
    }
    is_ignored
}
