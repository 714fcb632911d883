//! What limits a run, for `check` in both games and for `diff`.

use std::{num::NonZeroUsize, thread, time::Duration};

/// Each job holds a few open files, and systems commonly allow 1024.
const MAX_JOBS: usize = 128;

#[derive(Clone, Copy)]
pub struct Limits {
    /// How many processes to run at once; `None` for one on each processor.
    pub jobs: Option<NonZeroUsize>,
    /// How long one case may take.
    pub timeout: Duration,
    /// A program is given up after this many timeouts.
    pub max_timeouts: Option<NonZeroUsize>,
}

impl Limits {
    pub(super) fn jobs(&self) -> usize {
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok());
        jobs.map_or(1, NonZeroUsize::get).min(MAX_JOBS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_128_jobs_count_as_128() {
        let limits = |jobs| Limits { jobs, timeout: Duration::ZERO, max_timeouts: None };
        let jobs = [127, 128, 129].map(|jobs| limits(NonZeroUsize::new(jobs)).jobs());
        assert_eq!(jobs, [127, 128, 128]);
    }
}
