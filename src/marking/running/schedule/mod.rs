//! Shares one program's cases out among the jobs, without letting that cost it a mark.
//!
//! Copies of a program that run side by side can slow each other down, or share a scratch file.
//! So timeouts and other failures are checked by running them again with nothing else running.

mod hangs;
mod opening;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    io,
    ops::ControlFlow,
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use super::{
    limits::Limits,
    marks::{Marks, Stop},
    outcome::Outcome,
};
use crate::marking::{
    Error, Result,
    cause::TIMEOUT,
    exam::Exam,
    system::process::{Run, is_shortage},
};
use hangs::Hangs;

/// How many failures with each set of causes are run again alone.
const SAMPLE: usize = 16;

/// How often, and how far apart, a case is tried while this machine has no process to spare.
const SHORTAGE_TRIES: u32 = 10;
const SHORTAGE_PAUSE: Duration = Duration::from_millis(200);

/// One job, which runs the program on one input at a time.
pub trait Runner: Send {
    /// `None` if `cancel` was set meanwhile.
    fn run(&mut self, input: &str, limit: Duration, cancel: &AtomicBool)
    -> io::Result<Option<Run>>;

    /// Why the program did not start. An error means that the fault is not the program's.
    fn explain(&self, error: io::Error) -> Result<Stop>;
}

pub struct Schedule<'a, 'b> {
    pub exam: &'a dyn Exam,
    pub limits: Limits,
    pub cancel: &'b AtomicBool,
    /// It is told how many cases are done.
    pub progress: &'b (dyn Fn(usize) + Sync),
}

/// The results so far, which all jobs add to.
struct Results {
    outcomes: Vec<OnceLock<Outcome>>,
    hangs: Mutex<Hangs>,
}

/// An outcome, and how long its run took.
type Timed = (Outcome, Duration);

impl<'a> Schedule<'a, '_> {
    pub fn mark(&self, mut jobs: Vec<impl Runner>) -> Result<Marks<'a>> {
        let was_crowded = jobs.len() > 1;
        let marks = self.mark_once(&mut jobs)?;
        jobs.truncate(1);
        let gave_up = matches!(marks.stop, Some(Stop::NeverFinished(_)));
        if was_crowded && !gave_up && self.fails_differently_alone(&marks, &mut jobs[0]) {
            return self.mark_once(&mut jobs);
        }
        Ok(marks)
    }

    fn mark_once(&self, jobs: &mut Vec<impl Runner>) -> Result<Marks<'a>> {
        let paper = self.exam.paper();
        let mut results = Results {
            outcomes: paper.cases.iter().map(|_| OnceLock::new()).collect(),
            hangs: Mutex::new(Hangs::new(self.limits.timeout)),
        };
        let stop = if let Some(most) = self.limits.max_timeouts {
            self.run_until_timeouts(most.get(), jobs, &mut results)?
        } else if let Some(overrun) = self.give_up_if_nothing_finishes(jobs, &results) {
            Some(Stop::NeverFinished(overrun))
        } else {
            self.run_every_case(jobs, &mut results)?
        };
        let outcomes = results.outcomes.into_iter().map(OnceLock::into_inner).collect();
        Ok(Marks::new(self.exam, outcomes, stop))
    }

    /// The default: [`Hangs`] sets the time limit, and chooses the timeouts to confirm.
    fn run_every_case(
        &self,
        jobs: &mut Vec<impl Runner>,
        results: &mut Results,
    ) -> Result<Option<Stop>> {
        let rule = |index: usize| self.exam.paper().cases[index].rule;
        loop {
            let was_cut = AtomicBool::new(false);
            self.run_together(jobs, results, |job, index| {
                let limit = results.hangs().limit();
                let (mut outcome, time) = self.run(job, index, limit).ok()??;
                if outcome.has(TIMEOUT) {
                    outcome.is_cut_short = limit < self.limits.timeout;
                    if !results.hangs().accept(index, rule(index), outcome.is_cut_short) {
                        was_cut.fetch_or(outcome.is_cut_short, Relaxed);
                        return None;
                    }
                }
                Some((outcome, time))
            });
            let Some(index) = results.first_missing() else { return Ok(None) };
            let (was_cut, was_crowded) = (was_cut.into_inner(), jobs.len() > 1);
            let (outcome, time) = match self.run_alone(jobs, index)? {
                Ok(timed) => timed,
                Err(stop) => return Ok(Some(stop)),
            };
            if outcome.overrun.is_some() {
                results.hangs().confirm(rule(index), was_cut);
            } else if was_cut {
                results.hangs().restore_full_limit();
                results.forget_unconfirmed_timeouts();
            } else if was_crowded {
                halve(jobs);
                results.forget_unconfirmed_timeouts();
            }
            results.add(index, (outcome, time));
        }
    }

    /// With `--max-timeouts`: every timeout is confirmed, and the `most`th ends the marking.
    fn run_until_timeouts(
        &self,
        most: usize,
        jobs: &mut Vec<impl Runner>,
        results: &mut Results,
    ) -> Result<Option<Stop>> {
        let (mut timeouts, mut is_hanging) = (0, false);
        loop {
            // One timeout is often followed by another, which is best run alone in the first place.
            if !is_hanging {
                self.run_together(jobs, results, |job, index| {
                    let (outcome, time) = self.run(job, index, self.limits.timeout).ok()??;
                    if outcome.has(TIMEOUT) { None } else { Some((outcome, time)) }
                });
            }
            let Some(index) = results.first_missing() else { return Ok(None) };
            let (outcome, time) = match self.run_alone(jobs, index)? {
                Ok(timed) => timed,
                Err(stop) => return Ok(Some(stop)),
            };
            if !is_hanging && !outcome.has(TIMEOUT) {
                halve(jobs);
            }
            is_hanging = outcome.has(TIMEOUT);
            timeouts += usize::from(is_hanging);
            results.add(index, (outcome, time));
            if timeouts == most && index + 1 < results.outcomes.len() {
                // Other jobs may have run past this case. Drop their results, so that the report
                // is the same for any --jobs.
                results.outcomes[index + 1..].fill_with(OnceLock::new);
                return Ok(Some(Stop::Timeouts));
            }
        }
    }

    /// Runs the cases that have no outcome, in order and on all jobs. It stops when `attempt`
    /// returns `None`, which means that the case must be run alone.
    fn run_together<R: Runner>(
        &self,
        jobs: &mut [R],
        results: &Results,
        attempt: impl Fn(&mut R, usize) -> Option<Timed> + Sync,
    ) {
        share_out(jobs, results.outcomes.len(), |job, index| {
            if results.outcomes[index].get().is_none() {
                (self.progress)(index);
                let Some(timed) = attempt(job, index) else { return ControlFlow::Break(()) };
                results.add(index, timed);
            }
            ControlFlow::Continue(())
        });
    }

    /// Runs a case at the full limit with nothing else running, or says why the marking must stop.
    fn run_alone(&self, jobs: &mut Vec<impl Runner>, index: usize) -> Result<Result<Timed, Stop>> {
        let mut shortages = 0;
        loop {
            match self.run(&mut jobs[0], index, self.limits.timeout) {
                Ok(timed) => return Ok(timed.ok_or(Stop::Interrupted)),
                Err(error) if !is_shortage(&error) => return jobs[0].explain(error).map(Err),
                Err(error) if shortages == SHORTAGE_TRIES => {
                    return Err(Error::NoProcess(error));
                }
                Err(_) => {
                    shortages += 1;
                    jobs.truncate(1);
                    thread::sleep(SHORTAGE_PAUSE);
                }
            }
        }
    }

    /// Whether any of a sample of the failures has other causes when it is run alone.
    fn fails_differently_alone(&self, marks: &Marks<'_>, job: &mut impl Runner) -> bool {
        let mut by_causes = BTreeMap::<_, Vec<_>>::new();
        for (index, outcome) in marks.failures().filter(|(_, outcome)| !outcome.has(TIMEOUT)) {
            by_causes.entry(Vec::from_iter(outcome.causes())).or_default().push(index);
        }
        for (causes, cases) in by_causes {
            for &index in cases.iter().step_by(cases.len().div_ceil(SAMPLE)) {
                if let Ok(Some((again, _))) = self.run(job, index, self.limits.timeout)
                    && !again.causes().eq(causes.iter().copied())
                {
                    return true;
                }
            }
        }
        false
    }

    /// `limit`, and the time returned, are scaled to a case with the usual time limit.
    fn run(
        &self,
        job: &mut impl Runner,
        index: usize,
        limit: Duration,
    ) -> io::Result<Option<Timed>> {
        if self.cancel.load(Relaxed) {
            return Ok(None);
        }
        let case = &self.exam.paper().cases[index];
        let limit = limit * case.time_factor;
        let Some(run) = job.run(&case.input, limit, self.cancel)? else { return Ok(None) };
        Ok(Some((Outcome::of(&run, self.exam, index, limit), run.time / case.time_factor)))
    }
}

impl Results {
    fn hangs(&self) -> MutexGuard<'_, Hangs> {
        self.hangs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, index: usize, (outcome, time): Timed) {
        match outcome.overrun {
            None => self.hangs().count_finished(time),
            Some(_) => self.hangs().count_unfinished(),
        }
        let _ = self.outcomes[index].set(outcome);
    }

    fn first_missing(&self) -> Option<usize> {
        self.outcomes.iter().position(|outcome| outcome.get().is_none())
    }

    fn forget_unconfirmed_timeouts(&mut self) {
        let cases = self.hangs().take_unconfirmed();
        for index in cases {
            self.outcomes[index].take();
        }
    }
}

/// Uses fewer jobs, after a case has finished alone that did not finish beside others.
fn halve(jobs: &mut Vec<impl Runner>) {
    jobs.truncate(jobs.len().div_ceil(2));
}

/// Hands the numbers below `count` to the jobs in order, until one call of `work` breaks.
fn share_out<R: Send>(
    jobs: &mut [R],
    count: usize,
    work: impl Fn(&mut R, usize) -> ControlFlow<()> + Sync,
) {
    let (next, is_halted) = (AtomicUsize::new(0), AtomicBool::new(false));
    let take_turns = |job: &mut R| {
        while !is_halted.load(Relaxed) {
            let number = next.fetch_add(1, Relaxed);
            if number >= count || work(job, number).is_break() {
                is_halted.store(true, Relaxed);
            }
        }
    };
    thread::scope(|scope| {
        let [first, others @ ..] = jobs else { return };
        for job in others {
            // If the system has no thread to spare, fewer jobs do the same work.
            let _ = thread::Builder::new().spawn_scoped(scope, || take_turns(job));
        }
        take_turns(first);
    });
}
