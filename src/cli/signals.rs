//! Signals, for commands that have something to put right before they end.

use std::{
    ffi::c_int,
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::{Context, Result};
use signal_hook::consts::TERM_SIGNALS;

/// From now on, a request to end or a hang-up sets this flag and does nothing else. Under `nohup`
/// a hang-up does not even do that.
pub fn interrupt_flag() -> Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    let catch = |signal| {
        signal_hook::flag::register(signal, Arc::clone(&flag)).context("cannot catch Ctrl-C")
    };
    TERM_SIGNALS.iter().try_for_each(|&signal| catch(signal).map(drop))?;
    #[cfg(unix)]
    if !absorb_if_ignored(signal_hook::consts::SIGHUP) {
        catch(signal_hook::consts::SIGHUP)?;
    }
    Ok(flag)
}

/// Gives `signal` a handler that does nothing. Unlike ignoring it, that is not inherited.
#[cfg(unix)]
pub fn absorb(signal: c_int) {
    let _ = signal_hook::flag::register(signal, Arc::default());
}

/// Absorbs a signal that this process was started ignoring, and says whether it was. Without
/// `/proc` that cannot be told, and is assumed.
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
