//! Which move wins most games, which is not always the one that scores most.
//!
//! `leaves` says what the tiles that a turn keeps are worth, and `equity` ranks turns by that.
//! `win` looks ahead, to the end of the game where it can.

mod equity;
mod error;
mod leaves;
mod win;

pub use equity::{Action, Candidate};
pub use error::EquityError;
pub use leaves::Leaves;
pub use win::{Lookahead, MOST_EFFORT, Prospect, Standing, WinError};
