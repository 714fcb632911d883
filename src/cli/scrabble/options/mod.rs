//! The options that several `scrabble` commands have, and the loading of the files that they name.

pub mod board;
pub mod dictionary;
pub mod effort;
pub mod game_file;
mod kept_path;
pub mod question;
pub mod remembered;
