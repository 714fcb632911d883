//! Reads hands and tables of answers, as users type or save them.

pub mod hand_file;
pub mod protocol;
pub mod table_file;
