//! The `puzzles` command: flags, files, the terminal and exit codes around the library crates.

mod colour;
mod commands;
mod diagnostic;
mod fields;
mod flags;
mod format;
mod input;
mod interrupt;
mod output;
mod progress;
mod puzzle;
mod questions;
mod session;

use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroU16;

use anyhow::{Context, Result};
use clap::{ColorChoice, CommandFactory, Parser};

use colour::Colour;
use commands::Command;
use session::{Outcome, Session};

const EXIT_CODES: &str = "\
Exit codes:
  0  done
  1  the answer is no: no route, no fit, a failed check, a counterexample
  2  bad usage, bad input or an I/O failure
  3  a limit on time or size came before a proof; the best result found is printed";

/// Safe routes across minefields, and exam seating in which nobody can copy.
#[derive(Parser)]
#[command(name = "puzzles", version, after_help = EXIT_CODES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Use this many threads [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = flags::threads, display_order = 100)]
    threads: Option<NonZeroU16>,

    /// When to use colour; `auto` means on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 101)]
    color: ColorChoice,
}

/// Runs the command, and returns its exit code. The first of the `arguments` is the program's name.
///
/// It takes over the process's signals and thread pool, so a process calls it once and then exits.
pub fn main(arguments: &[OsString]) -> u8 {
    let session = &Session::new(Colour::from_arguments(arguments.iter().skip(1).cloned()));
    let result = match Cli::try_parse_from(arguments) {
        Ok(cli) => run(session, cli),
        Err(mistake) if mistake.use_stderr() => {
            session.print(mistake.render().ansi().to_string().trim_end());
            return 2;
        }
        Err(help) => print_help(session, &help),
    };
    session.progress.clear();
    // Rust does this at exit only in a program of its own, which Python is not.
    let _ = std::io::stdout().flush();
    let result = result.or_else(|error| match session.outcome() {
        _ if !output::is_closed_pipe(&error) => Err(error),
        Outcome::Unproved => {
            session.note("the search ended early, so the result is not proved");
            Ok(Outcome::Unproved)
        }
        known => Ok(known),
    });
    match result {
        Ok(Outcome::Done) => 0,
        Ok(Outcome::No) => 1,
        Ok(Outcome::Unproved) => 3,
        Err(error) => {
            session.report(&error);
            2
        }
    }
}

/// clap hands over the help and the version as errors.
fn print_help(session: &Session, help: &clap::Error) -> Result<Outcome> {
    let text = help.render().ansi().to_string();
    let mut stdout = session.colour.stream(std::io::stdout());
    stdout.write_all(text.as_bytes()).context("cannot write standard output")?;
    Ok(Outcome::Done)
}

fn run(session: &Session, cli: Cli) -> Result<Outcome> {
    // Without the flag, the pool starts only if some work turns out to be worth sharing.
    if let Some(threads) = cli.threads {
        rayon::ThreadPoolBuilder::new().num_threads(threads.get().into()).build_global()?;
    }
    session.progress.restart();
    cli.command.run(session, Cli::command)
}
