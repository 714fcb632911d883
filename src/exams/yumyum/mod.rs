//! Decides whether someone else's answer is right, and says why it is not.

pub mod diagnosis;
#[cfg(unix)]
pub mod exam;
pub mod referee;
#[cfg(unix)]
mod ties;
