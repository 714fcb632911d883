//! How `check` runs a program, and stops one that misbehaves.

mod crashes_and_signals;
mod first_runs;
mod hangs_and_caps;
mod python;
mod scratch_folder;
