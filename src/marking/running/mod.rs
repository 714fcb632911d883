//! The second stage: runs a program on every case, and totals the verdicts as its [`Marks`].
//!
//! A [`MarkingSession`] gets each program ready. Its [`schedule`] picks the cases, a [`worker`] for
//! each job runs them, and each run is judged as an [`Outcome`].

mod clock;
mod crash;
#[cfg(test)]
pub mod fixtures;
mod forecast;
mod inspection;
mod job_folder;
mod limits;
mod marks;
mod outcome;
mod player;
mod refusals;
mod schedule;
mod session;
mod watcher;
mod worker;
mod workshop;

pub use limits::Limits;
pub use marks::{Marks, Stop, Tally};
pub use outcome::{Outcome, Overrun};
pub use session::MarkingSession;
pub use watcher::{Forecast, Watcher};
pub use workshop::HandIns;
