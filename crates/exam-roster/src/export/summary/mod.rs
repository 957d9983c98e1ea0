//! What the staff are told about a seating.

mod attendance;
mod period;

use std::fmt;

pub use attendance::AttendanceSummary;
use exam_planner::{Capacity, Exam, Pin, Seat, Stopped, Violation};
pub use period::PeriodSummary;
use serde::Serialize;

use super::posting::private_seats_in;
use crate::document::{Document, Place, Seated, who_and_where};
use crate::wording::{counted, escape_controls};

/// The most lines that are shown of a list that the packet has too.
const LONGEST_LIST: usize = 100;

/// The figures of a seating, and what it fell short of. As text it is lines for a terminal, of
/// which the first is `seated 40 of 40, capacity 54, smallest distance 1.41, seed 1`.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Summary {
    seated: usize,
    students: usize,
    capacity: Capacity,
    smallest_distance: Option<f64>,
    is_distance_best: bool,
    /// As text, since JavaScript would round a large number.
    seed: String,
    rooms: Vec<RoomSummary>,
    columns: String,
    spares: Vec<Place>,
    lists: Vec<List>,
}

#[derive(Clone, Debug, Serialize)]
struct RoomSummary {
    name: String,
    seated: usize,
    capacity: Capacity,
}

/// A heading with a count in it, and a line for each thing counted.
#[derive(Clone, Debug, Serialize)]
struct List {
    heading: String,
    lines: Vec<String>,
    #[serde(skip)]
    longest: usize,
}

impl Summary {
    /// The summary of a `document` that has just been solved, with its rooms' `capacities`.
    pub fn new(document: &Document, seated: &Seated, capacities: &[Capacity]) -> Self {
        let Seated { exam, solution, .. } = seated;
        let mut counts = vec![0; exam.rooms.len()];
        for taken in solution.plan.seats.iter().flatten() {
            counts[taken.seat.room] += 1;
        }
        let rooms = exam.rooms.iter().zip(&counts).zip(capacities);
        let rooms = rooms.map(|((room, &seated), capacity)| RoomSummary {
            name: room.name.clone(),
            seated,
            capacity: *capacity,
        });
        let capacity: Capacity = capacities.iter().copied().sum();
        Self {
            seated: counts.iter().sum(),
            students: exam.students.len(),
            capacity,
            smallest_distance: solution.audit.smallest_distance,
            is_distance_best: solution.is_distance_best,
            seed: exam.settings.seed.to_string(),
            rooms: rooms.collect(),
            columns: document.roster().columns.describe(&document.roster().headers),
            spares: document.spares().to_vec(),
            lists: lists(seated, capacity.upper_bound),
        }
    }

    /// The line that sums up `capacities`, such as `capacity 96 in 2 rooms with 180 open seats`.
    pub fn of_capacities(capacities: &[Capacity]) -> String {
        let total: Capacity = capacities.iter().copied().sum();
        let (rooms, seats) = (counted(capacities.len(), "room"), counted(total.seats, "open seat"));
        format!("capacity {total} in {rooms} with {seats}")
    }
}

impl List {
    fn write(&self, f: &mut fmt::Formatter<'_>, indent: &str) -> fmt::Result {
        let Self { heading, lines, longest } = self;
        write!(f, "\n{indent}{heading}{}", if lines.is_empty() { "" } else { ":" })?;
        for line in lines.iter().take(*longest) {
            write!(f, "\n{indent}  {line}")?;
        }
        if let more @ 1.. = lines.len().saturating_sub(*longest) {
            write!(f, "\n{indent}  and {more} more, which the staff's packet lists")?;
        }
        Ok(())
    }
}

fn lists(Seated { exam, solution, most_who_fit, .. }: &Seated, capacity: usize) -> Vec<List> {
    let violations = &solution.audit.violations;
    let lines = |line: &dyn Fn(&Violation) -> Option<String>| -> Vec<String> {
        violations.iter().filter_map(line).collect()
    };
    let described = |is_listed: fn(&Violation) -> bool| {
        lines(&|violation| is_listed(violation).then(|| violation.describe(exam)))
    };
    let copying = lines(&|found| {
        matches!(found, Violation::CanCopy { .. }).then(|| who_and_where(exam, found))
    });
    let close = lines(&|found| {
        matches!(found, Violation::NotApart { .. }).then(|| who_and_where(exam, found))
    });
    let wishes = described(|found| matches!(found, Violation::WishNotMet { .. }));
    let exceptions = lines(&|found| {
        matches!(found, Violation::OutOfRun { .. }).then(|| who_and_where(exam, found))
    });
    let unseated = lines(&|found| match found {
        Violation::Unseated { student } => Some(format!("no seat: {}", exam.students[*student])),
        _ => None,
    });
    let most_who_fit =
        (capacity + pins_on_reserved_seats(exam)).min(most_who_fit.unwrap_or(usize::MAX));
    let is_ruled_out = exam.students.len() > most_who_fit;
    let is_rule_settled = copying.is_empty() || is_ruled_out || !solution.is_fit_undecided;
    let is_settled = unseated.is_empty() && is_rule_settled;

    let mut lists = Vec::new();
    let mut add = |heading, lines, longest| lists.push(List { heading, lines, longest });
    if !copying.is_empty() {
        add(format!("{} can copy", counted(copying.len(), "pair")), copying, usize::MAX);
    }
    if !exam.apart_pairs.is_empty() || exam.students.iter().any(|student| !student.apart.is_empty())
    {
        add(format!("{} not apart", counted(close.len(), "pair")), close, LONGEST_LIST);
    }
    if solution.audit.wishes > 0 {
        let noun = if wishes.len() == 1 { "wish" } else { "wishes" };
        let heading = format!("{} {noun} not met, {} met", wishes.len(), solution.audit.wishes_met);
        add(heading, wishes, LONGEST_LIST);
    }
    if exam.students.iter().any(|student| student.split_key.is_some()) {
        let heading = format!("{} to the split", counted(exceptions.len(), "exception"));
        add(heading, exceptions, LONGEST_LIST);
    }
    let private = private_seats_in(exam, &solution.plan);
    if !private.is_empty() {
        let count = counted(private.len(), "student");
        add(
            format!("{count} to tell yourself, since no public list has a private room"),
            private,
            LONGEST_LIST,
        );
    }
    if let Some(stopped) = solution.stopped {
        let heading = match (stopped, is_settled) {
            (Stopped::TimedOut, true) => {
                "the time limit cut the search short, so the seed may not give these seats again"
                    .into()
            }
            (_, true) => format!("{stopped}, so the seed may not give these seats again"),
            (_, false) if is_ruled_out => {
                format!("the class does not fit, since at most {most_who_fit} can sit")
            }
            (_, false) => {
                format!("{stopped} before a fit was found or ruled out; at most {most_who_fit} fit")
            }
        };
        add(heading, unseated, usize::MAX);
    }
    lists
}

/// The capacity leaves these seats out, so the class may exceed it by this many.
fn pins_on_reserved_seats(exam: &Exam) -> usize {
    let mut tags_by_room = vec![None; exam.rooms.len()];
    let mut count = 0;
    for student in &exam.students {
        if let Some(Pin::Seat(id)) = student.pin {
            let tags =
                tags_by_room[id.room].get_or_insert_with(|| exam.tags_in(&exam.rooms[id.room]));
            count += usize::from(tags[id.seat].iter().any(|tag| tag == Seat::RESERVED));
        }
    }
    count
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seated, students, capacity, seed, .. } = self;
        let distance = self.smallest_distance.map_or("none".into(), rounded);
        write!(
            f,
            "seated {seated} of {students}, capacity {capacity}, smallest distance {distance}, seed {seed}"
        )?;
        let has_several = self.rooms.len() > 1;
        for RoomSummary { name, seated, capacity } in self.rooms.iter().filter(|_| has_several) {
            write!(f, "\n  {}: seated {seated}, capacity {capacity}", escape_controls(name))?;
        }
        if self.is_distance_best && self.smallest_distance.is_some() {
            f.write_str("\nthat distance is proved best")?;
        }
        write!(f, "\n{}", self.columns)?;
        for (index, Place { room, seat, .. }) in self.spares.iter().enumerate() {
            write!(
                f,
                "{}{}",
                if index == 0 { "\nspare seats: " } else { ", " },
                escape_controls(seat)
            )?;
            if has_several {
                write!(f, " in {}", escape_controls(room))?;
            }
        }
        self.lists.iter().try_for_each(|list| list.write(f, ""))
    }
}

/// Three significant digits at least, whatever the unit of the pitch.
fn rounded(distance: f64) -> String {
    let decimals = (2.0 - distance.log10().floor()).clamp(2.0, 15.0) as usize;
    format!("{distance:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
}
