//! Seats that no chain of conflicts joins are separate problems.

use grid_core::{BitGrid, Point};

use super::sweep::{self, Axis, Failure};
use super::{strips, swaps};
use crate::conflicts::Conflicts;
use crate::seating::Seat;
use crate::watch::{Expired, Meter, Watch};

/// The steps allowed to the first exact sweep of a part. Each round allows three times as many.
const FIRST_BUDGET: usize = 1 << 23;
/// A hopeless exact sweep gives up early, whereas a round has many strips that run to their end.
const EXACT_STEPS_PER_STRIP_STEP: usize = 32;

/// A connected set of seats whose best plan is not yet proved.
pub(super) struct Part {
    /// In reading order.
    pub(super) seats: Vec<Seat>,
    pub(super) upper_bound: usize,
    round: usize,
    /// The thickness of the strips for each axis.
    thickness: [usize; 2],
}

/// Splits `seats` into parts. Lone seats are taken at once, and counted.
pub(super) fn split(
    mut seats: BitGrid,
    plan: &mut BitGrid,
    conflicts: &Conflicts,
    meter: &mut Meter,
) -> Result<(usize, Vec<Part>), Expired> {
    let all = seats.clone();
    let (mut lone, mut parts, mut found) = (0, Vec::new(), Vec::<Seat>::new());
    for first in all.points() {
        if !seats.get(first) {
            continue;
        }
        seats.set(first, false);
        found.push(first.into());
        let mut done = 0;
        while let Some(&seat) = found.get(done) {
            for other in conflicts.around(seat.into()) {
                if seats.get(other) {
                    seats.set(other, false);
                    found.push(other.into());
                }
            }
            done += 1;
            meter.add(conflicts.all.len())?;
        }
        if found.len() == 1 {
            plan.set(first, true);
            lone += 1;
            found.clear();
        } else {
            let seats = in_reading_order(std::mem::take(&mut found), &all);
            parts.push(Part { upper_bound: seats.len(), seats, round: 0, thickness: [0; 2] });
        }
    }
    Ok((lone, parts))
}

/// Sorting millions of seats would overrun a deadline, so a large part goes through a bit grid.
fn in_reading_order(mut seats: Vec<Seat>, room: &BitGrid) -> Vec<Seat> {
    if seats.len() < room.size().cells() / 64 {
        seats.sort_unstable();
        return seats;
    }
    let mut members = BitGrid::new(room.size());
    seats.drain(..).for_each(|seat| members.set(seat.into(), true));
    seats.extend(members.points().map(Seat::from));
    seats
}

impl Part {
    /// Runs one round. Returns which seats are taken in a plan at least as good as `plan`, even
    /// if time ran out.
    pub(super) fn improve(
        &mut self,
        plan: &BitGrid,
        conflicts: &Conflicts,
        watch: &Watch,
    ) -> (Vec<bool>, Result<(), Expired>) {
        let budget = FIRST_BUDGET.saturating_mul(3_usize.saturating_pow(self.round as u32));
        self.round += 1;
        let taken_in =
            |plan: &BitGrid| self.seats.iter().map(|&seat| plan.get(seat.into())).collect();
        match self.solve_exactly(conflicts, budget, watch) {
            Ok(Some(students)) => {
                self.upper_bound = students.len();
                (
                    self.seats.iter().map(|seat| students.binary_search(seat).is_ok()).collect(),
                    Ok(()),
                )
            }
            Ok(None) => {
                let mut local = Local::new(&self.seats, plan);
                let budget = budget / EXACT_STEPS_PER_STRIP_STEP;
                let in_time = self.approximate(&mut local, conflicts, budget, watch);
                (local.seats.iter().map(|&seat| local.plan.get(seat.into())).collect(), in_time)
            }
            Err(expired) => (taken_in(plan), Err(expired)),
        }
    }

    fn solve_exactly(
        &self,
        conflicts: &Conflicts,
        budget: usize,
        watch: &Watch,
    ) -> Result<Option<Vec<Seat>>, Expired> {
        watch.admit()?;
        if self.seats.len() > budget / 64 {
            return Ok(None);
        }
        for axis in Axis::cheaper_first(&self.seats, conflicts) {
            match sweep::best_plan(&self.seats, axis, conflicts, budget, watch) {
                Ok(mut students) => {
                    students.sort_unstable();
                    return Ok(Some(students));
                }
                Err(Failure::TooHard) => {}
                Err(Failure::Expired) => return Err(Expired),
            }
        }
        Ok(None)
    }

    fn approximate(
        &mut self,
        local: &mut Local,
        conflicts: &Conflicts,
        budget: usize,
        watch: &Watch,
    ) -> Result<(), Expired> {
        let axes = [Axis::Rows, Axis::Columns];
        for (axis, thickness) in axes.into_iter().zip(&mut self.thickness) {
            let reach = axis.reach(conflicts).width;
            // Strips as thick as a whole number of groups lose the least at their edges.
            let next = if *thickness == 0 { reach + 1 } else { *thickness + (reach + 1).min(2) };
            let strips = strips::Strips { axis, thickness: next, conflicts, budget, watch };
            if let Some(bound) = strips.upper_bound(&local.seats)? {
                self.upper_bound = self.upper_bound.min(bound);
                *thickness = next;
                strips.improve(local, self.round)?;
            }
        }
        swaps::improve(
            local,
            conflicts,
            self.round as u64,
            budget.saturating_mul(8),
            &mut watch.meter(),
        )
    }
}

/// A part and its plan, moved to the corner of a grid of their own.
pub(super) struct Local {
    pub(super) seats: Vec<Seat>,
    pub(super) plan: BitGrid,
}

impl Local {
    fn new(seats: &[Seat], plan: &BitGrid) -> Self {
        let (corner, size) = sweep::bounds(seats);
        let moved = |seat: &Seat| Seat { row: seat.row - corner.row, col: seat.col - corner.col };
        let mut local = Self { seats: seats.iter().map(moved).collect(), plan: BitGrid::new(size) };
        for (&seat, &here) in seats.iter().zip(&local.seats) {
            local.plan.set(here.into(), plan.get(Point::from(seat)));
        }
        local
    }
}
