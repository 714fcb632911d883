//! Signals, for commands that have something to put right before they end.

use std::sync::{Arc, atomic::AtomicBool};

use anyhow::{Context, Result};
use signal_hook::consts::TERM_SIGNALS;

/// From now on, a request to end sets this flag and does nothing else.
pub fn flag() -> Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    let signals = TERM_SIGNALS.iter();
    #[cfg(unix)]
    let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
    for &signal in signals {
        signal_hook::flag::register(signal, Arc::clone(&flag)).context("cannot catch Ctrl-C")?;
    }
    Ok(flag)
}
