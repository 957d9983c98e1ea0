//! Project chores, run as `cargo xtask`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use xtask::{bench, dist, movingai, page, project, verify};

/// Chores of the puzzles workspace.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every DIR/COMMAND/NAME.in through the binary, against NAME.out or NAME.err
    Verify {
        /// Folders of cases [default: testdata]
        #[arg(value_name = "DIR")]
        folders: Vec<PathBuf>,
    },
    /// Check every length in DIR/NAME.map.scen against the route found on DIR/NAME.map
    Movingai {
        /// A folder of Moving AI maps and scenarios
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Time whole processes beside their peers, and print a table of ratios
    Bench(bench::Args),
    /// Pack the binary, man pages, completions and licences, and print the path of the archive
    Dist,
    /// Test the page of `puzzles assign` in headless Chromium (on PATH, or named by CHROMIUM)
    Page,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Verify { mut folders } => {
            if folders.is_empty() {
                folders.push(project::root().join("testdata"));
            }
            verify::run(&project::release_binary()?, &folders)
        }
        Task::Movingai { folder } => movingai::run(&project::release_binary()?, &folder),
        Task::Bench(args) => bench::run(&args),
        Task::Dist => dist::run(&project::release_binary()?),
        Task::Page => page::run(&project::release_binary()?),
    }
}
