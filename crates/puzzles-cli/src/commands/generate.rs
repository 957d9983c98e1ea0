//! `puzzles gen`

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use grid_core::Size;
use grid_core::generate::Density;

use crate::output::Output;
use crate::puzzle::{Puzzle, judge_names};
use crate::session::{Outcome, Session};
use crate::{flags, format};

const FORMAT: &str = "\
Output:
  A case count, then for each case `HEIGHT WIDTH` and that many rows. Without --judge there
  are up to 10 cases, with fields of 3 to 20 cells a side or rooms of 1 to 10.
";

const EXAMPLE: &str = "
Example:
  $ puzzles gen seating --shape greedy-trap --size 2x3 --seed 1
  1
  2 3
  x.x
  .x.";

#[derive(clap::Args)]
#[command(after_help = help())]
pub(crate) struct Args {
    /// Which puzzle to write an input for
    puzzle: Puzzle,

    /// Use this judge's sizes and number of cases
    #[arg(long, value_name = "NAME", value_parser = judge_names(), ignore_case = true)]
    judge: Option<String>,

    /// What the grids look like; the shapes are listed below
    #[arg(long, value_name = "NAME", default_value = "random")]
    shape: String,

    /// The same seed gives the same bytes on every machine [default: drawn and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of cases [default: the judge's or up to 10; with --size, as few as the shape needs]
    #[arg(long, value_name = "T")]
    cases: Option<usize>,

    /// The size of every case; one-row, one-column and large-then-small stay within it
    #[arg(long, value_name = "HxW")]
    size: Option<Size>,

    /// The share of mines or broken seats: 0.25, 25%, or a range such as 0..0.5 from which each
    /// case draws its own
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    density: Option<Density>,

    /// Write to this file, replacing it once the result is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn help() -> String {
    let mut help = String::from(FORMAT);
    for puzzle in [Puzzle::Mines, Puzzle::Seating] {
        let _ = writeln!(help, "\nShapes for {}:", puzzle.name());
        for shape in puzzle.generator().catalogue().shapes() {
            let _ = writeln!(help, "  {:18}{}", shape.name(), shape.about());
        }
    }
    help + EXAMPLE
}

pub(super) fn run(session: &Session, args: Args) -> Result<Outcome> {
    format::ensure_text(args.output.as_deref())?;
    let judge = args.judge.as_deref().map(|name| args.puzzle.judge(name)).transpose()?;
    let shaped =
        judge.map_or(args.puzzle.generator(), |judge| judge.generator()).shape(&args.shape);
    let mut generator = shaped.with_context(|| format!("invalid --shape `{}`", args.shape))?;
    if let Some(size) = args.size {
        if let Some(judge) = judge {
            let (name, sides) = (judge.name(), generator.catalogue().sides());
            ensure!(
                sides.contains(&size.height) && sides.contains(&size.width),
                "invalid --size {size}: {name} takes {} to {} cells a side",
                sides.start(),
                sides.end()
            );
        }
        generator = generator.size(size).with_context(|| format!("invalid --size {size}"))?;
    }
    let judges_cases = judge.and_then(|judge| judge.cases()).filter(|_| args.size.is_none());
    if let Some(cases) = args.cases.or(judges_cases) {
        generator = generator.cases(cases);
    }
    if let Some(density) = args.density {
        generator = generator.density(density);
    }
    let seed = args.seed.unwrap_or_else(flags::fresh_seed);

    let mut output = Output::create(session, args.output.as_deref(), &[])?;
    generator.seed(seed).write(&mut output)?;
    output.finish()?;
    if args.seed.is_none() {
        session.note(format_args!("--seed {seed} gives this input again"));
    }
    Ok(Outcome::Done)
}
