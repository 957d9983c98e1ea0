//! `puzzles stress`

mod interrupt;
mod reference;
mod report;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use grid_core::text::counted;
use puzzle_judge::{Event, Program, Stress, StressError};

use super::Outcome;
use crate::diagnostic::Puzzle;
use crate::output::Output;
use crate::{flags, progress};
use interrupt::Interrupt;
use report::Report;

const HELP: &str = "\
Your program:
  It reads a case count on standard input, then for each case `HEIGHT WIDTH` and that many rows,
  and prints what `puzzles mines` or `puzzles seating` would. Inputs stay within the judges'
  limits: up to 10 cases, fields of 3 to 20 cells a side, rooms of 1 to 10.

Examples:
  puzzles stress seating -- ./a.out
  puzzles stress mines --save bug.in -- python3 sol.py
  puzzles stress seating --time-limit 5 -- java Main

A program that takes every other column is shown the room `.xx.`, which seats 2 and not 1.";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    /// Which puzzle the program solves
    puzzle: Puzzle,

    /// Try this many inputs, of up to 10 cases each
    #[arg(long, value_name = "N", default_value_t = NonZeroUsize::new(Stress::DEFAULT_ROUNDS).unwrap())]
    rounds: NonZeroUsize,

    /// Another seed gives other inputs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds, allow_hyphen_values = true,
        default_value = "2")]
    time_limit: Duration,

    /// Write the shrunk input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Write the report to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let absolute =
        |path: &Option<PathBuf>| path.as_deref().and_then(|path| std::path::absolute(path).ok());
    ensure!(
        args.save.is_none() || absolute(&args.save) != absolute(&args.output),
        "--save and -o name the same file; give each its own"
    );
    let mut output = create(args.output.as_deref(), &args.command)?;
    let save = args.save.as_deref().map(|path| create(Some(path), &args.command)).transpose()?;
    let puzzle = reference::puzzle(args.puzzle);
    let program = Program::new(&args.command[0], &args.command[1..]);
    let (rounds, done) = (args.rounds.get(), AtomicU64::new(0));
    let show = |event| match event {
        Event::Shrinking { cells, .. } => {
            progress::spin(|| format!("shrinking: {cells} cells so far"))
        }
        _ => progress::count(done.fetch_add(1, Relaxed) + 1, rounds as u64, "rounds"),
    };

    let interrupt = Interrupt::catch()?;
    let stress = Stress::new(&puzzle, &program).rounds(rounds).seed(args.seed);
    let stress = stress.time_limit(args.time_limit).threads(rayon::current_num_threads());
    let result = stress.observe(&show).stop_on(interrupt.flag()).run();
    progress::clear();

    let outcome = match result {
        Ok(None) => {
            writeln!(output, "No failure in {}.", counted(rounds, "round"))?;
            output.finish().map(|()| Outcome::Done)
        }
        Ok(Some(finding)) => {
            Outcome::No.record();
            let saved = save.map_or(Ok(()), |mut save| {
                write!(save, "{}", finding.input)?;
                save.finish()
            });
            let saved_at = args.save.as_deref().filter(|path| saved.is_ok() && path.is_file());
            let colour = output.wants_colour();
            let report = Report { args: &args, finding: &finding, saved_at, colour }.to_string();
            output.write_all(report.as_bytes())?;
            output.finish().and(saved).map(|()| Outcome::No)
        }
        Err(StressError::CannotStart(error)) => Err(cannot_start(&args.command[0], &error)),
        Err(error) => {
            drop((output, save));
            Err(error.into())
        }
    };
    interrupt.pass_on();
    outcome
}

/// An output that is not the program under test, nor its source.
fn create(path: Option<&Path>, command: &[OsString]) -> Result<Output> {
    if let Some(path) = path.filter(|path| path.is_file()) {
        let is_used = |word| {
            Path::new(word).is_file() && same_file::is_same_file(word, path).unwrap_or(false)
        };
        ensure!(
            !command.iter().any(is_used),
            "{} is part of the command; write to another file",
            path.display()
        );
    }
    Output::create(path, &[])
}

fn cannot_start(name: &OsString, error: &io::Error) -> anyhow::Error {
    let (path, name) = (Path::new(name), name.to_string_lossy());
    let hint = match path.extension().and_then(|extension| extension.to_str()) {
        _ if name.contains(' ') && !path.exists() => {
            "; give its words separately, without quotes".into()
        }
        Some("py") => format!("; try `-- python3 {name}`"),
        Some("java" | "class") => "; compile it, then try `-- java Main`".into(),
        Some("c" | "cc" | "cpp" | "rs") => "; compile it, then name the binary".into(),
        _ if path.is_file() && path.components().count() == 1 => format!("; try `-- ./{name}`"),
        _ => String::new(),
    };
    anyhow!("cannot start `{name}`: {error}{hint}")
}
