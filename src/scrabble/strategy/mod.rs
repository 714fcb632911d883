//! Which move wins most games, which is not always the one that scores most.
//!
//! `leaves` says what the tiles that a turn keeps are worth, and `equity` ranks turns by that.

mod equity;
mod error;
mod leaves;

pub use equity::{Action, Candidate};
pub use error::EquityError;
pub use leaves::Leaves;
