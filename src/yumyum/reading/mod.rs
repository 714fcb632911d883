//! Reads hands and tables of answers, as users type or save them.

pub mod protocol;
