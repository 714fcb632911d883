//! A system on which we have no way to confine a program.

use std::{ffi::OsString, io};

use super::{plan::LaunchRole, reach::Reach};

pub const CAN_SERVE: bool = false;

pub fn confine(_: Vec<OsString>, _: &Reach, _: LaunchRole) -> io::Result<Vec<OsString>> {
    Err(io::Error::other("that needs macOS, or Linux on x86-64 or ARM64"))
}
