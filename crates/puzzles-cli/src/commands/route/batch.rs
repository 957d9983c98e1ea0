//! `--scenarios` and `--queries`: many routes on one map.

use std::path::Path;

use anyhow::{Result, bail};
use grid_core::text::wording::{counted, listed, quoted};
use mine_safety::formats::{Destination, QueryTable, ScenarioFile};
use mine_safety::{BatchFormat, Planner, Tally};

use super::args::{Args, Format};
use super::maps::Sources;
use super::{hints, only_map};
use crate::diagnostic;
use crate::input::Input;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::session::{Outcome, Session};

/// The kind of file that holds the queries.
#[derive(Clone, Copy)]
pub(super) enum Batch {
    Scenarios,
    Queries,
}

pub(super) fn answer(session: &Session, args: &Args, batch: Batch, path: &Path) -> Result<()> {
    let (noun, results) = match batch {
        Batch::Scenarios => ("scenarios", "text or JSON, or waypoints as CSV"),
        Batch::Queries => ("queries", "CSV or JSON"),
    };
    let format = match args.format()? {
        Format::Text => BatchFormat::Lengths,
        Format::Json => BatchFormat::Json,
        Format::Csv => BatchFormat::Csv,
        Format::Grid | Format::Svg | Format::Png => {
            bail!("--{noun} gives {results}; to draw one route, use --from and --to")
        }
    };
    let sources = Sources::open(session, args)?;
    let file = Input::open(session, Some(path), noun)?;
    let inputs: Vec<_> = sources.inputs().chain([&file]).collect();
    let mut output = Output::create(session, args.output.as_deref(), &inputs)?;
    let (map_name, file_name) = (sources.name(), file.name().to_owned());
    let (map, options) = only_map(sources, &output, &format!("--{noun}"))?;

    let unreadable = |error| diagnostic::in_file(error, &file_name, Puzzle::Mines);
    let (queries, table) = match batch {
        Batch::Scenarios => {
            let file =
                ScenarioFile::read(file, map.size(), args.file.as_deref()).map_err(unreadable)?;
            if file.skipped > 0 {
                let skipped = counted(file.skipped, "scenario");
                session.note(format_args!("left out {skipped} for other maps than {map_name}"));
            }
            (file.scenarios.iter().map(|query| (query.start, query.goal)).collect(), None)
        }
        Batch::Queries => {
            let table = QueryTable::read(file, &map).map_err(unreadable)?;
            (table.queries().to_vec(), Some(table).filter(|_| format != BatchFormat::Json))
        }
    };

    let control = session.progress.control(args.time_limit(&options)?, "routes");
    let mut planner = Planner::new(&map, &options).map_err(hints::refused)?;
    let mut tally = Tally::default();
    let written = if let Some(table) = &table {
        note_changes(session, table, &planner, &file_name);
        table.write_answers(&mut planner, destination(&output), &control, &mut tally, &mut output)
    } else {
        let written = planner.write_batch(&queries, format, &control, &mut tally, &mut output);
        note_omissions(session, tally, format, options.nearest);
        written
    };
    record(session, tally);
    written.map_err(hints::refused)?;
    output.finish()
}

fn destination(output: &Output) -> Destination {
    if output.is_terminal() {
        Destination::Terminal
    } else if output.replaces_a_file() {
        Destination::File
    } else {
        Destination::Program
    }
}

/// Says where the table that comes back may differ from the one in the file called `name`.
fn note_changes(session: &Session, table: &QueryTable, planner: &Planner, name: &str) {
    if let Some(encoding) = table.guessed_encoding() {
        session.note(format_args!(
            "{name} was read as {encoding}; if that garbles it, save it as UTF-8"
        ));
    }
    let replaced = table.replaced_columns();
    if !replaced.is_empty() {
        let titles = listed(replaced.iter().map(|title| quoted(title)), "and");
        session.note(format_args!("the answers take the place of {titles} from {name}"));
    }
    for (old, new) in table.renamed_columns(planner) {
        let (old, new) = (quoted(old), quoted(&new));
        session.note(format_args!("the column {old} from {name} is kept as {new}"));
    }
}

/// Says what the answers do not show in this `format`.
fn note_omissions(session: &Session, tally: Tally, format: BatchFormat, goes_near: bool) {
    if format == BatchFormat::Json {
        return;
    }
    if goes_near {
        let text = "did not reach the goal; --format json says which, and where each stopped";
        note_cases(session, tally.blocked, text);
    } else if format == BatchFormat::Csv {
        note_cases(session, tally.blocked, "had no route; --format json says which, and why");
    }
    note_cases(session, tally.cleared, "needed mines cleared; --format json lists them");
}

/// Notes the exit code, and says why any answers are not proved.
fn record(session: &Session, tally: Tally) {
    if tally.blocked > 0 {
        session.record(Outcome::No);
    }
    if tally.unproved > 0 {
        session.record(Outcome::Unproved);
    }
    let bounds = "--format json gives each lower bound";
    note_cases(session, tally.timed_out, &format!("not proved within the time limit; {bounds}"));
    note_cases(
        session,
        tally.unproved - tally.timed_out,
        &format!("not proved, as the zones touch in too many ways; {bounds}"),
    );
}

fn note_cases(session: &Session, count: usize, text: &str) {
    if count > 0 {
        session.note(format_args!("{} {text}", counted(count, "case")));
    }
}
