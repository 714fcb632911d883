//! The first stage: finds what a student handed in, and builds or copies it so that it can be run.

mod building;
mod choice;
mod compiler;
mod contents;
mod download;
mod file_type;
mod mentions;
mod messages;
pub mod names;
mod own_files;
mod program;
pub mod settings;
mod template;
mod wrong_format;

pub use building::build;
pub use choice::{list, looks_like_a_class};
pub use compiler::{Build, Compiler, Recipe, file_arguments};
pub use download::Upload;
pub use file_type::{interpreter_line, is_program};
pub use mentions::data_files;
pub use own_files::{Class, OwnFiles};
pub use program::{Interpreter, Kind, Program};
pub use template::{COPY, Template};
