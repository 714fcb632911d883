//! Reads hands and tables of answers, as users type or save them.
//!
//! `protocol` reads one hand as the original program did, `hand_file` a hand on each row, and
//! `table_file` a table of hands with their answers.

pub mod hand_file;
pub mod protocol;
pub mod table_file;
