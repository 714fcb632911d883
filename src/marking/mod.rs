//! Marks programs, in three stages: [`hand_in`] finds and builds each one, [`running`] runs it on
//! every case, and [`report`] tells the result. A stage imports only from those before it, and from
//! [`exam`] and [`system`].
//!
//! Nothing here knows a game. The cases, and the verdict on each answer, come from an [`Exam`].

pub mod cause;
#[cfg(unix)]
mod check;
#[cfg(unix)]
mod exam;
#[cfg(unix)]
mod hand_in;
#[cfg(unix)]
mod options;
#[cfg(unix)]
mod report;
#[cfg(unix)]
mod running;
#[cfg(unix)]
mod system;

#[cfg(unix)]
pub use check::check;
#[cfg(unix)]
pub use exam::{Case, Exam, Focus, Judgement, Paper, Reader, Verdict};
#[cfg(unix)]
pub use hand_in::{Program, is_program};
#[cfg(unix)]
pub use options::Options;
#[cfg(unix)]
pub use report::{Destination, Examples};
#[cfg(unix)]
pub use running::{Limits, Marks, Outcome, Session, Stop};
#[cfg(unix)]
pub use system::checksum;
