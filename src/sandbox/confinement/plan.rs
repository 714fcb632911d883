//! What the marker tells a launcher to start, and how.

use std::ffi::OsString;

use super::reach::Reach;

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Plan {
    pub words: Vec<OsString>,
    pub role: LaunchRole,
    /// `None` if the program is not to be confined.
    pub reach: Option<Reach>,
}

#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum LaunchRole {
    /// Become the program, for one run.
    Once,
    /// Start the program anew for each run.
    Serve,
    /// Become the program, which keeps the link and serves the runs itself.
    HandOver,
}
