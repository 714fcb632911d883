//! What the `scrabble` commands share. No module here is a command.

pub mod advice;
pub mod board;
pub mod board_rows;
pub mod dictionary;
pub mod drawing;
pub mod equity;
pub mod listing;
mod points_text;
pub mod question;
pub mod rows;
