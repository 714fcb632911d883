//! What the stages need from the operating system: processes and their limits, temporary folders,
//! and paths.

pub mod caps;
pub mod paths;
pub mod private_paths;
pub mod process;
mod process_list;
pub mod scratch;
pub mod strays;
