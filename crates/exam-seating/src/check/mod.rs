//! Judges someone's answer. Plans and proofs are checked from the rule alone; a solver is asked
//! for the maximum only when the answer does not prove it.

mod audit;
mod claims;
mod proof;

use std::io::Read;

use grid_core::text::{Answer, Verdict, counted};
use grid_core::{BitGrid, Point, Size};

use crate::seating::Detail;
use crate::watch::Watch;
use crate::{BatchError, Room, RoomReader, Seating, SolveError, Solver};
pub use audit::{Audit, audit};
use claims::{Claim, Claims};

/// A report lists this many faults of each kind, and counts the rest.
const MAX_LISTED: usize = 1000;

/// Judges `answer`, in any [`Format`](crate::Format), against every room of `rooms`.
///
/// The whole input is read even after a mistake, so a faulty input is always an error.
pub fn check(
    rooms: &mut RoomReader<impl Read>,
    answer: &Answer,
    solver: &Solver,
) -> Result<Verdict, BatchError> {
    let (mut claims, mut verdict, watch) =
        (Claims::new(answer), Verdict::default(), solver.watch());
    while let Some(room) = rooms.next_room()? {
        let case = verdict.begin_case();
        if verdict.is_wrong() {
            continue;
        }
        let judge = Judge { case, room: &room, solver, watch: &watch };
        match claims
            .next(room.size().height)
            .map_err(Objection::Wrong)
            .and_then(|claim| judge.judge(&claim))
        {
            Ok(()) => {}
            Err(Objection::Wrong(reason)) => verdict.reject(reason),
            Err(Objection::Undecided(reason)) => verdict.doubt(reason),
            Err(Objection::Unsolvable(error)) => return Err(BatchError::Solve(case, error)),
        }
    }
    if let Some(reason) = claims.leftover() {
        verdict.reject(reason);
    }
    Ok(verdict)
}

enum Objection {
    Wrong(String),
    Undecided(String),
    Unsolvable(SolveError),
}

impl From<String> for Objection {
    fn from(reason: String) -> Self {
        Self::Wrong(reason)
    }
}

struct Judge<'a> {
    case: u64,
    room: &'a Room,
    solver: &'a Solver,
    watch: &'a Watch<'a>,
}

impl Judge<'_> {
    fn judge(&self, claim: &Claim) -> Result<(), Objection> {
        let (room, rule) = (self.room, &self.solver.rule);
        for (field, claimed, actual) in [
            ("case number", claim.case, self.case as usize),
            ("height", claim.height, room.size().height),
            ("width", claim.width, room.size().width),
            ("number of seats", claim.seats, room.seats().count()),
        ] {
            if let Some(claimed) = claimed.filter(|&claimed| claimed != actual) {
                return Err(
                    format!("the {field} is {actual}, but the answer says {claimed}").into()
                );
            }
        }
        let planned =
            claim.plan.as_deref().map(|rows| self.audit_plan(rows, claim.students)).transpose()?;
        let students = planned
            .or(claim.students)
            .ok_or("the answer has neither `students` nor `plan`".to_owned())?;
        let claimed_bound = claim.upper_bound.unwrap_or(students);
        if claimed_bound < students {
            return Err(format!(
                "the upper bound {claimed_bound} is below the {students} students"
            )
            .into());
        }
        if let Some(groups) = &claim.proof {
            let bound = proof::proved_bound(room, rule, groups)?;
            if bound != claimed_bound {
                return Err(format!(
                    "the proof shows that at most {bound} can sit, not {claimed_bound}"
                )
                .into());
            }
            if planned == Some(bound) {
                return Ok(());
            }
        }
        self.compare_with_maximum(students, planned.is_some())
    }

    /// Returns the number of students in a faultless plan.
    fn audit_plan(&self, rows: &[String], claimed: Option<usize>) -> Result<usize, Objection> {
        let (plan, mut faults) = self.read_plan(rows)?;
        let students = plan.count();
        if let Some(claimed) = claimed.filter(|&claimed| claimed != students) {
            faults.push(format!("the count is {claimed}, but the plan seats {students}"));
        }
        let misplaced = audit::misplaced(self.room, &plan);
        list(&mut faults, misplaced, |seat| format!("the student at {seat} is on a broken seat"));
        let copying = audit::copying(&self.solver.rule, &plan);
        list(&mut faults, copying, |(a, b)| format!("the students at {a} and {b} can copy"));
        if faults.is_empty() {
            return Ok(students);
        }
        faults.push(standing(students, &self.maximum()?));
        Err(format!("the plan has faults:\n  {}", faults.join("\n  ")).into())
    }

    /// The taken seats, and the cells that the plan shows otherwise than the room does.
    fn read_plan(&self, rows: &[String]) -> Result<(BitGrid, Vec<String>), String> {
        let size @ Size { height, width } = self.room.size();
        if rows.len() != height {
            return Err(format!(
                "expected a plan of {}, found {}",
                counted(height, "row"),
                rows.len()
            ));
        }
        let (mut plan, mut altered) = (BitGrid::new(size), Vec::new());
        for (row, cells) in rows.iter().enumerate() {
            if cells.chars().count() != width {
                return Err(format!(
                    "row {} of the plan: expected {}, found {}",
                    row + 1,
                    counted(width, "cell"),
                    Answer::quote(cells)
                ));
            }
            for (col, symbol) in cells.chars().enumerate() {
                let cell = Point::new(row, col);
                match (symbol.to_ascii_lowercase(), self.room.seats().get(cell)) {
                    ('o', _) => plan.set(cell, true),
                    ('.', true) | ('x', false) => {}
                    ('.' | 'x', _) => altered.push(cell),
                    _ => {
                        let found = Answer::quote(&symbol.to_string());
                        return Err(format!(
                            "cell {cell} of the plan: expected `o`, `.` or `x`, found {found}"
                        ));
                    }
                }
            }
        }
        let mut faults = Vec::new();
        list(&mut faults, altered.into_iter(), |cell| {
            format!("the cell {cell} is not as it is in the room")
        });
        Ok((plan, faults))
    }

    fn maximum(&self) -> Result<Seating, Objection> {
        self.solver
            .solve_in_detail(self.room, Detail::Count, self.watch)
            .map_err(Objection::Unsolvable)
    }

    fn compare_with_maximum(&self, students: usize, has_plan: bool) -> Result<(), Objection> {
        let best = self.maximum()?;
        let (lowest, highest) = (best.students(), best.upper_bound());
        if students == highest && (has_plan || best.is_optimal()) {
            Ok(())
        } else if (lowest..=highest).contains(&students) {
            let reason = format!(
                "time ran out with the maximum between {lowest} and {highest}; the answer says {students}"
            );
            Err(Objection::Undecided(reason))
        } else if has_plan {
            Err(format!("nobody can copy, but {}", standing(students, &best)).into())
        } else if best.is_optimal() {
            Err(format!("expected {highest}, found {students}").into())
        } else {
            Err(format!("expected between {lowest} and {highest}, found {students}").into())
        }
    }
}

/// How a plan of `students` compares with the best.
fn standing(students: usize, best: &Seating) -> String {
    let (most, at_least) = (best.students(), if best.is_optimal() { "" } else { "at least " });
    match most.checked_sub(students) {
        Some(short @ 1..) => format!(
            "the plan seats {students}, {at_least}{short} below the maximum of {at_least}{most}"
        ),
        _ => format!("the plan seats {students} and the maximum is {at_least}{most}"),
    }
}

fn list<T>(
    faults: &mut Vec<String>,
    mut items: impl Iterator<Item = T>,
    describe: impl Fn(T) -> String,
) {
    faults.extend(items.by_ref().take(MAX_LISTED).map(describe));
    if let more @ 1.. = items.count() {
        faults.push(format!("and {more} more of that kind"));
    }
}
