//! Runs a few cases again, to find a program whose mark depends on chance.

use std::{collections::BTreeMap, thread, time::Duration};

use super::{Runner, Schedule};
use crate::marking::{
    Result,
    running::{
        marks::{Marks, Stop, Variation},
        outcome::Outcome,
    },
};

/// How many failures with each set of causes are run again, and how many ties that were passed.
const SAMPLE: usize = 16;

/// After `srand(time(NULL))`, a random choice stays the same for a whole second. So a program that
/// may read the clock is tried in this many different seconds. One that picks between two answers
/// then goes unnoticed about once in a thousand markings.
const SECONDS_TRIED: usize = 11;

impl Schedule<'_, '_> {
    pub(super) fn look_for_variation(
        &self,
        jobs: &mut Vec<impl Runner>,
        marks: &mut Marks<'_>,
    ) -> Result<()> {
        if !matches!(marks.stop, None | Some(Stop::Timeouts)) {
            return Ok(());
        }
        let mut plan = Vec::from_iter(sample(marks).into_iter().map(|index| self.full_run(index)));
        for round in 0..if self.may_read_clock { SECONDS_TRIED } else { 1 } {
            if round > 0 {
                thread::sleep(Duration::from_secs(1));
            }
            let differs = |index, second: &Outcome| {
                marks.outcome(index).is_some_and(|first| !first.is_like(second))
            };
            let (runs, stop) = self.run_planned(jobs, &plan, differs)?;
            let found = runs.into_iter().find(|(index, second)| differs(*index, second));
            marks.variation = found.map(|(index, second)| Variation { index, second });
            // A run that is stopped at a limit takes too long to repeat in every round.
            plan.retain(|planned| {
                marks.outcome(planned.index).is_some_and(|run| run.overrun.is_none())
            });
            if stop.is_some() || marks.variation.is_some() || plan.is_empty() {
                marks.stop = stop.or(marks.stop.take());
                break;
            }
        }
        Ok(())
    }
}

/// The cases to run again: some of each kind of failure, and some that chance may have passed.
fn sample(marks: &Marks<'_>) -> Vec<usize> {
    let mut kinds = BTreeMap::<_, Vec<_>>::new();
    for (index, outcome) in marks.failures() {
        let kind = (outcome.overrun.is_some(), Vec::from_iter(outcome.causes()));
        kinds.entry(kind).or_default().push(index);
    }
    let passed = marks.outcomes().filter(|(_, outcome)| outcome.faults.is_empty());
    let ties = passed.map(|(index, _)| index).filter(|&index| marks.exam.has_a_tie_to_break(index));
    let mut sample = Vec::from_iter(ties.take(SAMPLE));
    for ((is_overrun, _), cases) in kinds {
        let wanted = if is_overrun { 1 } else { SAMPLE };
        sample.extend(cases.iter().step_by(cases.len().div_ceil(wanted)));
    }
    sample
}
