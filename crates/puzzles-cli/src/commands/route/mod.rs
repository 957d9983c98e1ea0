//! `puzzles route`

mod args;
mod hints;
mod maps;

use std::io::Write;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_core::text::wording::counted;
use mine_safety::formats::ScenarioFile;
use mine_safety::{
    BatchFormat, Control, End, Map, PictureFormat, Planner, RouteAnswer, RouteError, Tally,
};

use crate::diagnostic;
use crate::fields::{Gallery, Painter};
use crate::input::Input;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::session::{Outcome, Session};
pub(crate) use args::Args;
use args::Format;
use maps::Sources;

/// Smaller fields are crossed in far less than a second.
const CELLS_WORTH_A_SPINNER: usize = 1 << 20;

pub(super) fn run(session: &Session, args: &Args) -> Result<Outcome> {
    args.route_options().check().map_err(hints::refused)?;
    match &args.scenarios {
        Some(scenarios) => answer_scenarios(session, args, scenarios)?,
        None => cross_maps(session, args)?,
    }
    Ok(session.outcome())
}

fn cross_maps(session: &Session, args: &Args) -> Result<()> {
    let (format, options, sources) =
        (args.format(session)?, args.route_options(), Sources::open(session, args)?);
    let mut output =
        Output::create(session, args.output.as_deref(), &sources.inputs().collect::<Vec<_>>())?;
    let picture = match format {
        Format::Svg => Some(PictureFormat::Svg),
        Format::Png => Some(PictureFormat::Png),
        _ => None,
    };
    let mut gallery = Gallery::for_format(picture, &output)?;
    let mut painter = Painter::for_output(&output).filter(|_| format == Format::Text);
    let (name, mut time_left, mut remedy) = (sources.name(), args.time_limit(), None);

    sources.for_each_map(&output.clone(), |case, map| {
        gallery.iter_mut().try_for_each(|gallery| gallery.admits(map.field()))?;
        let began = Instant::now();
        let plan = || plan(args, &map, &session.progress.control(time_left, "routes"));
        let is_slow = map.size().cells() >= CELLS_WORTH_A_SPINNER && !options.clear;
        let planned = if is_slow { session.progress.spin_while("searching", plan) } else { plan() };
        let (planner, answer) = planned.with_context(|| format!("{name}, case {case}"))?;
        time_left = time_left.map(|time| time.saturating_sub(began.elapsed()));
        record(session, case, &answer, format);
        remedy = remedy.or_else(|| hints::remedy(&map, &answer, &options));

        match (&mut gallery, format) {
            (Some(gallery), _) => gallery.add_answer(case, &planner, &answer)?,
            (_, Format::Json) => answer.write_json(case, &mut output)?,
            (_, Format::Csv) => answer.write_csv(case, &mut output)?,
            _ => {
                let lines: String = answer.details().into_iter().map(|line| line + "\n").collect();
                output.write_all(format!("{answer}\n{lines}").as_bytes())?;
                let field = planner.field_under(&answer);
                match &mut painter {
                    Some(painter) => painter.write_answer(&field, &answer)?,
                    None => answer.write_field(&field, &mut output)?,
                }
            }
        }
        Ok(())
    })?;
    gallery.map_or(Ok(()), |gallery| gallery.write(&mut output))?;
    output.finish()?;
    if let Some(painter) = &painter {
        painter.show_legend(session);
    }
    session.note_each(remedy);
    Ok(())
}

fn plan<'a>(args: &Args, map: &'a Map, control: &Control) -> Result<(Planner<'a>, RouteAnswer)> {
    let cell = |end, point: Option<[f64; 2]>| {
        point.map(|point| hints::cell_at(map, end, point)).transpose()
    };
    let (start, goal) =
        (cell(End::Start, args.from_xy)?.or(args.from), cell(End::Goal, args.to_xy)?.or(args.to));
    let mut planner = Planner::new(map, &args.route_options()).map_err(hints::refused)?;
    match planner.route(start, goal, control) {
        Ok(answer) => Ok((planner, answer)),
        Err(RouteError::End(error)) => Err(hints::misplaced(error, map)),
        Err(error) => Err(hints::refused(error)),
    }
}

/// Notes the exit code, and says what the answer itself will not show.
fn record(session: &Session, case: u64, answer: &RouteAnswer, format: Format) {
    if !answer.reaches_goal() {
        session.record(Outcome::No);
    }
    // A table of waypoints has no place for a reason, or for the mines that lie on its route. A
    // picture has, but nobody sees it until they open it.
    if matches!(format, Format::Csv | Format::Png | Format::Svg) {
        match &answer.clearing {
            _ if !answer.reaches_goal() => session.note(format_args!("case {case}: {answer}")),
            Some(clearing) if !clearing.mines.is_empty() => {
                session.note(format_args!("case {case}: first clear {clearing}"));
            }
            _ => {}
        }
    }
    if let Some(clearing) = answer.clearing.as_ref().filter(|clearing| !clearing.is_proved()) {
        session.record(Outcome::Unproved);
        session.note(format_args!(
            "case {case}: not proved within the time limit: clearing {} opens a route, and the lower bound is {}",
            counted(clearing.mines.len(), "mine"),
            clearing.lower_bound
        ));
    }
}

fn answer_scenarios(session: &Session, args: &Args, path: &Path) -> Result<()> {
    let format = match args.format(session)? {
        Format::Text => BatchFormat::Lengths,
        Format::Json => BatchFormat::Json,
        Format::Csv => BatchFormat::Csv,
        Format::Svg | Format::Png => bail!(
            "--scenarios gives text or JSON, or waypoints as CSV; to draw one route, use --from and --to"
        ),
    };
    let sources = Sources::open(session, args)?;
    let scenarios = Input::open(session, Some(path), "scenarios")?;
    let inputs: Vec<_> = sources.inputs().chain([&scenarios]).collect();
    let mut output = Output::create(session, args.output.as_deref(), &inputs)?;
    let (name, scenarios_name, mut only) = (sources.name(), scenarios.name().to_owned(), None);
    sources.for_each_map(&output, |_, map| {
        ensure!(only.replace(map).is_none(), "--scenarios takes one map, but {name} has several");
        Ok(())
    })?;
    let map = only.ok_or_else(|| anyhow!("--scenarios takes one map, but {name} has none"))?;
    let file = ScenarioFile::read(scenarios, map.size(), args.file.as_deref())
        .map_err(|error| diagnostic::in_file(error, &scenarios_name, Puzzle::Mines))?;
    if file.skipped > 0 {
        let skipped = counted(file.skipped, "scenario");
        session.note(format_args!("left out {skipped} for other maps than {name}"));
    }

    let queries: Vec<_> = file.scenarios.iter().map(|query| (query.start, query.goal)).collect();
    let (control, mut tally) =
        (session.progress.control(args.time_limit(), "routes"), Tally::default());
    let written = Planner::new(&map, &args.route_options()).and_then(|mut planner| {
        planner.write_batch(&queries, format, &control, &mut tally, &mut output)
    });
    record_batch(session, tally, format, args.route_options().nearest);
    written.map_err(hints::refused)?;
    output.finish()
}

/// Notes the exit code, and says what the answers to a batch will not show.
fn record_batch(session: &Session, tally: Tally, format: BatchFormat, goes_near: bool) {
    let note = |count: usize, text: &str| {
        if count > 0 {
            session.note(format_args!("{} {text}", counted(count, "case")));
        }
    };
    if tally.blocked > 0 {
        session.record(Outcome::No);
    }
    if tally.unproved > 0 {
        session.record(Outcome::Unproved);
    }
    if format != BatchFormat::Json {
        let short = if goes_near { tally.blocked } else { 0 };
        note(short, "did not reach the goal; --format json says which, and where each stopped");
        note(tally.cleared, "needed mines cleared; --format json lists them");
    }
    note(tally.unproved, "not proved within the time limit; --format json gives each lower bound");
}
