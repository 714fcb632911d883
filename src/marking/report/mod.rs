//! The third stage: what is said of each program, and the folder that keeps it for a class.

pub mod csv;
mod destination;
mod examples;
pub mod feedback;
mod folder;
mod gradebook;
pub mod look;
mod students;
mod try_line;

pub use destination::Destination;
pub use examples::Examples;
pub use folder::Folder;
