//! The `yumyum` command.

fn main() -> std::process::ExitCode {
    bestplay::cli::yumyum::main()
}
