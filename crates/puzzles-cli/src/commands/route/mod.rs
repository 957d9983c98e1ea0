//! `puzzles route`

mod args;
mod batch;
mod distances;
mod ends;
mod hints;
mod maps;
mod report;

use anyhow::{Context, Result, anyhow, ensure};
use mine_safety::{Map, RouteOptions};

use crate::output::Output;
use crate::session::{Outcome, Session};
pub(crate) use args::Args;
use batch::Batch;
use maps::Sources;
pub(super) use maps::picture_path;
use report::Report;

/// Smaller fields are crossed in far less than a second.
const CELLS_WORTH_A_SPINNER: usize = 1 << 20;

pub(super) fn run(session: &Session, args: &Args) -> Result<Outcome> {
    args.route_options(None).check().map_err(hints::refused)?;
    // An output that cannot be written is refused before any input is waited for.
    args.format()?;
    if let Some(path) = &args.scenarios {
        batch::answer(session, args, Batch::Scenarios, path)?;
    } else if let Some(path) = &args.queries {
        batch::answer(session, args, Batch::Queries, path)?;
    } else if let Some(path) = &args.distances {
        distances::measure(session, args, path)?;
    } else {
        cross_maps(session, args)?;
    }
    Ok(session.outcome())
}

fn cross_maps(session: &Session, args: &Args) -> Result<()> {
    let sources = Sources::open(session, args)?;
    let output =
        Output::create(session, args.output.as_deref(), &sources.inputs().collect::<Vec<_>>())?;
    let (name, mut report) = (sources.name(), Report::new(session, args, output.clone())?);
    sources.for_each_map(&output, |case, map, options| {
        report.admits(&map)?;
        let (planner, answer) =
            report.find(&map, options).with_context(|| format!("{name}, case {case}"))?;
        report.add(case, &planner, &answer)
    })?;
    report.finish(None)
}

/// The one map that `flag` takes, and the options for its routes.
fn only_map(sources: Sources, output: &Output, flag: &str) -> Result<(Map, RouteOptions)> {
    let (name, mut only) = (sources.name(), None);
    sources.for_each_map(output, |_, map, options| {
        ensure!(only.is_none(), "{flag} takes one map, but {name} has several");
        only = Some((map, options));
        Ok(())
    })?;
    only.ok_or_else(|| anyhow!("{flag} takes one map, but {name} has none"))
}

/// Runs a `search` of `map`. That for mines to clear shows its own progress.
fn with_spinner<T>(
    session: &Session,
    map: &Map,
    options: &RouteOptions,
    search: impl FnOnce() -> T,
) -> T {
    let is_slow = map.size().cells() >= CELLS_WORTH_A_SPINNER && !options.clear;
    if is_slow { session.progress.spin_while("searching", search) } else { search() }
}
