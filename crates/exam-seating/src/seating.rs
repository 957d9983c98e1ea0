//! The result of solving a room.

use std::fmt;

use grid_core::{BitGrid, Point};
use solve_control::Stopped;

/// Where the students sit, and why no more can.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub(crate) students: usize,
    pub(crate) upper_bound: usize,
    /// Empty if only the count was wanted.
    pub(crate) plan: BitGrid,
    pub(crate) proof: Option<Proof>,
    pub(crate) cutoff: Option<Cutoff>,
}

impl Seating {
    /// The maximum, with no plan.
    pub(crate) fn counted(students: usize) -> Self {
        Self {
            students,
            upper_bound: students,
            plan: BitGrid::default(),
            proof: None,
            cutoff: None,
        }
    }

    /// A plan that is known to be the best.
    pub(crate) fn optimal(plan: BitGrid, proof: Option<Proof>) -> Self {
        let students = plan.count();
        Self { students, upper_bound: students, plan, proof, cutoff: None }
    }

    /// The number of students in the plan.
    pub fn students(&self) -> usize {
        self.students
    }

    /// No plan seats more than this. It exceeds [`Seating::students`] only after a
    /// [`cutoff`](Self::cutoff).
    pub fn upper_bound(&self) -> usize {
        self.upper_bound
    }

    /// Whether the plan is proved to be the best.
    pub fn is_optimal(&self) -> bool {
        self.students == self.upper_bound
    }

    /// Why the plan is not proved to be the best, if it is not.
    pub fn cutoff(&self) -> Option<Cutoff> {
        self.cutoff
    }

    /// The taken seats.
    pub fn plan(&self) -> &BitGrid {
        &self.plan
    }

    /// Disjoint groups of seats in which every two conflict, or `None` if the bound was found by
    /// search. A group holds one student at most, so the seats less Σ(size − 1) is an upper
    /// bound, and it equals [`Seating::upper_bound`].
    pub fn proof(&self) -> Option<impl Iterator<Item = impl Iterator<Item = Point> + '_> + '_> {
        self.proof.as_ref().map(Proof::groups)
    }
}

/// Why the work on a room ended before a proof. It displays as a clause for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Cutoff {
    /// The time limit ran out.
    TimedOut,
    /// The work was cancelled.
    Cancelled,
    /// The room needs a search, and has more than 2^25 seats. More time would not help.
    TooManySeats,
}

impl From<Stopped> for Cutoff {
    fn from(reason: Stopped) -> Self {
        if reason == Stopped::TimedOut { Self::TimedOut } else { Self::Cancelled }
    }
}

impl fmt::Display for Cutoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TimedOut => Stopped::TimedOut.fmt(f),
            Self::Cancelled => Stopped::Cancelled.fmt(f),
            Self::TooManySeats => f.write_str("a room of more than 2^25 seats is not searched"),
        }
    }
}

/// How much of a [`Seating`] is needed; the rest may be skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Count,
    Plan,
    Proof,
}

/// A [`Point`] in half the space, for lists of millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Seat {
    pub(crate) row: u32,
    pub(crate) col: u32,
}

impl From<Point> for Seat {
    fn from(point: Point) -> Self {
        Self { row: point.row as u32, col: point.col as u32 }
    }
}

impl From<Seat> for Point {
    fn from(seat: Seat) -> Self {
        Self::new(seat.row as usize, seat.col as usize)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Proof {
    seats: Vec<Seat>,
    /// Where each group ends in `seats`.
    ends: Vec<u32>,
}

impl Proof {
    pub(crate) fn with_capacity(seats: usize, groups: usize) -> Self {
        Self { seats: Vec::with_capacity(seats), ends: Vec::with_capacity(groups) }
    }

    pub(crate) fn from_pairs(count: usize, pairs: impl Iterator<Item = (Point, Point)>) -> Self {
        let mut proof = Self::with_capacity(2 * count, count);
        pairs.for_each(|(a, b)| proof.push([a.min(b), a.max(b)].into_iter()));
        proof
    }

    /// A lone seat proves nothing, so it is left out.
    pub(crate) fn push(&mut self, group: impl ExactSizeIterator<Item = Point>) {
        if group.len() >= 2 {
            self.seats.extend(group.map(Seat::from));
            self.ends.push(self.seats.len() as u32);
        }
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = impl Iterator<Item = Point> + '_> + '_ {
        let mut start = 0;
        self.ends.iter().map(move |&end| {
            let group = &self.seats[std::mem::replace(&mut start, end as usize)..end as usize];
            group.iter().map(|&seat| Point::from(seat))
        })
    }
}
