//! The perfect answer to small games, worked out at build time.

pub mod yumyum;
