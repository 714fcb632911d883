//! The tests that need more than Rust, a C compiler and Python: zsh, mold, the compiler's
//! sanitizer libraries, and a kernel with Landlock. Plain `cargo test` leaves them out. Run them with
//! `cargo test --test with_tools`.

#![cfg(unix)]

#[path = "../cli/support/mod.rs"]
#[allow(dead_code, reason = "these tests need only some of the helpers")]
mod support;

#[cfg(target_os = "linux")]
mod confinement;
mod sanitizers;
mod zsh;
