//! Which move wins most games, which is not always the one that scores most.

mod equity;
mod leaves;

pub use equity::{Action, Candidate, EquityError};
pub use leaves::Leaves;
