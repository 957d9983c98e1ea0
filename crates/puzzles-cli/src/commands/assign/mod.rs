//! `puzzles assign`

mod outputs;
mod summary;

use std::num::NonZeroU8;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use exam_roster::{
    AssignError, CapacityTable, Encoding, Front, Hall, Names, Planner, Reader, RefusalKind,
};
use outputs::{Format, Outputs};

use super::Outcome;
use crate::flags::{self, RuleFlags};
use crate::input::Input;
use crate::{diagnostic, progress};

/// The summary's capacity is not needed for the seats, so it is not waited for beyond this.
const CAPACITY_PATIENCE: Duration = Duration::from_secs(3);

const HELP: &str = "\
Rooms (CSV, TSV, text or xlsx; named after the file or sheet) are one of:
  a grid of labels, with an empty cell for no seat and tags as in `B4 (left, accessible)`;
  a grid of `.` for a seat and `x` for a broken one, labelled A1, A2, ...;
  a list with the columns `seat`, `row`, `col` and optionally `tags`.
  `broken` and `reserved` seats are not handed out. `front`, `back` and `aisle` are worked out.

The roster needs an `id` or a `name` column, or is a bare list. `needs` lists tags that a
student's seat must have. `seat` and `room` pin a student.

Example:
  $ printf 'A1 (left),A2,A3\\n' > hall.csv
  $ printf 'id,name,needs\\n007,Ann,left\\n008,Bo,\\n' > class.csv
  $ puzzles assign --room hall.csv --roster class.csv --seed 1
  id,name,needs,room,seat
  007,Ann,left,hall,A1
  008,Bo,,hall,A3
  seated 2 of 2, capacity 2, smallest distance 2, seed 1";

#[derive(clap::Args)]
#[command(after_help = HELP)]
pub(crate) struct Args {
    /// The rooms (repeatable)
    #[arg(long = "room", value_name = "FILE", required = true, num_args = 1..)]
    rooms: Vec<PathBuf>,

    /// The students; without it, each room's capacity is printed
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// Write a .csv, .xlsx or printable .html file (repeatable) [default: CSV on standard output]
    #[arg(short, long = "output", value_name = "FILE")]
    outputs: Vec<PathBuf>,

    /// What to write [default: what the extension of each -o names, or csv]
    #[arg(long)]
    format: Option<Format>,

    #[command(flatten)]
    rule: RuleFlags,

    /// Which side of the rooms, as written, is the front
    #[arg(long, default_value = "top")]
    front: Side,

    /// The same inputs and seed give the same seats [default: drawn and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Leave this many more seats that latecomers can take without any copying
    #[arg(long, value_name = "N", requires = "roster")]
    spare: Option<usize>,

    /// Move nobody on this earlier result; add newcomers and free the seats of leavers
    #[arg(long, value_name = "PREVIOUS", requires = "roster")]
    keep: Option<PathBuf>,

    /// If the class does not fit, seat it with as few copying pairs as can be found
    #[arg(long, requires = "roster")]
    overfull: bool,

    /// Hand out this many exam versions so that near neighbours differ
    #[arg(long, value_name = "N", requires = "roster", value_parser = versions)]
    versions: Option<NonZeroU8>,

    /// Put IDs but no names in the HTML, for posting on the door
    #[arg(long, requires = "roster")]
    hide_names: bool,

    /// Give up looking for a fit after this long, with exit code 3
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = flags::seconds, allow_hyphen_values = true)]
    time_limit: Duration,

    /// The text encoding, such as utf-8, windows-1252 or cp949 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,

    /// The roster's column of IDs, by header or number [default: detected]
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    id_column: Option<String>,

    /// The roster's column of names, by header or number [default: detected]
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    name_column: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    Top,
    Bottom,
}

fn versions(text: &str) -> Result<NonZeroU8, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1 to 255")
}

pub(super) fn run(args: Args) -> Result<Outcome> {
    let deadline = Instant::now() + args.time_limit;
    let paths = args.rooms.iter().chain(&args.roster).chain(&args.keep);
    ensure!(
        paths.filter(|&path| path == "-").count() <= 1,
        "only one file can come from standard input"
    );
    let open = |path: &Path, what| Input::open(Some(path), what);
    let rooms = args.rooms.iter().map(|path| open(path, "a room")).collect::<Result<Vec<_>>>()?;
    let roster = args.roster.as_deref().map(|path| open(path, "the roster")).transpose()?;
    let previous = args.keep.as_deref().map(|path| open(path, "the earlier result")).transpose()?;
    let inputs: Vec<&Input> = rooms.iter().chain(&roster).collect();
    let outputs = Outputs::create(&args.outputs, args.format, &inputs, previous.as_ref())?;

    let planner = Planner::new(args.rule.rule()?).pitch(args.rule.pitch).deadline(deadline);
    let mut reader = args.reader();
    let mut halls = Vec::new();
    for room in rooms {
        halls.extend(read(&mut reader, room, Reader::halls)?);
    }
    let Some(roster) = roster else { return print_capacities(&planner, &halls, outputs) };
    let roster = read(&mut reader, roster, Reader::roster)?;
    let previous = previous.map(|file| {
        read(&mut reader, file, |reader, name, file| reader.previous(name, file, &roster))
    });
    let previous = previous.transpose()?;
    ensure!(
        !args.hide_names || !outputs.has_page() || roster.can_hide_names(),
        "--hide-names needs IDs by which students can find their seats; add an `id` column, or name one with --id-column"
    );
    if args.hide_names && !outputs.has_page() {
        diagnostic::note("--hide-names affects only .html output, and none is asked for");
    }

    let seed = args.seed.unwrap_or_else(flags::fresh_seed);
    let planner = (planner.seed(seed).spare(args.spare.unwrap_or(0)).versions(args.versions))
        .overfull(args.overfull)
        .keep(previous.clone());
    let assignment =
        match progress::spin_while("choosing seats", || planner.assign(&halls, &roster)) {
            Ok(assignment) => assignment,
            Err(AssignError::Refused(refusal)) => {
                diagnostic::say(format_args!("cannot seat the class: {refusal}"));
                if refusal.kind() == RefusalKind::Capacity && !args.overfull {
                    diagnostic::note(
                        "add a --room, or let --overfull seat it with some pairs able to copy",
                    );
                }
                return Ok(Outcome::No);
            }
            Err(AssignError::Input(error)) => return Err(error.into()),
            Err(other) => return Err(other.into()),
        };
    assignment.notes().iter().for_each(diagnostic::note);
    let names = if args.hide_names { Names::Hidden } else { Names::Shown };
    outputs.write_assignment(&assignment, names, previous.as_ref())?;

    let planner = planner.deadline(deadline.min(Instant::now() + CAPACITY_PATIENCE));
    let capacities = progress::spin_while("counting places", || planner.capacities(&halls))?;
    summary::print(&assignment, &halls, &capacities, seed);
    Ok(if assignment.is_out_of_time() { Outcome::Unproved } else { Outcome::Done })
}

impl Args {
    fn reader(&self) -> Reader {
        let front = match self.front {
            Side::Top => Front::Top,
            Side::Bottom => Front::Bottom,
        };
        let reader = Reader::new().front(front).encoding(self.encoding);
        reader.id_column(self.id_column.as_deref()).name_column(self.name_column.as_deref())
    }
}

/// Shows the notes on a file even if reading it failed, since they may say why.
fn read<T>(
    reader: &mut Reader,
    input: Input,
    how: impl FnOnce(&mut Reader, &str, Input) -> T,
) -> T {
    let name = input.name().replace("<stdin>", "stdin");
    let result = without_caught_panics(|| how(reader, &name, input));
    reader.take_notes().iter().for_each(diagnostic::note);
    result
}

/// The reader makes an error of a workbook parser's panic, but the hook would print it first.
fn without_caught_panics<T>(work: impl FnOnce() -> T) -> T {
    static LATEST: Mutex<String> = Mutex::new(String::new());
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let hook = panic::take_hook();
    panic::set_hook(Box::new(move |report| *latest() = report.to_string()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(hook);
    result.unwrap_or_else(|_| panic!("{}", latest()))
}

fn print_capacities(planner: &Planner, halls: &[Hall], outputs: Outputs) -> Result<Outcome> {
    ensure!(!outputs.has_page(), "a page needs a --roster");
    let capacities = progress::spin_while("counting places", || planner.capacities(halls))?;
    let table = CapacityTable::new(halls, &capacities).expect("each hall has a capacity");
    outputs.write_capacities(table)?;
    let mut outcome = Outcome::Done;
    for (hall, capacity) in
        halls.iter().zip(capacities).filter(|(_, capacity)| !capacity.is_exact())
    {
        diagnostic::say(format_args!("the time limit ran out: {} seats {capacity}", hall.name()));
        outcome = Outcome::Unproved;
    }
    Ok(outcome)
}
