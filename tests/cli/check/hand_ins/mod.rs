//! What `check` takes for a student's work, and how that is built.

mod choice_and_build;
mod class;
mod downloads;
mod own_files;
