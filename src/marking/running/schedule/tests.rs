//! The schedule against simulated programs, for which no time really passes.

use std::{io, num::NonZeroUsize, sync::Mutex, time::Duration};

use super::*;
use crate::{
    marking::running::{
        fixtures::{Echo, LIMIT, prints, run},
        marks::Tally,
        outcome::Overrun,
        watcher::Forecast,
    },
    sandbox::process::{Ending, Run, RunError},
};

const QUICK: Duration = Duration::from_millis(1);
const FOR_EVER: Duration = Duration::MAX;

/// One run: its case, how many runs of that case came before, and its time limit.
#[derive(Clone, Copy)]
struct LoggedRun {
    case: usize,
    earlier: usize,
    limit: Duration,
    timed_out: bool,
}

struct Job<'a> {
    program: &'a (dyn Fn(LoggedRun) -> Result<Run, RunError> + Sync),
    log: &'a Mutex<Vec<LoggedRun>>,
    shares_files: bool,
}

impl Runner for Job<'_> {
    fn run(
        &mut self,
        input: &str,
        limit: Duration,
        _: &AtomicBool,
    ) -> Result<Option<Run>, RunError> {
        let (case, mut log) = (input.trim().parse().unwrap(), self.log.lock().unwrap());
        let earlier = log.iter().filter(|attempt| attempt.case == case).count();
        let attempt = LoggedRun { case, earlier, limit, timed_out: false };
        let result = (self.program)(attempt);
        let timed_out = result.as_ref().is_ok_and(|run| run.ending == Ending::Timeout);
        log.push(LoggedRun { timed_out, ..attempt });
        result.map(Some)
    }

    fn explain(&self, error: io::Error) -> Result<Stop> {
        Ok(Stop::cannot_run(error.to_string()))
    }

    fn shares_files(&self) -> bool {
        self.shares_files
    }
}

struct Nobody;

impl Watcher for Nobody {
    fn cases_done(&self, _: usize) {}
    fn will_be_slow(&self, _: Forecast) {}
}

#[derive(Clone, Copy)]
struct Setting {
    jobs: usize,
    /// 0 is the default.
    max_timeouts: usize,
    shares_files: bool,
    may_read_clock: bool,
}

const fn on(jobs: usize) -> Setting {
    Setting { jobs, max_timeouts: 0, shares_files: false, may_read_clock: false }
}

/// The marks, and every run that it took to find them.
fn mark(
    exam: &Echo,
    Setting { jobs, max_timeouts, shares_files, may_read_clock }: Setting,
    program: impl Fn(LoggedRun) -> Result<Run, RunError> + Sync,
) -> (Marks<'_>, Vec<LoggedRun>) {
    let limits =
        Limits { jobs: None, timeout: LIMIT, max_timeouts: NonZeroUsize::new(max_timeouts) };
    let (cancel, log) = (&AtomicBool::new(false), Mutex::default());
    let schedule = Schedule { exam, limits, cancel, watcher: &Nobody, may_read_clock };
    let jobs = (0..jobs).map(|_| Job { program: &program, log: &log, shares_files });
    (schedule.mark(jobs.collect()).unwrap(), log.into_inner().unwrap())
}

/// A program that gives a wrong answer in these runs.
fn errs(
    is_wrong: impl Fn(LoggedRun) -> bool + Sync,
) -> impl Fn(LoggedRun) -> Result<Run, RunError> + Sync {
    move |run| Ok(prints(&format!("{}\n", if is_wrong(run) { 9999 } else { run.case })))
}

/// A program that gives the right answer after this long.
fn takes(
    time: impl Fn(LoggedRun) -> Duration + Sync,
) -> impl Fn(LoggedRun) -> Result<Run, RunError> + Sync {
    move |attempt| {
        let is_late = time(attempt) > attempt.limit;
        Ok(if is_late {
            run(Ending::Timeout, "", "")
        } else {
            prints(&format!("{}\n", attempt.case))
        })
    }
}

fn hangs_on(
    is_bad: impl Fn(usize) -> bool + Sync,
) -> impl Fn(LoggedRun) -> Result<Run, RunError> + Sync {
    takes(move |attempt| if is_bad(attempt.case) { FOR_EVER } else { QUICK })
}

/// It is as large as Yum-Yum.
fn exam() -> Echo {
    Echo::new(16, 3003, 33)
}

fn tally(passed: usize, failed: usize, not_run: usize) -> Tally {
    Tally { passed, failed, not_run }
}

/// The time spent on the runs that timed out.
fn seconds(log: &[LoggedRun]) -> f64 {
    log.iter().filter(|attempt| attempt.timed_out).map(|attempt| attempt.limit.as_secs_f64()).sum()
}

fn varying_case(marks: &Marks<'_>) -> Option<usize> {
    marks.variation.as_ref().map(|variation| variation.index)
}

#[test]
fn a_correct_program_runs_each_case_once_and_a_few_ties_twice() {
    let exam = exam();
    let (marks, log) = mark(&exam, on(3), hangs_on(|_| false));
    assert_eq!((marks.is_perfect(), log.len()), (true, 3036 + 16));
}

#[test]
fn a_slow_case_has_the_whole_limit_however_many_hang_before_it() {
    let exam = exam();
    let program = takes(|attempt| match attempt.case {
        1..166 => FOR_EVER,
        1000..1005 => LIMIT - QUICK,
        _ => QUICK,
    });
    for jobs in [1, 2, 7] {
        let (marks, log) = mark(&exam, on(jobs), &program);
        assert_eq!((marks.all(), varying_case(&marks)), (tally(2871, 165, 0), None));
        assert_eq!(seconds(&log), 2.0 * (165.0 + 1.0));
    }
}

#[test]
fn a_program_that_finishes_no_valid_case_is_given_up_within_25_seconds() {
    let exam = exam();
    for (jobs, hangs) in [(1, 3036), (1, 3003), (5, 3036)] {
        let (marks, log) = mark(&exam, on(jobs), hangs_on(|case| case < hangs));
        assert_eq!((marks.all(), seconds(&log)), (tally(0, 10, 3026), 23.0));
        assert_eq!(marks.stop, Some(Stop::NeverFinished(Overrun::Time)));
    }
    let (marks, _) = mark(&exam, on(2), |_| Ok(run(Ending::Flood, "", "")));
    assert_eq!((marks.all(), marks.stop.unwrap().name()), (tally(0, 10, 3026), "floods"));
}

#[test]
fn a_long_case_gets_its_extra_time_except_as_a_last_chance() {
    let mut exam = Echo::new(12, 12, 0);
    exam.0.cases[11].time_factor = 5;
    let slow = takes(|attempt| if attempt.case == 11 { 4 * LIMIT } else { QUICK });
    assert_eq!(mark(&exam, on(2), slow).0.all(), tally(12, 0, 0));
    assert_eq!(seconds(&mark(&exam, on(1), hangs_on(|_| true)).1), 21.0);
}

#[test]
fn one_finished_case_of_any_rule_is_enough_to_run_them_all_with_the_whole_limit() {
    let exam = Echo::new(16, 64, 2);
    let program = takes(|attempt| match attempt.case {
        12 => LIMIT - QUICK,
        15 => QUICK,
        _ => FOR_EVER,
    });
    for jobs in [1, 2] {
        assert_eq!(mark(&exam, on(jobs), &program).0.all(), tally(2, 64, 0));
    }
    // With so few cases there is nothing to save by giving up.
    assert_eq!(mark(&Echo::new(2, 10, 0), on(2), hangs_on(|_| true)).0.mark(), Some(0.0));
}

#[test]
fn max_timeouts_stops_at_the_same_case_on_any_number_of_jobs() {
    let exam = exam();
    for jobs in [1, 5] {
        let setting = Setting { max_timeouts: 3, ..on(jobs) };
        let (marks, _) = mark(&exam, setting, hangs_on(|case| case % 10 == 9));
        assert_eq!((marks.all(), marks.stop), (tally(27, 3, 3006), Some(Stop::Timeouts)));
    }
    let exam = Echo::new(1, 100, 0);
    let (marks, _) = mark(&exam, Setting { max_timeouts: 100, ..on(2) }, hangs_on(|_| true));
    assert_eq!((marks.all(), marks.stop), (tally(0, 100, 0), None));
}

#[test]
fn a_failure_or_a_passed_tie_that_comes_out_otherwise_is_found() {
    let exam = exam();
    let found = |program: &(dyn Fn(LoggedRun) -> Result<Run, RunError> + Sync)| {
        let (marks, _) = mark(&exam, on(2), program);
        assert!(!marks.is_perfect());
        varying_case(&marks)
    };
    assert_eq!(found(&errs(|run| run.case == 2000 && run.earlier == 0)), Some(2000));
    assert_eq!(found(&errs(|run| run.case == 27 && run.earlier == 1)), Some(27));
    assert_eq!(found(&|run| Ok(prints(&format!("{}\n", 9000 + run.earlier)))), Some(0));
    let hangs_once = takes(|run| if (run.case, run.earlier) == (50, 0) { FOR_EVER } else { QUICK });
    assert_eq!(found(&hangs_once), Some(50));
    assert_eq!(found(&errs(|run| run.case % 3 == 0)), None);
}

#[test]
fn only_a_program_that_may_read_the_clock_is_tried_in_later_seconds() {
    let (exam, program) = (Echo::new(1, 20, 0), errs(|run| run.earlier == 2));
    assert!(mark(&exam, on(1), &program).0.is_perfect());
    let (marks, _) = mark(&exam, Setting { may_read_clock: true, ..on(1) }, &program);
    assert_eq!(varying_case(&marks), Some(7));
}

#[test]
fn copies_that_may_have_spoilt_each_others_files_are_marked_again_on_one_job() {
    let exam = Echo::new(1, 40, 0);
    let sharing = |jobs| Setting { shares_files: true, ..on(jobs) };
    let at_first = errs(|run| run.case % 4 == 0 && run.earlier == 0);
    assert!(mark(&exam, sharing(2), &at_first).0.is_perfect());
    assert_eq!(varying_case(&mark(&exam, sharing(1), &at_first).0), Some(0));
    let by_turns = errs(|run| run.case == 4 && run.earlier % 2 == 0);
    assert_eq!(varying_case(&mark(&exam, sharing(2), by_turns).0), Some(4));
}

#[test]
fn a_program_that_cannot_start_has_no_mark_but_a_shortage_is_waited_out() {
    let exam = Echo::new(1, 20, 0);
    let (marks, _) = mark(&exam, on(2), |_| Err(RunError::refused(io::Error::other("gone"))));
    assert_eq!((marks.error(), marks.all()), (Some("gone"), tally(0, 0, 20)));

    let (marks, _) = mark(&exam, on(2), |attempt| match (attempt.case, attempt.earlier) {
        (15, 0 | 1) => Err(RunError::refused(rustix::io::Errno::AGAIN.into())),
        (case, _) => Ok(prints(&format!("{case}\n"))),
    });
    assert_eq!(marks.mark(), Some(100.0));
}
