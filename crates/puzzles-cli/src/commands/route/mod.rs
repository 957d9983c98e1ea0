//! `puzzles route`

mod args;
mod hints;
mod maps;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_core::text::wording::counted;
use mine_safety::formats::ScenarioFile;
use mine_safety::{
    BatchFormat, Clearing, Control, End, Map, PictureFormat, Planner, RouteAnswer, RouteError,
    RouteOptions, Tally,
};

use crate::diagnostic;
use crate::fields::{Painter, PictureFile};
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
    args.route_options(None).check().map_err(hints::refused)?;
    match &args.scenarios {
        Some(scenarios) => answer_scenarios(session, args, scenarios)?,
        None => cross_maps(session, args)?,
    }
    Ok(session.outcome())
}

fn cross_maps(session: &Session, args: &Args) -> Result<()> {
    let (format, sources) = (args.format()?, Sources::open(session, args)?);
    let mut output =
        Output::create(session, args.output.as_deref(), &sources.inputs().collect::<Vec<_>>())?;
    let picture = match format {
        Format::Svg => Some(PictureFormat::Svg),
        Format::Png => Some(PictureFormat::Png),
        _ => None,
    };
    let mut sheet = PictureFile::for_format(picture, &output)?;
    let mut painter = Painter::for_output(&output);
    let (name, mut spent, mut advice) = (sources.name(), Duration::ZERO, None);

    sources.for_each_map(&output.clone(), |case, map, mut options| {
        sheet.iter_mut().try_for_each(|sheet| sheet.admits(map.field()))?;
        // A ROS map is too large to be drawn unasked, so its text lists the waypoints instead.
        let is_listed = format == Format::Text && map.frame().is_some();
        options.waypoints |= is_listed;
        let time_left = args.time_limit(&options)?.map(|time| time.saturating_sub(spent));
        let began = Instant::now();
        let plan = || plan(args, &map, &options, &session.progress.control(time_left, "routes"));
        let is_slow = map.size().cells() >= CELLS_WORTH_A_SPINNER && !options.clear;
        let planned = if is_slow { session.progress.spin_while("searching", plan) } else { plan() };
        let (planner, answer) = planned.with_context(|| format!("{name}, case {case}"))?;
        spent += began.elapsed();
        record(session, case, &answer, format);
        advice = advice.or_else(|| planner.advice(&answer));

        match (&mut sheet, format) {
            (Some(sheet), _) => sheet.add_answer(case, &planner, &answer)?,
            (_, Format::Json) => answer.write_json(case, &mut output)?,
            (_, Format::Csv) => answer.write_csv(case, &mut output)?,
            _ if is_listed => answer.write_text(&mut output)?,
            _ => {
                answer.write_text(&mut output)?;
                let field = planner.field_under(&answer);
                match &mut painter {
                    Some(painter) => painter.write_answer(&field, &answer)?,
                    None => answer.write_field(&field, &mut output)?,
                }
            }
        }
        Ok(())
    })?;
    sheet.map_or(Ok(()), |sheet| sheet.write(&mut output))?;
    output.finish()?;
    if let Some(painter) = &painter {
        painter.show_legend(session);
    }
    session.note_each(advice.map(hints::advised));
    Ok(())
}

fn plan<'a>(
    args: &Args,
    map: &'a Map,
    options: &RouteOptions,
    control: &Control,
) -> Result<(Planner<'a>, RouteAnswer)> {
    let cell = |end, point: Option<[f64; 2]>| {
        point.map(|point| hints::cell_at(map, end, point)).transpose()
    };
    let (start, goal) =
        (cell(End::Start, args.from_xy)?.or(args.from), cell(End::Goal, args.to_xy)?.or(args.to));
    let planner = Planner::new(map, options).map_err(hints::refused)?;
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
    // A picture has a place for this, but nobody sees it until they open it.
    if matches!(format, Format::Csv | Format::Png | Format::Svg) {
        session.note_each(answer.caveat().map(|caveat| format!("case {case}: {caveat}")));
    }
    if let Some(doubt) = answer.clearing.as_ref().and_then(Clearing::doubt) {
        session.record(Outcome::Unproved);
        session.note(format_args!("case {case}: {doubt}"));
    }
}

fn answer_scenarios(session: &Session, args: &Args, path: &Path) -> Result<()> {
    let format = match args.format()? {
        Format::Text => BatchFormat::Lengths,
        Format::Json => BatchFormat::Json,
        Format::Csv => BatchFormat::Csv,
        Format::Grid | Format::Svg | Format::Png => bail!(
            "--scenarios gives text or JSON, or waypoints as CSV; to draw one route, use --from and --to"
        ),
    };
    let sources = Sources::open(session, args)?;
    let scenarios = Input::open(session, Some(path), "scenarios")?;
    let inputs: Vec<_> = sources.inputs().chain([&scenarios]).collect();
    let mut output = Output::create(session, args.output.as_deref(), &inputs)?;
    let (name, scenarios_name, mut only) = (sources.name(), scenarios.name().to_owned(), None);
    sources.for_each_map(&output, |_, map, options| {
        ensure!(
            only.replace((map, options)).is_none(),
            "--scenarios takes one map, but {name} has several"
        );
        Ok(())
    })?;
    let (map, options) =
        only.ok_or_else(|| anyhow!("--scenarios takes one map, but {name} has none"))?;
    let file = ScenarioFile::read(scenarios, map.size(), args.file.as_deref())
        .map_err(|error| diagnostic::in_file(error, &scenarios_name, Puzzle::Mines))?;
    if file.skipped > 0 {
        let skipped = counted(file.skipped, "scenario");
        session.note(format_args!("left out {skipped} for other maps than {name}"));
    }

    let queries: Vec<_> = file.scenarios.iter().map(|query| (query.start, query.goal)).collect();
    let (control, mut tally) =
        (session.progress.control(args.time_limit(&options)?, "routes"), Tally::default());
    let written = Planner::new(&map, &options).and_then(|mut planner| {
        planner.write_batch(&queries, format, &control, &mut tally, &mut output)
    });
    record_batch(session, tally, format, options.nearest);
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
        if goes_near {
            note(
                tally.blocked,
                "did not reach the goal; --format json says which, and where each stopped",
            );
        } else if format == BatchFormat::Csv {
            note(tally.blocked, "had no route; --format json says which, and why");
        }
        note(tally.cleared, "needed mines cleared; --format json lists them");
    }
    note(tally.timed_out, "not proved within the time limit; --format json gives each lower bound");
    note(
        tally.unproved - tally.timed_out,
        "not proved, as the zones touch in too many ways; --format json gives each lower bound",
    );
}
