//! Shares runs of a program out among the jobs.

use std::{
    io,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use super::Schedule;
use crate::{
    marking::{
        Result,
        running::{marks::Stop, outcome::Outcome},
    },
    sandbox::{
        self,
        process::{Run, RunError},
    },
};

/// How often, and how far apart, a case is tried while this machine has no process to spare.
const SHORTAGE_TRIES: u32 = 10;
const SHORTAGE_PAUSE: Duration = Duration::from_millis(200);

/// One job, which runs the program on one input at a time.
pub trait Runner: Send {
    /// `None` if `cancel` was set meanwhile.
    fn run(
        &mut self,
        input: &str,
        limit: Duration,
        cancel: &AtomicBool,
    ) -> Result<Option<Run>, RunError>;

    /// Why the system refused the program. An error means that the fault is not the program's.
    fn explain(&self, error: io::Error) -> Result<Stop>;

    /// Whether the program can write where its copies in the other jobs can.
    fn shares_files(&self) -> bool;
}

/// One run to be made, of the case at `index`.
pub struct PlannedRun {
    pub index: usize,
    pub limit: Duration,
}

/// Each case that was run, in the order of the plan, and why the marking must stop if it must.
type Runs = (Vec<(usize, Outcome)>, Option<Stop>);

impl Schedule<'_, '_> {
    /// Starts the planned runs in order, until `is_enough` is true of a case and its outcome.
    pub(super) fn run_planned<R: Runner>(
        &self,
        jobs: &mut Vec<R>,
        plan: &[PlannedRun],
        is_enough: impl Fn(usize, &Outcome) -> bool + Sync,
    ) -> Result<Runs> {
        let outcomes = Vec::from_iter(plan.iter().map(|_| OnceLock::new()));
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(plan.len()));
        let work = |job: &mut R, failure: &OnceLock<RunError>| {
            while failure.get().is_none() && !self.cancel.load(SeqCst) {
                let place = next.fetch_add(1, SeqCst);
                if place >= end.load(SeqCst) {
                    break;
                } else if outcomes[place].get().is_some() {
                    continue;
                }
                let PlannedRun { index, limit } = plan[place];
                match job.run(&self.exam.paper().cases[index].input, limit, self.cancel) {
                    Ok(Some(run)) => {
                        let outcome = Outcome::of(&run, self.exam, index, limit);
                        if is_enough(index, outcomes[place].get_or_init(|| outcome)) {
                            end.fetch_min(next.load(SeqCst), SeqCst);
                        }
                    }
                    Ok(None) => {}
                    Err(error) => drop(failure.set(error)),
                }
            }
        };

        // After a failure to start the program, one job goes through the runs that are left.
        let (mut stuck_at, mut tries) = (0, 0);
        let stop = loop {
            let failure = OnceLock::new();
            on_each_job(jobs, |job| work(job, &failure));
            let place = next.swap(0, SeqCst);
            tries = if place == stuck_at { tries + 1 } else { 1 };
            stuck_at = place;
            match failure.into_inner() {
                _ if self.cancel.load(SeqCst) => break Some(Stop::Interrupted),
                None => break None,
                Some(_) if jobs.len() > 1 => jobs.truncate(1),
                Some(RunError::Refused(error)) => break Some(jobs[0].explain(error)?),
                Some(RunError::Shortage(_)) if tries <= SHORTAGE_TRIES => {
                    thread::sleep(SHORTAGE_PAUSE)
                }
                Some(RunError::Shortage(error)) => Err(sandbox::Error::NoProcess(error))?,
                Some(RunError::Supervision(error)) => Err(sandbox::Error::CannotSupervise(error))?,
                Some(RunError::Scratch(error)) => Err(sandbox::Error::CannotWriteScratch(error))?,
            }
        };
        let runs = plan.iter().zip(outcomes);
        Ok((
            runs.filter_map(|(planned, run)| Some((planned.index, run.into_inner()?))).collect(),
            stop,
        ))
    }
}

fn on_each_job<R: Send>(jobs: &mut [R], work: impl Fn(&mut R) + Sync) {
    thread::scope(|scope| {
        let [first, others @ ..] = jobs else { return };
        for job in others {
            // If the system has no thread to spare, fewer jobs do the same work.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(job));
        }
        work(first);
    });
}
