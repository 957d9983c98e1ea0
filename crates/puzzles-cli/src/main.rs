//! The `puzzles` binary. The Python package runs the same command through the library.

use std::process::ExitCode;

fn main() -> ExitCode {
    puzzles_cli::main(&Vec::from_iter(std::env::args_os())).into()
}
