//! `puzzles seating`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use exam_seating::{BatchError, Method, Picture, PictureFormat, RoomReader, SolveError, Unproved};

use crate::flags::{self, SolverFlags};
use crate::input::Input;
use crate::output::Output;
use crate::puzzle::Puzzle;
use crate::session::{Outcome, Session};
use crate::{diagnostic, format};

const HELP: &str = "\
Input:
  A case count, then for each case `HEIGHT WIDTH` and that many rows. `.` is a seat and `x` a
  broken one. The count, or all the headers, may be left out. LeetCode's form is read too:
  [[\"#\",\".\"],[\".\",\".\"]]

Example (o is a student):
  $ printf '1\\n2 3\\n...\\n...\\n' | puzzles seating --format plan
  4
  o.o
  o.o";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    /// The rooms [default: standard input]
    file: Option<PathBuf>,

    /// Write to this file, replacing it once the result is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// What to write [default: what the extension of -o names, or text]
    #[arg(long)]
    format: Option<SeatingFormat>,

    /// How to solve; every method gives the same count
    #[arg(long, default_value = "auto", value_parser = flags::choice(Method::ALL, Method::name, Method::summary))]
    method: Method,

    #[command(flatten)]
    solver: SolverFlags,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum SeatingFormat {
    /// The count
    #[default]
    Text,
    /// `Case #1: 4`
    Codejam,
    /// The count, then the room with `o` on each taken seat
    Plan,
    /// One object per room, with the plan and the proof
    Json,
    /// A picture of every plan on one sheet
    Svg,
    /// The same picture in pixels
    Png,
}

pub(super) fn run(session: &Session, args: Args) -> Result<Outcome> {
    let solver = args.solver.solver(session)?.method(args.method);
    let format = format::pick(args.format, args.output.as_deref())?;
    let input = Input::open(session, args.file.as_deref(), "rooms")?;
    let mut output = Output::create(session, args.output.as_deref(), &[&input])?;
    if let SeatingFormat::Png = format {
        output.allow_binary()?;
    }

    let name = input.name().to_owned();
    let mut rooms = RoomReader::new(input);
    let mut picture = Picture::new();
    let mut write = |format| solver.write_all(&mut rooms, format, &mut output);
    let unproved = match format {
        SeatingFormat::Text => write(exam_seating::Format::Text),
        SeatingFormat::Codejam => write(exam_seating::Format::CodeJam),
        SeatingFormat::Plan => write(exam_seating::Format::Plan),
        SeatingFormat::Json => write(exam_seating::Format::Json),
        SeatingFormat::Svg | SeatingFormat::Png => solver.draw_all(&mut rooms, &mut picture),
    };
    // The exit code must be known even if the pipe closes.
    if let Ok(cases) | Err(BatchError::Write { unproved: cases, .. }) = &unproved
        && !cases.is_empty()
    {
        session.record(Outcome::Unproved);
    }
    let unproved = unproved.map_err(|error| in_file(error, &name))?;
    match format {
        SeatingFormat::Svg => output.write_all(&picture.render(PictureFormat::Svg)?)?,
        SeatingFormat::Png => output.write_all(&picture.render(PictureFormat::Png)?)?,
        _ => {}
    }
    output.finish()?;
    session.note_each(rooms.notes());
    Ok(report_unproved(session, &unproved))
}

fn report_unproved(session: &Session, cases: &[Unproved]) -> Outcome {
    const MAX_LISTED: usize = 100;
    for case in cases.iter().take(MAX_LISTED) {
        session.note(case);
    }
    if let Some(more @ 1..) = cases.len().checked_sub(MAX_LISTED) {
        session.note(format_args!(
            "{more} more cases are not proved; --format json gives every bound"
        ));
    }
    if cases.is_empty() { Outcome::Done } else { Outcome::Unproved }
}

pub(super) fn in_file(error: BatchError, file: &str) -> anyhow::Error {
    match error {
        BatchError::Text(error) => diagnostic::in_file(error, file, Puzzle::Seating),
        // The output names itself.
        BatchError::Write { source, .. } => source.into(),
        BatchError::Solve(_, SolveError::TooLarge | SolveError::OutOfMemory(_)) => {
            anyhow::anyhow!("{file}: {error}")
        }
        BatchError::Solve(..) => anyhow::anyhow!("{file}: {error}; use --method auto"),
        other => other.into(),
    }
}
