//! Signals, for commands that have something to put right before they end.

use std::{
    ffi::c_int,
    sync::{Arc, atomic::AtomicBool},
};

use anyhow::{Context, Result};
use signal_hook::consts::TERM_SIGNALS;

/// From now on, a request to end, or any of `also`, sets this flag and does nothing else.
pub fn flag(also: &[c_int]) -> Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for &signal in TERM_SIGNALS.iter().chain(also) {
        signal_hook::flag::register(signal, Arc::clone(&flag)).context("cannot catch Ctrl-C")?;
    }
    Ok(flag)
}
