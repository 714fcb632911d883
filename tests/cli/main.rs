//! The two binaries, run as users run them. One test crate, so that it is linked once.

mod support;

mod answer;
mod batch;
mod conventions;
mod dialogue;
mod diff;
mod racks;
mod table;
