//! Starts a program, confines it, caps what it uses, and ends it. Nothing here knows of marks.

pub mod confinement;
mod error;
pub mod paths;
pub mod process;
pub mod scratch;

pub use error::{Error, Result};
