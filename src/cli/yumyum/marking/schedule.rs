//! Shares the cases out among workers, and knows when to stop.

use std::{
    ffi::OsString,
    io,
    num::NonZeroUsize,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::{
    Case, Marks, Outcome, Stop,
    process::{self, Ending},
};
use crate::cli::yumyum::{diagnosis::Cause, naming::Naming};

/// How to mark.
#[derive(Debug)]
pub struct Settings<'a> {
    /// How many processes run at once.
    pub jobs: NonZeroUsize,
    /// How long one may run.
    pub timeout: Duration,
    /// After this many timeouts, the rest is not run.
    pub max_timeouts: NonZeroUsize,
    /// What the rules are called.
    pub naming: &'a Naming,
    /// Setting this kills what is running, and ends the marking at once.
    pub cancel: &'a AtomicBool,
}

/// Marks `command`, a program and its arguments. `progress` is called as each case ends.
pub fn mark<'a>(
    command: &[OsString],
    cases: &'a [Case],
    settings: &Settings<'_>,
    progress: impl Fn() + Sync,
) -> Marks<'a> {
    let shared = Shared {
        command,
        cases,
        settings,
        outcomes: cases.iter().map(|_| OnceLock::new()).collect(),
        next: AtomicUsize::new(0),
        timeouts: AtomicUsize::new(0),
        error: OnceLock::new(),
    };
    thread::scope(|scope| {
        let work = || shared.work(&progress);
        for _ in 1..settings.jobs.get().min(cases.len()) {
            // If the system has no thread to spare, fewer workers do the same work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    shared.into_marks()
}

struct Shared<'a, 'b> {
    command: &'b [OsString],
    cases: &'a [Case],
    settings: &'b Settings<'b>,
    /// Set when a case ends: to `None` if it was cancelled or could not start.
    outcomes: Vec<OnceLock<Option<Outcome>>>,
    next: AtomicUsize,
    timeouts: AtomicUsize,
    error: OnceLock<io::Error>,
}

impl<'a> Shared<'a, '_> {
    fn work(&self, progress: impl Fn()) {
        while !self.settings.cancel.load(Relaxed)
            && self.error.get().is_none()
            && self.timeouts.load(Relaxed) < self.settings.max_timeouts.get()
        {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(slot) = self.outcomes.get(index) else { return };
            let outcome = self.try_case(index).unwrap_or_else(|error| {
                let _ = self.error.set(error);
                None
            });
            let _ = slot.set(outcome);
            progress();
        }
    }

    fn try_case(&self, index: usize) -> io::Result<Option<Outcome>> {
        let Settings { timeout, naming, cancel, .. } = *self.settings;
        let case = &self.cases[index];
        let attempt = || process::run(self.command, case.input.as_bytes(), timeout, cancel);
        let Some(mut run) = attempt()? else { return Ok(None) };
        if run.ending == Ending::Timeout && self.is_lone_timeout(index) {
            let Some(again) = attempt()? else { return Ok(None) };
            run = again;
        }
        self.timeouts.fetch_add((run.ending == Ending::Timeout).into(), Relaxed);
        Ok(Some(Outcome::of(&run, case, naming, timeout)))
    }

    /// A lone timeout may be a busy machine; one straight after another is the program. Waiting
    /// for the case before, which has started, keeps this the same for any number of workers.
    fn is_lone_timeout(&self, index: usize) -> bool {
        let before = index.checked_sub(1).and_then(|before| self.outcomes[before].wait().as_ref());
        before.is_none_or(|outcome| outcome.fault(Cause::Timeout).is_none())
    }

    fn into_marks(self) -> Marks<'a> {
        // Cases start in order, so all before the last allowed timeout have run. Dropping those
        // after it, which only some numbers of workers reach, makes the report the same for all.
        let mut allowed = self.settings.max_timeouts.get();
        let outcomes = self.outcomes.into_iter().map(|slot| {
            let outcome = slot.into_inner().flatten().filter(|_| allowed > 0)?;
            allowed -= usize::from(outcome.fault(Cause::Timeout).is_some());
            Some(outcome)
        });
        let outcomes: Vec<_> = outcomes.collect();
        let stop = match self.error.into_inner() {
            Some(error) => Some(Stop::CannotRun(error)),
            None if outcomes.iter().all(Option::is_some) => None,
            None if allowed == 0 => Some(Stop::Timeouts),
            None => Some(Stop::Interrupted),
        };
        Marks { cases: self.cases, outcomes, stop }
    }
}
