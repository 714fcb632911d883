//! What holds for several commands, or for both binaries.

mod conventions;
mod documentation;
mod interactive_shells;
mod older_files;
mod reading_rows;
