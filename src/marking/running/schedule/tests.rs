//! The schedule against simulated programs, for which no time really passes.

use std::num::NonZeroUsize;

use super::*;
use crate::marking::{
    running::{
        fixtures::{Echo, LIMIT, prints, run},
        marks::Tally,
        outcome::Overrun,
    },
    system::process::Ending,
};

const QUICK: Duration = Duration::from_millis(1);
const FOR_EVER: Duration = Duration::MAX;

/// One run: its job, its case, how many runs of that case came before, and the time that it took.
#[derive(Clone, Copy)]
struct Attempt {
    job: usize,
    case: usize,
    earlier: usize,
    time: Duration,
}

struct Job<'a> {
    number: usize,
    program: &'a (dyn Fn(Attempt) -> io::Result<Run> + Sync),
    log: &'a Mutex<Vec<Attempt>>,
}

impl Runner for Job<'_> {
    fn run(&mut self, input: &str, limit: Duration, _: &AtomicBool) -> io::Result<Option<Run>> {
        let (case, mut log) = (input.trim().parse().unwrap(), self.log.lock().unwrap());
        let earlier = log.iter().filter(|attempt| attempt.case == case).count();
        let attempt = Attempt { job: self.number, case, earlier, time: Duration::ZERO };
        let mut result = (self.program)(attempt);
        if result.as_ref().is_ok_and(|run| run.time > limit) {
            result = Ok(Run { time: limit, ..run(Ending::Timeout, "", "") });
        }
        log.push(Attempt { time: result.as_ref().map_or(QUICK, |run| run.time), ..attempt });
        result.map(Some)
    }

    fn explain(&self, error: io::Error) -> Result<Stop> {
        Ok(Stop::cannot_run(error.to_string()))
    }
}

/// The marks, and every run that it took to find them. A `max_timeouts` of 0 is the default.
fn mark(
    exam: &Echo,
    (jobs, max_timeouts): (usize, usize),
    program: impl Fn(Attempt) -> io::Result<Run> + Sync,
) -> (Marks<'_>, Vec<Attempt>) {
    let limits =
        Limits { jobs: None, timeout: LIMIT, max_timeouts: NonZeroUsize::new(max_timeouts) };
    let schedule = Schedule { exam, limits, cancel: &AtomicBool::new(false), progress: &|_| {} };
    let log = Mutex::default();
    let jobs = (0..jobs).map(|number| Job { number, program: &program, log: &log });
    (schedule.mark(jobs.collect()).unwrap(), log.into_inner().unwrap())
}

/// A program that gives the right answer after this long.
fn takes(time: impl Fn(Attempt) -> Duration + Sync) -> impl Fn(Attempt) -> io::Result<Run> + Sync {
    move |attempt| Ok(Run { time: time(attempt), ..prints(&format!("{}\n", attempt.case)) })
}

fn hangs_on(is_bad: impl Fn(usize) -> bool + Sync) -> impl Fn(Attempt) -> io::Result<Run> + Sync {
    takes(move |attempt| if is_bad(attempt.case) { FOR_EVER } else { QUICK })
}

/// It is as large as Yum-Yum.
fn exam() -> Echo {
    Echo::new(16, 3003, 33)
}

fn tally(passed: usize, failed: usize, not_run: usize) -> Tally {
    Tally { passed, failed, not_run }
}

fn seconds(log: &[Attempt]) -> f64 {
    log.iter().map(|attempt| attempt.time.as_secs_f64()).sum()
}

fn cut_short(marks: &Marks<'_>) -> usize {
    marks.count(|outcome| outcome.is_cut_short)
}

#[test]
fn a_correct_program_runs_each_case_once() {
    let exam = exam();
    let (marks, log) = mark(&exam, (3, 0), hangs_on(|_| false));
    assert_eq!((marks.all(), log.len()), (tally(3036, 0, 0), 3036));
}

#[test]
fn a_few_hangs_cost_only_their_own_cases() {
    let exam = exam();
    for jobs in [1, 2, 7] {
        let (marks, _) = mark(&exam, (jobs, 0), hangs_on(|case| case < 192 && case % 16 == 14));
        assert_eq!(
            (marks.all(), marks.mark(), cut_short(&marks)),
            (tally(3024, 12, 0), Some(99.6), 0)
        );
    }
}

#[test]
fn a_program_that_finishes_nothing_is_given_up_within_eleven_limits() {
    let exam = exam();
    let (marks, log) = mark(&exam, (1, 0), hangs_on(|_| true));
    assert_eq!(marks.all(), tally(0, 10, 3026));
    assert_eq!(marks.stop, Some(Stop::NeverFinished(Overrun::Time)));
    assert!(log.iter().map(|attempt| attempt.case).eq(0..16));
    assert_eq!(seconds(&log), 21.5);

    // Two jobs take eight rounds for the sixteen cases, and one more to try the first alone.
    let (marks, log) = mark(&exam, (2, 0), hangs_on(|_| true));
    assert_eq!((marks.all(), seconds(&log)), (tally(0, 10, 3026), 34.0));
}

#[test]
fn a_long_case_gets_its_extra_time_except_in_the_search_for_a_sign_of_life() {
    let mut exam = Echo::new(12, 12, 0);
    exam.0.cases[11].time_factor = 5;
    let slow = takes(|attempt| if attempt.case == 11 { 4 * LIMIT } else { QUICK });
    assert_eq!(mark(&exam, (2, 0), slow).0.all(), tally(12, 0, 0));
    assert_eq!(seconds(&mark(&exam, (1, 0), hangs_on(|_| true)).1), 20.5);
}

#[test]
fn floods_are_given_up_alike() {
    let exam = exam();
    let (marks, log) = mark(&exam, (2, 0), |_| Ok(run(Ending::Flood, "", "")));
    assert_eq!((marks.all(), log.len()), (tally(0, 10, 3026), 17));
    assert_eq!(marks.stop.unwrap().name(), "floods");
}

#[test]
fn one_finished_case_of_any_rule_is_enough_to_run_them_all() {
    let exam = Echo::new(16, 64, 2);
    for (jobs, finishes) in [(1, 15), (2, 15)] {
        let (marks, _) = mark(&exam, (jobs, 0), hangs_on(|case| case != finishes));
        assert_eq!(marks.all(), tally(1, 65, 0));
    }
    // With so few cases there is nothing to save by giving up.
    assert_eq!(mark(&Echo::new(2, 10, 0), (2, 0), hangs_on(|_| true)).0.mark(), Some(0.0));
}

#[test]
fn refusing_bad_input_does_not_save_a_program_that_hangs_on_all_the_rest() {
    let exam = exam();
    let (marks, log) = mark(&exam, (1, 0), hangs_on(|case| case < 3003));
    assert_eq!((marks.stop, seconds(&log)), (Some(Stop::NeverFinished(Overrun::Time)), 21.5));
}

#[test]
fn many_hangs_are_marked_at_a_cut_limit() {
    let exam = exam();
    let (marks, log) = mark(&exam, (1, 0), hangs_on(|case| case % 5 >= 3));
    assert_eq!(marks.all(), tally(1822, 1214, 0));
    // Each sampled case is run twice, and keeps the outcome that it had at the full limit.
    let sampled: Vec<_> = log.iter().filter(|attempt| attempt.earlier > 0).collect();
    assert!(sampled.iter().all(|attempt| attempt.time == LIMIT));
    assert!((20..32).contains(&sampled.len()) && sampled.last().unwrap().case > 2700);
    assert!((1170..1190).contains(&cut_short(&marks)), "{}", cut_short(&marks));
    // Two jobs halve all of this but the sample.
    assert!(seconds(&log) / 2.0 + sampled.len() as f64 * 1.5 < 170.0, "{}", seconds(&log));
}

#[test]
fn a_slow_case_after_the_cut_brings_the_full_limit_back() {
    let exam = Echo::new(1, 400, 0);
    let program = takes(|attempt| match attempt.case {
        1..100 => FOR_EVER,
        100..300 => LIMIT / 10,
        _ => QUICK,
    });
    for jobs in [1, 2] {
        let (marks, _) = mark(&exam, (jobs, 0), &program);
        assert_eq!((marks.all(), cut_short(&marks)), (tally(301, 99, 0), 0));
    }
}

#[test]
fn a_correct_program_that_is_slow_on_a_few_cases_passes() {
    let program = takes(|attempt| if attempt.case % 250 == 249 { LIMIT - QUICK } else { QUICK });
    assert_eq!(mark(&exam(), (2, 0), program).0.mark(), Some(100.0));
}

#[test]
fn a_timeout_that_does_not_recur_alone_halves_the_jobs() {
    let exam = Echo::new(1, 400, 0);
    for max_timeouts in [0, 1] {
        let program =
            takes(|run| if run.case == 20 && run.earlier == 0 { FOR_EVER } else { QUICK });
        let (marks, log) = mark(&exam, (4, max_timeouts), program);
        assert_eq!(marks.all(), tally(400, 0, 0));
        assert!(log.iter().skip_while(|run| run.earlier == 0).all(|run| run.job < 2));
    }
}

#[test]
fn a_program_that_always_times_out_in_a_crowd_is_not_given_up() {
    let program = takes(|attempt| if attempt.earlier == 0 { FOR_EVER } else { QUICK });
    assert_eq!(mark(&Echo::new(12, 12, 0), (2, 0), program).0.all(), tally(12, 0, 0));
}

#[test]
fn max_timeouts_stops_at_the_same_case_on_any_number_of_jobs() {
    let exam = exam();
    for jobs in [1, 5] {
        let (marks, _) = mark(&exam, (jobs, 3), hangs_on(|case| case % 10 == 9));
        assert_eq!((marks.all(), marks.stop), (tally(27, 3, 3006), Some(Stop::Timeouts)));
    }
    let exam = Echo::new(1, 100, 0);
    let (marks, _) = mark(&exam, (2, 99), hangs_on(|case| case > 0));
    assert_eq!((marks.all(), cut_short(&marks), marks.stop), (tally(1, 99, 0), 0, None));
}

#[test]
fn a_failure_that_does_not_recur_alone_has_the_program_marked_again_on_one_job() {
    let exam = Echo::new(1, 40, 0);
    let program = |Attempt { case, earlier, .. }| {
        Ok(prints(&format!("{}\n", if case % 4 == 0 && earlier == 0 { 99 } else { case })))
    };
    assert_eq!(mark(&exam, (2, 0), program).0.all(), tally(40, 0, 0));
    assert_eq!(mark(&exam, (1, 0), program).0.all(), tally(30, 10, 0));
    let (marks, log) = mark(&exam, (2, 0), |_| Ok(prints("99\n")));
    assert_eq!((marks.all(), log.len()), (tally(0, 40, 0), 40 + 14));
}

#[test]
fn a_program_that_cannot_start_has_no_mark_but_a_shortage_is_waited_out() {
    let exam = Echo::new(1, 20, 0);
    let (marks, _) = mark(&exam, (2, 0), |_| Err(io::Error::other("gone")));
    assert_eq!((marks.error(), marks.all()), (Some("gone"), tally(0, 0, 20)));

    let (marks, _) = mark(&exam, (2, 0), |attempt| match (attempt.case, attempt.earlier) {
        (15, 0 | 1) => Err(rustix::io::Errno::AGAIN.into()),
        (case, _) => Ok(prints(&format!("{case}\n"))),
    });
    assert_eq!(marks.mark(), Some(100.0));
}
