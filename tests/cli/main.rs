//! The two binaries, run as users run them. One test crate, so that it is linked once.

#![cfg(unix)]

mod check;
mod scrabble;
mod shared;
mod support;
mod yumyum;
