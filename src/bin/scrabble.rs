//! The `scrabble` command.

fn main() -> std::process::ExitCode {
    bestplay::cli::scrabble::main()
}
