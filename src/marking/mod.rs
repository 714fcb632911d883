//! Marks programs, in three stages: [`hand_in`] finds and builds each one, [`running`] runs it on
//! every case, and [`report`] tells the result. A stage imports only from those before it, and from
//! [`exam`].
//!
//! Nothing here knows a game. The cases, and the verdict on each answer, come from an [`Exam`].
//! Processes are started and confined by [`crate::sandbox`], and a class's marks are stored by
//! [`crate::gradebook`].

pub mod cause;
#[cfg(unix)]
mod checksum;
#[cfg(unix)]
mod error;
#[cfg(unix)]
mod exam;
#[cfg(unix)]
mod hand_in;
#[cfg(unix)]
mod private_paths;
#[cfg(unix)]
pub mod report;
#[cfg(unix)]
mod running;

#[cfg(unix)]
pub use self::{
    checksum::checksum,
    error::{Error, Result},
    exam::{Audience, Case, CaseVerdict, Exam, Focus, Judgement, Paper},
    hand_in::{
        Interpreter, Kind, Origin, Program, Upload, fingerprint, is_program, looks_like_a_class,
        names, settings,
    },
    running::{Forecast, HandIns, Limits, MarkingSession, Marks, Outcome, Stop, Tally, Watcher},
};
