//! Shares the cases out among jobs, so that no program loses a mark by running beside itself.
//!
//! A timeout, or a failure to start, counts only when it comes with nothing else running. Other
//! failures are sampled in the same way, since copies of a program may share a scratch file.

use std::{
    collections::BTreeMap,
    io,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use anyhow::{Context, Result};

use super::{
    Exam, Limits, Marks, Stop,
    outcome::Outcome,
    process::is_shortage,
    worker::{Player, Worker},
};
use crate::cli::cause::TIMEOUT;

/// How many failures with each set of causes are tried again alone.
const SAMPLE: usize = 16;

/// How often, and how far apart, a case is tried while this machine is too short to start it.
const SHORTAGE_TRIES: u32 = 10;
const SHORTAGE_PAUSE: Duration = Duration::from_millis(200);

/// `progress` is told how many cases are done.
pub fn mark<'a>(
    player: &Player<'_>,
    exam: &'a dyn Exam,
    limits: Limits,
    cancel: &AtomicBool,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Marks<'a>> {
    let schedule = Schedule { player, exam, limits, cancel, progress };
    let jobs = limits.jobs().min(exam.paper().cases.len());
    let workers = (0..jobs).map(|job| Worker::new(player, job)).collect::<io::Result<_>>();
    let mut workers: Vec<_> = workers.context("cannot make a folder to run in")?;
    let marks = schedule.mark(&mut workers)?;
    workers.truncate(1);
    if jobs > 1 && schedule.fails_otherwise_alone(&marks, &mut workers[0]) {
        return schedule.mark(&mut workers);
    }
    Ok(marks)
}

struct Schedule<'a, 'b> {
    player: &'b Player<'b>,
    exam: &'a dyn Exam,
    limits: Limits,
    cancel: &'b AtomicBool,
    progress: &'b (dyn Fn(usize) + Sync),
}

impl<'a> Schedule<'a, '_> {
    fn mark(&self, workers: &mut Vec<Worker<'_>>) -> Result<Marks<'a>> {
        let paper = self.exam.paper();
        let mut outcomes: Vec<_> = paper.cases.iter().map(|_| OnceLock::new()).collect();
        let (mut timeouts, mut shortages, mut is_hanging) = (0, 0, false);
        let stop = loop {
            if !is_hanging {
                self.run_together(workers, &outcomes);
            }
            let Some(index) = outcomes.iter().position(|slot| slot.get().is_none()) else {
                break None;
            };
            let outcome = match self.run(&mut workers[0], index) {
                Ok(Some(outcome)) => outcome,
                Ok(None) => break Some(Stop::Interrupted),
                Err(error) if !is_shortage(&error) => break Some(self.player.explain(&error)),
                Err(error) if shortages == SHORTAGE_TRIES => {
                    return Err(error).context("this machine cannot start another process");
                }
                Err(_) => {
                    shortages += 1;
                    workers.truncate(1);
                    thread::sleep(SHORTAGE_PAUSE);
                    continue;
                }
            };
            shortages = 0;
            if !is_hanging && !outcome.has(TIMEOUT) {
                // The trouble was the crowd.
                workers.truncate(workers.len().div_ceil(2));
            }
            is_hanging = outcome.has(TIMEOUT);
            timeouts += usize::from(is_hanging);
            let _ = outcomes[index].set(outcome);
            if timeouts == self.limits.max_timeouts.get() && index + 1 < outcomes.len() {
                // Only some numbers of jobs get further, and the report should not depend on it.
                outcomes[index + 1..].fill_with(OnceLock::new);
                break Some(Stop::Timeouts);
            }
        };
        let outcomes = outcomes.into_iter().map(OnceLock::into_inner).collect();
        Ok(Marks { paper, outcomes, stop })
    }

    /// Runs the cases that have no outcome, in order, until one of them needs to be run alone.
    fn run_together(&self, workers: &mut [Worker<'_>], outcomes: &[OnceLock<Outcome>]) {
        let (next, halted) = (AtomicUsize::new(0), AtomicBool::new(false));
        let work = |worker: &mut Worker<'_>| {
            while !halted.load(Relaxed) {
                let index = next.fetch_add(1, Relaxed);
                match outcomes.get(index).map(OnceLock::get) {
                    None => return,
                    Some(Some(_)) => continue,
                    Some(None) => (self.progress)(index),
                }
                match self.run(worker, index) {
                    Ok(Some(outcome)) if !outcome.has(TIMEOUT) => {
                        drop(outcomes[index].set(outcome))
                    }
                    _ => halted.store(true, Relaxed),
                }
            }
        };
        thread::scope(|scope| {
            let [first, others @ ..] = workers else { return };
            for worker in others {
                // If the system has no thread to spare, fewer jobs do the same work.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(worker));
            }
            work(first);
        });
    }

    fn fails_otherwise_alone(&self, marks: &Marks<'_>, worker: &mut Worker<'_>) -> bool {
        let mut alike = BTreeMap::<_, Vec<_>>::new();
        for (index, outcome) in marks.failures().filter(|(_, outcome)| !outcome.has(TIMEOUT)) {
            alike.entry(Vec::from_iter(outcome.causes())).or_default().push(index);
        }
        alike.iter().any(|(causes, cases)| {
            cases.iter().step_by(cases.len().div_ceil(SAMPLE)).any(|&index| {
                let again = self.run(worker, index).ok().flatten();
                again.is_some_and(|again| !again.causes().eq(causes.iter().copied()))
            })
        })
    }

    fn run(&self, worker: &mut Worker<'_>, index: usize) -> io::Result<Option<Outcome>> {
        if self.cancel.load(Relaxed) {
            return Ok(None);
        }
        let case = &self.exam.paper().cases[index];
        let timeout = self.limits.timeout * case.weight;
        let run = worker.run(&case.input, timeout, self.cancel)?;
        Ok(run.map(|run| Outcome::of(&run, self.exam, index, timeout)))
    }
}
