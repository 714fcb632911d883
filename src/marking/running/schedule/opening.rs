//! Gives up early on a program that finishes no valid case, and on no other.
//!
//! That takes at most eleven time limits, or 22 s, on any number of jobs.

use std::{collections::BTreeSet, ops::ControlFlow, sync::OnceLock};

use super::{Results, Runner, Schedule, share_out};
use crate::marking::{exam::Case, running::outcome::Overrun};

/// These first cases are always tried, and are the failures reported if the program is given up.
const FIRST_CASES: usize = 10;

/// After the first cases, a single job has one time limit left for the other rules, of which there
/// are up to six. Each gets this fraction of it.
const SHARE_ON_ONE_JOB: u32 = 8;

impl Schedule<'_, '_> {
    /// Tries the first cases, and one of every other rule, until one finishes. If none does, it
    /// returns the limit that the first ran into.
    pub(super) fn give_up_if_nothing_finishes(
        &self,
        jobs: &mut [impl Runner],
        results: &Results,
    ) -> Option<Overrun> {
        let cases = &self.exam.paper().cases;
        if cases.len() <= FIRST_CASES {
            return None;
        }
        let (trial, is_crowded) = (trial_cases(cases), jobs.len() > 1);
        let unfinished: Vec<_> = trial.iter().map(|_| OnceLock::new()).collect();
        share_out(jobs, trial.len(), |job, turn| {
            let index = trial[turn];
            let mut limit = self.limits.timeout;
            if turn >= FIRST_CASES {
                // These only look for a sign of life, so a long case gets no extra time.
                limit /= cases[index].time_factor * if is_crowded { 1 } else { SHARE_ON_ONE_JOB };
            }
            match self.run(job, index, limit) {
                Ok(Some(timed)) if timed.0.overrun.is_some() => {
                    let _ = unfinished[turn].set(timed);
                    return ControlFlow::Continue(());
                }
                Ok(Some(timed)) => results.add(index, timed),
                // The main run meets the same error or interrupt, and deals with it.
                Ok(None) | Err(_) => {}
            }
            ControlFlow::Break(())
        });
        let unfinished: Vec<_> =
            unfinished.into_iter().map(OnceLock::into_inner).collect::<Option<_>>()?;

        let mut overrun = unfinished[0].0.overrun;
        if is_crowded {
            // The copies may only have been in each other's way.
            let (alone, _) = self.run(&mut jobs[0], 0, self.limits.timeout).ok()??;
            overrun = alone.overrun;
        }
        if overrun.is_some() {
            for (index, timed) in unfinished.into_iter().take(FIRST_CASES).enumerate() {
                results.add(index, timed);
            }
        }
        overrun
    }
}

/// The indices of the first cases, and of the first case of each rule that is not among them.
///
/// A program that refuses bad input may still hang on all the rest, so an invalid input is no sign
/// of life. It is tried only if it is among the first cases, when there are few others to wait for.
fn trial_cases(cases: &[Case]) -> Vec<usize> {
    let (mut trial, mut rules) = (Vec::new(), BTreeSet::new());
    for (index, case) in cases.iter().enumerate() {
        let is_new_rule = case.rule.is_some() && rules.insert(case.rule);
        if is_new_rule || index < FIRST_CASES {
            trial.push(index);
        }
    }
    trial
}
