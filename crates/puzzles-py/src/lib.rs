//! The extension module inside the Python package `puzzles`.
//!
//! Comments on what Python can see are its docstrings. The types are in `python/puzzles`.

#![cfg(feature = "python")]

mod answers;
mod arrays;
mod cells;
mod errors;
mod files;
mod hazards;
mod keywords;
mod layers;
mod map;
mod prepared;
mod problems;
mod settings;
mod shared_planner;
mod work;

use pyo3::prelude::*;

#[pymodule]
mod _puzzles {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::map::Map;
    #[pymodule_export]
    use crate::problems::{mark, seat};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Run the `puzzles` command, and return its exit code.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| puzzles_cli::main(&arguments))
    }
}
