//! The `scrabble` command. `cli::startup` says why it may have no ordinary `main`.

#![cfg(not(test))]
#![cfg_attr(bare_start, no_main)]

#[allow(unsafe_code, reason = "with `no_main`, nothing else is called `main`")]
#[cfg_attr(bare_start, unsafe(export_name = "main"))]
extern "C" fn start() -> std::ffi::c_int {
    bestplay::cli::startup::scrabble()
}

#[cfg(not(bare_start))]
fn main() {
    std::process::exit(start());
}
