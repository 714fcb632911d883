//! The first stage: finds what a student handed in, and builds or copies it so that it can be run.
//!
//! A [`Program`] is what a name on the command line stands for, and [`OwnFiles`] are the files that
//! belong to it. A [`Template`] copies those, and [`build`] finds the [`Recipe`] that compiles
//! them.

mod building;
mod choice;
mod comments;
mod compiler;
mod contents;
mod copy;
mod download;
mod file_list;
mod file_type;
mod fingerprint;
mod kind;
mod lone_file;
mod messages;
pub mod names;
mod own_files;
mod program;
mod recipe;
pub mod settings;
mod template;
mod unusable;
mod wrong_format;

pub use building::build;
pub use choice::looks_like_a_class;
pub use comments::without_comments;
pub use compiler::{Build, Compiler};
pub use download::{Origin, Upload};
pub use file_list::list;
pub use file_type::{interpreter_line, is_program};
pub use fingerprint::fingerprint;
pub use kind::{Interpreter, Kind};
pub use lone_file::lack_at_run_time;
pub use own_files::{ClassPlaces, OwnFiles};
pub use program::Program;
pub use recipe::{Recipe, file_arguments};
pub use template::{COPY, Template};
pub use unusable::Setback;
