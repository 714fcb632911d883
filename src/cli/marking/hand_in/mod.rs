//! The first stage: finds what a student handed in, and builds or copies it so that it can be run.

mod choice;
pub mod compiler;
mod contents;
mod file_type;
mod program;
pub mod settings;
mod template;
mod wrong_format;

pub use choice::looks_like_a_class;
pub use file_type::{interpreter_line, is_program};
pub use program::{Interpreter, Kind, Program};
pub use template::Template;
