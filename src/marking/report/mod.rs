//! The third stage: what is said of each program.

mod examples;
pub mod feedback;
pub mod look;
pub mod summary;
mod try_line;

pub use examples::Examples;
