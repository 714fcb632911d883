//! Decides how long to wait for a program that often hangs, and which timeouts to check.
//!
//! A timeout is *confirmed* by running its case again, alone and at the full limit. Confirming a
//! thousand would take an hour. So only a sample is, and after many hangs the limit is cut to
//! what the program's own pace suggests. If a sampled case then finishes, the others run again.

use std::{collections::BTreeSet, mem, time::Duration};

/// The limit is cut once this many cases have failed to finish.
const HANGS_BEFORE_CUT: usize = 24;

/// A cut limit is at least this multiple of the mean time of the cases that finished.
const TIMES_THE_MEAN: u32 = 10;

/// A cut limit is at least this multiple of the time of the slowest case that finished.
const TIMES_THE_SLOWEST: u32 = 2;

/// A cut limit is at least this long, so that a busy machine does not fail a quick case.
const SHORTEST_LIMIT: Duration = Duration::from_millis(100);

/// At most this many timeouts in a row are accepted without one being confirmed.
const LONGEST_GAP: usize = 128;

/// What has been seen of one program. The times of a case that has extra time are scaled down.
#[derive(Default)]
pub struct Hangs {
    full_limit: Duration,
    /// Set for good once a cut limit has proved too short.
    needs_full_limit: bool,

    finished: u32,
    total_time: Duration,
    slowest: Duration,
    /// The cases that were stopped at any limit.
    unfinished: usize,

    timeouts: usize,
    accepted_in_a_row: usize,
    /// The cases whose timeout was accepted without being confirmed.
    unconfirmed: Vec<usize>,
    /// The rules that have a confirmed timeout. `None` stands for the invalid inputs.
    confirmed_rules: BTreeSet<Option<usize>>,
    has_confirmed_a_cut: bool,
}

impl Hangs {
    pub fn new(full_limit: Duration) -> Self {
        Self { full_limit, ..Self::default() }
    }

    /// The time limit for the next case.
    pub fn limit(&self) -> Duration {
        if self.needs_full_limit || self.unfinished < HANGS_BEFORE_CUT || self.finished == 0 {
            return self.full_limit;
        }
        let mean = self.total_time / self.finished;
        let cut = (mean * TIMES_THE_MEAN).max(self.slowest * TIMES_THE_SLOWEST).max(SHORTEST_LIMIT);
        // Whole milliseconds read better in a report.
        Duration::from_millis(cut.as_millis() as u64).min(self.full_limit)
    }

    pub fn count_finished(&mut self, time: Duration) {
        self.finished += 1;
        self.total_time += time;
        self.slowest = self.slowest.max(time);
    }

    pub const fn count_unfinished(&mut self) {
        self.unfinished += 1;
    }

    /// Accepts the timeout of the case at `index`, unless it is one of the sample to confirm.
    ///
    /// The sample has the first timeout of each rule, the first at a cut limit, and others at gaps
    /// that keep doubling.
    pub fn accept(&mut self, index: usize, rule: Option<usize>, was_cut: bool) -> bool {
        let is_first =
            !self.confirmed_rules.contains(&rule) || was_cut && !self.has_confirmed_a_cut;
        let gap = (self.timeouts / 2).min(LONGEST_GAP);
        if is_first || self.accepted_in_a_row >= gap {
            return false;
        }
        self.timeouts += 1;
        self.accepted_in_a_row += 1;
        self.unconfirmed.push(index);
        true
    }

    /// Records that a sampled case did not finish alone at the full limit either.
    pub fn confirm(&mut self, rule: Option<usize>, was_cut: bool) {
        self.has_confirmed_a_cut |= was_cut;
        self.timeouts += 1;
        self.accepted_in_a_row = 0;
        self.confirmed_rules.insert(rule);
    }

    /// Goes back to the full limit for the rest of the program's cases.
    pub const fn restore_full_limit(&mut self) {
        self.needs_full_limit = true;
    }

    /// Starts the sample afresh, and returns the cases whose timeout was never confirmed.
    pub fn take_unconfirmed(&mut self) -> Vec<usize> {
        self.unfinished -= self.unconfirmed.len();
        self.timeouts = 0;
        self.confirmed_rules.clear();
        mem::take(&mut self.unconfirmed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL: Duration = Duration::from_secs(2);

    /// The limit in milliseconds, after cases that took these times and others that hung.
    fn limit(times: &[u64], unfinished: usize) -> u128 {
        let mut hangs = Hangs::new(FULL);
        times.iter().for_each(|&time| hangs.count_finished(Duration::from_millis(time)));
        (0..unfinished).for_each(|_| hangs.count_unfinished());
        hangs.limit().as_millis()
    }

    #[test]
    fn the_limit_is_cut_after_two_dozen_hangs_to_a_multiple_of_the_pace() {
        assert_eq!([limit(&[1], 23), limit(&[], 24), limit(&[1], 24)], [2000, 2000, 100]);
        assert_eq!(limit(&[20, 40], 24), 300);
        assert_eq!(limit(&[[1; 99].as_slice(), &[400]].concat(), 24), 800);
        assert_eq!(limit(&[300], 24), 2000);
    }

    #[test]
    fn timeouts_that_are_taken_back_no_longer_count() {
        let mut hangs = Hangs::new(FULL);
        hangs.count_finished(Duration::from_millis(1));
        for index in 0..24 {
            if !hangs.accept(index, None, false) {
                hangs.confirm(None, false);
            }
            hangs.count_unfinished();
        }
        assert_eq!(hangs.limit(), SHORTEST_LIMIT);
        assert_eq!(hangs.take_unconfirmed()[..4], [2, 4, 5, 6]);
        assert_eq!((hangs.unfinished, hangs.limit()), (5, FULL));
        assert!(!hangs.accept(24, None, false));
    }

    #[test]
    fn the_sample_thins_out_but_never_stops() {
        let (mut hangs, mut sample) = (Hangs::new(FULL), Vec::new());
        for number in 1..=600 {
            if !hangs.accept(number, Some(0), false) {
                hangs.confirm(Some(0), false);
                sample.push(number);
            }
        }
        assert_eq!(sample, [1, 2, 4, 8, 16, 32, 64, 128, 256, 385, 514]);
        assert!(!hangs.accept(601, Some(1), false), "the first of another rule");
        assert!(!hangs.accept(601, Some(0), true), "the first at a cut limit");
        hangs.confirm(Some(0), true);
        hangs.confirm(Some(0), false);
        assert!(hangs.accept(602, Some(0), true));
    }
}
