//! Checks a running program at intervals: how much time it has had, and whether it is over a cap.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use rustix::process::Pid;

use super::{
    caps::{self, Cap},
    gauge::Gauge,
    process_list::{Finder, Process},
};

/// The system counts processor time in steps of this size.
const CLOCK_STEP: Duration = Duration::from_millis(10);

/// What one job remembers from run to run, in order to watch them cheaply.
#[derive(Default)]
pub struct Monitor {
    finder: Finder,
    scratch: Option<Gauge>,
}

impl Monitor {
    pub fn with_scratch(folder: PathBuf) -> Self {
        Self { scratch: Some(Gauge::of(folder)), ..Self::default() }
    }

    pub fn is_scratch_over_cap(&self) -> bool {
        self.scratch.as_ref().is_some_and(Gauge::is_over_cap)
    }
}

/// The watch over one run.
pub struct Watch<'a> {
    monitor: &'a Monitor,
    group: Pid,
    last_look: Instant,
    /// What the group had used at the last look. A group may have run earlier cases too.
    processor_time: Option<Duration>,
    time_had: Duration,
}

impl<'a> Watch<'a> {
    pub fn start(group: Pid, monitor: &'a Monitor) -> Self {
        Self {
            monitor,
            group,
            last_look: Instant::now(),
            processor_time: None,
            time_had: Duration::ZERO,
        }
    }

    pub fn since_last_look(&self) -> Duration {
        self.last_look.elapsed()
    }

    /// The time spent computing or asleep, without that spent waiting for a processor.
    pub const fn time_had(&self) -> Duration {
        self.time_had
    }

    /// Brings [`Self::time_had`] up to date, and returns any cap that the program is over.
    pub fn look(&mut self) -> Option<Cap> {
        let members = self.monitor.finder.members_of(self.group);
        let members = Vec::from_iter(members.take(caps::PROCESSES + 1));
        if members.iter().map(|member| member.threads).sum::<usize>() > caps::PROCESSES {
            return Some(Cap::Processes);
        }
        self.count_time(&members);
        // A process that exits during a count moves its share of memory to the others, so an excess
        // is believed only if a second count agrees.
        (is_over_memory(&members) && is_over_memory(&members)).then_some(Cap::Memory)
    }

    /// The whole time since the last look counts if the program is now asleep. If it wants a
    /// processor, only what it got of one counts.
    fn count_time(&mut self, members: &[Process]) {
        let passed = self.last_look.elapsed();
        self.last_look += passed;
        let total = members.iter().map(|member| member.processor_time).sum();
        let before = self.processor_time.replace(total).unwrap_or(total);
        self.time_had += if members.iter().any(Process::is_runnable) {
            total.saturating_sub(before).min(passed + CLOCK_STEP)
        } else {
            passed
        };
    }
}

/// Resident memory has to be watched. The system can cap only address space, of which
/// AddressSanitizer reserves terabytes.
fn is_over_memory(members: &[Process]) -> bool {
    let is_over = |bytes: &dyn Fn(&Process) -> u64| {
        members.iter().map(bytes).sum::<u64>() > caps::MEMORY_MIB << 20
    };
    // If a process hides its share of memory, all its resident pages count. One that has ended
    // counts as nothing.
    let resident_now = |member: &Process| Some(Process::with_id(member.id)?.resident_bytes);
    let share = |member: &Process| member.share_of_memory().or_else(|| resident_now(member));
    is_over(&|member| member.resident_bytes) && is_over(&|member| share(member).unwrap_or(0))
}
