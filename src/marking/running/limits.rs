//! The options that limit a run, for `check` in both games and for `diff`.

use std::{num::NonZeroUsize, thread, time::Duration};

use crate::cli::usage::at_least_one;

/// Each job holds a few open files, and systems commonly allow 1024.
const MAX_JOBS: usize = 128;

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    /// How many processes to run at once, up to 128 [default: the number of processors]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    pub(super) jobs: Option<NonZeroUsize>,
    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_timeout)]
    pub(super) timeout: Duration,
    /// Give up on a program after this many timeouts [default: only if it finishes no valid case]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    pub(super) max_timeouts: Option<NonZeroUsize>,
}

impl Limits {
    pub(super) fn jobs(&self) -> usize {
        let jobs = self.jobs.or_else(|| thread::available_parallelism().ok());
        jobs.map_or(1, NonZeroUsize::get).min(MAX_JOBS)
    }
}

fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    match text.strip_suffix('s').unwrap_or(text).parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give a number of seconds from 0.001 to 86400"),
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
