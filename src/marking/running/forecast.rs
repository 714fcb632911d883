//! Works out early how long a program that often hangs will take.

use std::{
    collections::BTreeMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use super::{
    outcome::{Outcome, Overrun},
    watcher::Forecast,
};
use crate::marking::exam::Paper;

/// A forecast rests on at least this many hangs.
const FEWEST_HANGS: usize = 10;

/// A shorter wait is not worth a note.
const LONG_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Default)]
struct Count {
    left: usize,
    run: usize,
    hung: usize,
}

pub struct Forecaster<'a> {
    paper: &'a Paper,
    started: Instant,
    hangs_needed: usize,
    hangs_allowed: usize,
    /// The counts for each rule, since hangs often belong to one rule. The map is emptied once a
    /// forecast is given, so that there is only one.
    rules: Mutex<BTreeMap<Option<usize>, Count>>,
}

impl<'a> Forecaster<'a> {
    /// `cases` has the index of each case that is to be run.
    pub fn new(paper: &'a Paper, cases: &[usize], jobs: usize, hangs_allowed: usize) -> Self {
        let mut rules = BTreeMap::<_, Count>::new();
        for &index in cases {
            rules.entry(paper.cases[index].rule).or_default().left += 1;
        }
        // Hangs that are still running are not counted yet, so more jobs need a larger sample.
        let hangs_needed = FEWEST_HANGS.max(2 * jobs);
        Self { paper, started: Instant::now(), hangs_needed, hangs_allowed, rules: rules.into() }
    }

    /// Counts a case, and returns a forecast the first time that the wait looks long.
    pub fn add(&self, index: usize, outcome: &Outcome) -> Option<Forecast> {
        let mut rules = self.rules.lock().ok()?;
        let count = rules.get_mut(&self.paper.cases[index].rule)?;
        let has_hung = outcome.overrun == Some(Overrun::Time);
        count.left -= 1;
        count.run += 1;
        count.hung += usize::from(has_hung);
        let hung = rules.values().map(|count| count.hung).sum();
        if !has_hung || hung < self.hangs_needed {
            return None;
        }
        let run: usize = rules.values().map(|count| count.run).sum();
        let to_come = |count: &Count| match count.run {
            0 => count.left * hung / run,
            _ => count.left * count.hung / count.run,
        };
        let to_come = rules.values().map(to_come).sum::<usize>();
        let hangs_left = to_come.min(self.hangs_allowed.saturating_sub(hung));
        let time_left = self.started.elapsed().mul_f64(hangs_left as f64 / hung as f64);
        (time_left >= LONG_WAIT).then(|| {
            rules.clear();
            Forecast { hangs_left, time_left }
        })
    }
}
