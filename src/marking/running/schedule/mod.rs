//! Decides which of a program's cases are run. Every verdict comes from a run with the whole limit.

mod jobs;
mod repeats;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
};

pub use jobs::Runner;

use super::{
    forecast::Forecaster,
    limits::Limits,
    marks::{Marks, Stop},
    outcome::Outcome,
    watcher::Watcher,
};
use crate::marking::{Result, cause::TIMEOUT, exam::Exam};
use jobs::PlannedRun;

/// A program that finishes none of this many cases may be given up.
const FIRST_CASES: usize = 10;

/// Before a program is given up, one case of each other rule is tried, with this share of the
/// limit. There are up to six such cases, so giving up takes at most 11.5 limits on one job.
const LAST_CHANCE: f64 = 0.25;

pub struct Schedule<'a, 'b> {
    pub exam: &'a dyn Exam,
    pub limits: Limits,
    pub cancel: &'b AtomicBool,
    pub watcher: &'b dyn Watcher,
    /// Whether the program may give another answer in another second.
    pub may_read_clock: bool,
}

impl<'a> Schedule<'a, '_> {
    pub fn mark(&self, mut jobs: Vec<impl Runner>) -> Result<Marks<'a>> {
        // Unconfined jobs may share a file outside their own folders, as in /tmp, and spoil each
        // other's answers, which is not the program's fault. So a sample is repeated on one job,
        // and if any answer changes, every case is.
        let may_clash = jobs.len() > 1 && jobs[0].shares_files();
        let mut marks = self.run_cases(&mut jobs)?;
        if may_clash {
            jobs.truncate(1);
        }
        self.look_for_variation(&mut jobs, &mut marks)?;
        if may_clash && marks.variation.is_some() {
            marks = self.run_cases(&mut jobs)?;
            self.look_for_variation(&mut jobs, &mut marks)?;
        }
        Ok(marks)
    }

    fn run_cases(&self, jobs: &mut Vec<impl Runner>) -> Result<Marks<'a>> {
        let mut outcomes = Vec::from_iter(self.exam.paper().cases.iter().map(|_| None));
        let mut stop = None;
        if self.limits.max_timeouts.is_none() && outcomes.len() > FIRST_CASES {
            stop = self.give_up_if_nothing_finishes(jobs, &mut outcomes)?;
        }
        if stop.is_none() {
            stop = self.run_the_rest(jobs, &mut outcomes)?;
        }
        Ok(Marks::new(self.exam, outcomes, stop))
    }

    fn give_up_if_nothing_finishes(
        &self,
        jobs: &mut Vec<impl Runner>,
        outcomes: &mut [Option<Outcome>],
    ) -> Result<Option<Stop>> {
        let mut plan = Vec::from_iter((0..FIRST_CASES).map(|index| self.full_run(index)));
        let mut rules = BTreeSet::new();
        for (index, case) in self.exam.paper().cases.iter().enumerate() {
            // A program that refuses bad input may still hang on all the rest.
            if case.rule.is_some() && rules.insert(case.rule) && index >= FIRST_CASES {
                plan.push(PlannedRun { index, limit: self.limits.timeout.mul_f64(LAST_CHANCE) });
            }
        }
        let (tried, stop) =
            self.run_planned(jobs, &plan, |_, outcome| outcome.overrun.is_none())?;
        let has_finished_any = tried.iter().any(|(_, outcome)| outcome.overrun.is_none());
        let overrun = tried.first().and_then(|(_, outcome)| outcome.overrun);
        for (index, outcome) in tried.into_iter().filter(|&(index, _)| index < FIRST_CASES) {
            outcomes[index] = Some(outcome);
        }
        Ok(stop.or(overrun.filter(|_| !has_finished_any).map(Stop::NeverFinished)))
    }

    /// Runs each case that has no outcome yet, unless `--max-timeouts` is reached.
    fn run_the_rest(
        &self,
        jobs: &mut Vec<impl Runner>,
        outcomes: &mut [Option<Outcome>],
    ) -> Result<Option<Stop>> {
        let missing =
            Vec::from_iter((0..outcomes.len()).filter(|&index| outcomes[index].is_none()));
        let plan = Vec::from_iter(missing.iter().map(|&index| self.full_run(index)));
        let most = self.limits.max_timeouts.map_or(usize::MAX, usize::from);
        let forecaster = Forecaster::new(self.exam.paper(), &missing, jobs.len(), most);
        let timeouts = AtomicUsize::new(0);
        let (run, stop) = self.run_planned(jobs, &plan, |index, outcome| {
            self.watcher.cases_done(index + 1);
            if let Some(forecast) = forecaster.add(index, outcome) {
                self.watcher.will_be_slow(forecast);
            }
            outcome.has(TIMEOUT) && timeouts.fetch_add(1, Relaxed) + 1 >= most
        })?;
        // Some jobs may have run past the last timeout allowed. Their outcomes are dropped, so that
        // the report is the same for any --jobs.
        let mut timeouts = 0;
        for (index, outcome) in run {
            timeouts += usize::from(outcome.has(TIMEOUT));
            outcomes[index] = Some(outcome);
            if timeouts == most && index + 1 < outcomes.len() {
                return Ok(stop.or(Some(Stop::Timeouts)));
            }
        }
        Ok(stop)
    }

    /// A run of the case at `index` with its whole limit.
    fn full_run(&self, index: usize) -> PlannedRun {
        PlannedRun {
            index,
            limit: self.limits.timeout * self.exam.paper().cases[index].time_factor,
        }
    }
}
