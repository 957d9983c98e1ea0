//! How many students a set of seats holds, asked of the exact solver hall by hall.

use std::fmt;
use std::iter::Sum;
use std::time::Duration;

use exam_seating::{Method, Room, Rule, Solver};
use grid_core::BitGrid;
use rayon::prelude::*;

use super::spacing::extent;
use super::{Deadline, Puzzle, Spot};

/// The most students that some seats hold with nobody able to copy.
///
/// The two ends differ only if time ran out. As text it is `137` or `135 to 138`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capacity {
    /// The size of the largest plan found.
    pub students: usize,
    /// No plan is larger than this.
    pub upper_bound: usize,
}

impl Capacity {
    /// Whether `students` is proved to be the maximum.
    pub fn is_exact(self) -> bool {
        self.students == self.upper_bound
    }

    pub(crate) fn exactly(students: usize) -> Self {
        Self { students, upper_bound: students }
    }
}

impl fmt::Display for Capacity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.students)?;
        if self.is_exact() { Ok(()) } else { write!(f, " to {}", self.upper_bound) }
    }
}

impl Sum for Capacity {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            students: sum.students + part.students,
            upper_bound: sum.upper_bound + part.upper_bound,
        })
    }
}

/// How long an exact number is waited for when it is wanted only for a message.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);

/// The capacity of the sorted `spots`, as far as it is known by the deadline.
pub(crate) fn capacity(spots: &[Spot], rule: &Rule, deadline: Deadline) -> Capacity {
    let solver = Solver::new(rule.clone()).deadline(deadline.instant());
    let halls =
        spots.par_chunk_by(|a, b| a.hall == b.hall).map(|spots| match solver.solve(&room(spots)) {
            Ok(seating) => {
                Capacity { students: seating.students(), upper_bound: seating.upper_bound() }
            }
            Err(_) => Capacity { students: 0, upper_bound: spots.len() },
        });
    halls.sum()
}

/// A largest plan, if matching finds one. The solver's other methods depend on the clock, so their
/// plans may not decide any seat.
pub(super) fn matched_plan(puzzle: &Puzzle, rule: &Rule) -> Option<Vec<usize>> {
    let solver = Solver::new(rule.clone()).method(Method::Matching);
    let mut is_taken = Vec::new();
    for spots in puzzle.open.chunk_by(|a, b| a.hall == b.hall) {
        let seating = solver.solve(&room(spots)).ok()?;
        is_taken.extend(spots.iter().map(|spot| seating.plan().get(spot.at)));
    }
    Some((0..is_taken.len()).filter(|&seat| is_taken[seat]).collect())
}

fn room(spots: &[Spot]) -> Room {
    let mut seats = BitGrid::new(extent(spots));
    spots.iter().for_each(|spot| seats.set(spot.at, true));
    Room::new(seats)
}
