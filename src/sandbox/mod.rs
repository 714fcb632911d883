//! Starts a program, confines it, caps what it uses, and ends it. Nothing here knows of marks.
//!
//! [`process`] runs a program once and watches its limits. [`confinement`] decides what it may
//! reach, and [`scratch`] makes the only folders in which it may write.

pub mod confinement;
mod error;
pub mod paths;
pub mod process;
pub mod scratch;

pub use error::{Error, Result};
