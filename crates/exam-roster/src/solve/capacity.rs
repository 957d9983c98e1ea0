//! How many students a set of seats holds, asked of the exact solver hall by hall.

use std::fmt;
use std::iter::Sum;

use exam_seating::{Room, Rule, Solver};
use grid_core::BitGrid;
use rayon::prelude::*;

use super::spacing::extent;
use super::{Deadline, Spot};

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

/// The capacity of the sorted `spots`, and a plan that reaches it.
pub(crate) fn largest_plan(
    spots: &[Spot],
    rule: &Rule,
    deadline: Deadline,
) -> (Capacity, Vec<Spot>) {
    let halls = spots.par_chunk_by(|a, b| a.hall == b.hall);
    let (capacities, plans): (Vec<_>, Vec<_>) =
        halls.map(|spots| solve_hall(spots, rule, deadline)).unzip();
    (capacities.into_iter().sum(), plans.concat())
}

fn solve_hall(spots: &[Spot], rule: &Rule, deadline: Deadline) -> (Capacity, Vec<Spot>) {
    let mut seats = BitGrid::new(extent(spots));
    spots.iter().for_each(|spot| seats.set(spot.at, true));
    let solver = Solver::new(rule.clone()).deadline(deadline.instant());
    match solver.solve(&Room::new(seats)) {
        Ok(seating) => (
            Capacity { students: seating.students(), upper_bound: seating.upper_bound() },
            spots.iter().copied().filter(|spot| seating.plan().get(spot.at)).collect(),
        ),
        Err(_) => (Capacity { students: 0, upper_bound: spots.len() }, Vec::new()),
    }
}
