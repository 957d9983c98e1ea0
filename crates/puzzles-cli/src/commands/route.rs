//! `puzzles route`

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;
use mine_safety::{End, EndError, Field, FieldReader, Mines, Moves, Point, movingai};

use super::Outcome;
use crate::diagnostic::{self, Puzzle};
use crate::fields::{FieldFlags, Format, Gallery, Painter};
use crate::input::Input;
use crate::output::Output;
use crate::progress;

const HELP: &str = "\
Input:
  Minefields as for `puzzles mines`: a case count, then for each case `HEIGHT WIDTH` and that
  many rows. `.` is open ground, `*` and `#` are mines, and `S` and `G` mark the start and the
  goal unless --from and --to do. A Moving AI .map file is read too.

Example (the length, then the field with the route drawn as +):
  $ printf '1\\n4 5\\nS....\\n..*..\\n....G\\n.....\\n' | puzzles route
  8.00000000
  S1110
  +1*10
  +111G
  +++++

With no route, the mines to blame are named and the exit code is 1.";

/// Smaller fields are crossed in far less than a second.
const CELLS_WORTH_A_SPINNER: usize = 1 << 20;

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    /// The fields, or a Moving AI map [default: standard input]
    file: Option<PathBuf>,

    /// The start, counted from 1 [default: the cell written as S]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    from: Option<Point>,

    /// The goal, counted from 1 [default: the cell written as G]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    to: Option<Point>,

    /// The directions in which a route may step
    #[arg(long, default_value = "8")]
    moves: MoveCount,

    /// Allow a diagonal step even if the cells beside it are unsafe
    #[arg(long)]
    cut_corners: bool,

    /// Answer the queries of a Moving AI scenario file, one length a line
    #[arg(long, value_name = "FILE.scen", conflicts_with_all = ["from", "to"])]
    scenarios: Option<PathBuf>,

    #[command(flatten)]
    fields: FieldFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum MoveCount {
    /// A straight step costs 1, and a diagonal one the square root of 2
    #[value(name = "8")]
    Eight,
    /// Straight steps only
    #[value(name = "4")]
    Four,
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let kinds = args.fields.mines.mines()?;
    let format = args.fields.format()?;
    let moves = match (args.moves, args.cut_corners) {
        (MoveCount::Eight, false) => Moves::Eight,
        (MoveCount::Eight, true) => Moves::EightCuttingCorners,
        (MoveCount::Four, _) => Moves::Four,
    };
    if let Some(file) = args.file.as_ref().filter(|file| file.extension() == Some("scen".as_ref()))
    {
        bail!(
            "{0} is a scenario file; give its map as FILE, and add --scenarios {0}",
            file.display()
        );
    }
    match &args.scenarios {
        Some(scenarios) => answer_scenarios(&args, scenarios, &kinds, moves, format)?,
        None => cross_fields(&args, &kinds, moves, format)?,
    }
    Ok(Outcome::known())
}

fn record_route(is_found: bool) {
    if !is_found {
        Outcome::No.record();
    }
}

fn cross_fields(args: &Args, kinds: &Mines, moves: Moves, format: Format) -> Result<()> {
    let mut input = Input::open(args.file.as_deref(), "minefields with an S and a G")?;
    let mut output = Output::create(args.fields.output.as_deref(), &[&input])?;
    input.flush_before_waiting(&output);
    let name = input.name().to_owned();
    let mut gallery = Gallery::for_format(format, &output)?;
    let mut painter = Painter::for_output(&output).filter(|_| format == Format::Text);
    for_each_field(input, kinds, |case, field| {
        gallery.iter_mut().try_for_each(|gallery| gallery.admits(&field))?;
        let cross = || field.cross(args.from, args.to, moves);
        let is_large = field.size().cells() >= CELLS_WORTH_A_SPINNER;
        let crossing = if is_large { progress::spin_while("searching", cross) } else { cross() };
        let crossing = crossing.map_err(|error| misplaced(error, &name, case))?;
        record_route(crossing.is_route());
        if let Some(gallery) = &mut gallery {
            gallery.add(case, &field, Some(&crossing))?;
        } else if format == Format::Json {
            crossing.write_json(case, &mut output)?;
        } else {
            output.write_all(format!("{crossing}\n").as_bytes())?;
            match &mut painter {
                Some(painter) => painter.write_crossing(&field, &crossing)?,
                None => crossing.write_field(&field, &mut output)?,
            }
        }
        Ok(())
    })?;
    gallery.map_or(Ok(()), |gallery| gallery.write(&mut output))?;
    output.finish()?;
    painter.iter().for_each(Painter::show_legend);
    Ok(())
}

fn misplaced(error: EndError, file: &str, case: u64) -> anyhow::Error {
    let flag = |end| if end == End::Start { "--from" } else { "--to" };
    let hint = match error {
        EndError::Missing(end) => {
            format!("; give {} ROW,COL, or write `{}` on a minefield", flag(end), end.symbol())
        }
        EndError::Doubled(end, ..) => format!("; remove one, or give {} ROW,COL", flag(end)),
        EndError::OffField(_, cell, size) if size.contains(Point::new(cell.col, cell.row)) => {
            "; the row comes before the column".into()
        }
        _ => String::new(),
    };
    anyhow!("{file}, case {case}: {error}{hint}")
}

fn answer_scenarios(
    args: &Args,
    path: &Path,
    kinds: &Mines,
    moves: Moves,
    format: Format,
) -> Result<()> {
    ensure!(
        format.picture().is_none(),
        "--scenarios gives text or JSON; to draw one route, use --from and --to"
    );
    ensure!(
        path != "-" || args.file.as_ref().is_some_and(|file| file != "-"),
        "the map and the scenarios cannot both come from standard input"
    );
    let scenarios = Input::open(Some(path), "scenarios")?;
    let input = Input::open(args.file.as_deref(), "a map")?;
    let mut output = Output::create(args.fields.output.as_deref(), &[&input, &scenarios])?;
    let (name, scenarios_name) = (input.name().to_owned(), scenarios.name().to_owned());
    let mut only = None;
    for_each_field(input, kinds, |_, field| {
        ensure!(only.replace(field).is_none(), "--scenarios takes one map, but {name} has several");
        Ok(())
    })?;
    let field = only.ok_or_else(|| anyhow!("--scenarios takes one map, but {name} has none"))?;
    let queries: Vec<_> = movingai::read_scenarios(scenarios, field.size())
        .map_err(|error| diagnostic::in_file(error, &scenarios_name, Puzzle::Mines))?
        .iter()
        .map(|scenario| (scenario.start, scenario.goal))
        .collect();

    let done = AtomicUsize::new(0);
    let report = |more| {
        let done = done.fetch_add(more, Ordering::Relaxed) + more;
        progress::count(done as u64, queries.len() as u64, "routes");
    };
    let mut lines = BufWriter::new(&mut output);
    if format == Format::Json {
        for (case, crossing) in (1..).zip(field.cross_each(&queries, moves)) {
            let crossing = crossing?;
            record_route(crossing.is_route());
            crossing.write_json(case, &mut lines)?;
            report(1);
        }
    } else {
        let mut router = field.router(moves);
        progress::spin_while("preprocessing the map", || router.prepare(&queries));
        progress::clear();
        for length in router.lengths(&queries, report) {
            record_route(length.is_some());
            match length {
                Some(length) => writeln!(lines, "{length}")?,
                None => writeln!(lines, "inf")?,
            }
        }
    }
    lines.into_inner().map_err(std::io::IntoInnerError::into_error)?;
    output.finish()?;
    Ok(())
}

/// Reads `input` as one map or as minefields, and hands over each with its case number.
fn for_each_field(
    input: Input,
    kinds: &Mines,
    mut take: impl FnMut(u64, Field) -> Result<()>,
) -> Result<()> {
    let name = input.name().to_owned();
    let located = |error| diagnostic::in_file(error, &name, Puzzle::Mines);
    let (is_map, input) = movingai::detect_map(input).map_err(|error| located(error.into()))?;
    if is_map {
        return take(1, movingai::read_map(input, kinds).map_err(located)?);
    }
    let mut fields = FieldReader::with_ends(input, kinds)?;
    for case in 1.. {
        let Some(field) = fields.next_field().map_err(located)? else { break };
        take(case, field)?;
    }
    fields.notes().iter().for_each(diagnostic::note);
    Ok(())
}
