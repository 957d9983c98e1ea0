//! `--distances`: the cost from the start to every cell, beside the route if there is a goal.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use mine_safety::{Distances, Map, Picture, PictureFormat, Planner};

use super::args::Args;
use super::maps::Sources;
use super::report::Report;
use super::{hints, only_map, with_spinner};
use crate::format;
use crate::output::{self, Output};
use crate::session::{Outcome, Session};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Npy,
    Csv,
    Png,
}

pub(super) fn measure(session: &Session, args: &Args, path: &Path) -> Result<()> {
    let format = match &*format::extension(path) {
        "npy" => Format::Npy,
        "csv" => Format::Csv,
        "png" => Format::Png,
        _ => bail!("--distances writes .npy, .csv or .png, which {} is not", path.display()),
    };
    ensure!(
        !output::is_same_target(path, args.output.as_deref().unwrap_or(Path::new("-"))),
        "the route and the distances would both be written to {}",
        path.display()
    );
    let sources = Sources::open(session, args)?;
    let inputs: Vec<_> = sources.inputs().collect();
    let output = Output::create(session, args.output.as_deref(), &inputs)?;
    let mut file = Output::create(session, Some(path), &inputs)?;
    let name = sources.name();
    let (map, options) = only_map(sources, &output, "--distances")?;
    args.time_limit(&options)?;
    if format == Format::Png {
        Picture::new().admits(map.field())?;
    }

    let trip = args.ends.trip(&map).context(name.clone())?;
    let (planner, route) = if trip.goals.is_empty() && map.field().goals().is_empty() {
        refuse_route_flags(args, !trip.via.is_empty())?;
        (Planner::new(&map, &options).map_err(hints::refused)?, None)
    } else {
        let mut report = Report::new(session, args, output.clone())?;
        report.admits(&map)?;
        let (planner, answer) = report.find(&map, options).context(name.clone())?;
        (planner, Some((report, answer)))
    };
    let control = session.progress.control(None, "cells");
    let distances =
        with_spinner(session, &map, &options, || planner.distances(trip.start, &control))
            .map_err(|error| hints::refused_on(error, &map).context(name))?;
    match format {
        Format::Npy => distances.write_npy(&mut file)?,
        Format::Csv => distances.write_csv(&mut file)?,
        Format::Png => {
            let picture = Picture::heat_map(&planner, &distances)?;
            file.write_all(&picture.render(PictureFormat::Png)?)?;
        }
    }
    if distances.caveat().is_some() {
        session.record(Outcome::No);
    }
    if options.clear {
        session
            .note("the field is saved with mines to clear, but the distances leave them in place");
    }

    let Some((mut report, answer)) = route else {
        file.finish()?;
        summarise(session, &distances, &map, path);
        return Ok(());
    };
    let written = report.add(1, &planner, &answer).and_then(|()| report.finish(Some(file.clone())));
    // A reader of the route may leave at any time, which must not cost the distances.
    if written.as_ref().is_err_and(output::is_closed_pipe) {
        file.finish()?;
    }
    written
}

/// Fails if a flag asks for something that only a route to a goal has.
fn refuse_route_flags(args: &Args, has_stops: bool) -> Result<()> {
    let flags = [
        ("--via", has_stops),
        ("--nearest", args.nearest),
        ("--waypoints", args.waypoints),
        ("--time-limit", args.time_limit.is_some()),
        ("-o", args.output.is_some()),
        ("--format", args.format.is_some()),
    ];
    if let Some((flag, _)) = flags.into_iter().find(|&(_, is_given)| is_given) {
        bail!("{flag} is about the route, and there is no goal; give --to, or leave out {flag}");
    }
    Ok(())
}

fn summarise(session: &Session, distances: &Distances, map: &Map, path: &Path) {
    let (start, size) = (distances.start(), map.size());
    session.say(format_args!(
        "wrote the distances from {start} to {size} cells in {}",
        path.display()
    ));
    session.note_each(distances.caveat());
}
