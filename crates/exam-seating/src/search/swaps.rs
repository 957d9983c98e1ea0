//! Local search that works under any rule: a student moves to a seat that only they rule out.
//!
//! Such a move costs nothing, and now and then it frees a seat for one more student.

use grid_core::{BitGrid, Point, Random};

use super::parts::Local;
use crate::conflicts::Conflicts;
use crate::watch::{Expired, Meter};

/// Moves students at random for about `budget` steps. The plan is valid whenever it stops.
pub(super) fn improve(
    local: &mut Local,
    conflicts: &Conflicts,
    seed: u64,
    budget: usize,
    meter: &mut Meter,
) -> Result<(), Expired> {
    let size = local.plan.size();
    let mut is_seat = BitGrid::new(size);
    local.seats.iter().for_each(|&seat| is_seat.set(seat.into(), true));
    let mut hall =
        Hall { conflicts, is_seat, plan: &mut local.plan, watchers: vec![0; size.cells()] };
    for student in hall.plan.clone().points() {
        hall.set(student, true);
        meter.add(conflicts.all.len())?;
    }

    let mut random = Random::new(seed);
    let end = meter.steps.saturating_add(budget);
    while meter.steps < end {
        let seat = Point::from(local.seats[random.below(local.seats.len())]);
        meter.add(4)?;
        if hall.plan.get(seat) || hall.watchers(seat) > 1 {
            continue;
        }
        let mover = conflicts.around(seat).find(|&other| hall.plan.get(other));
        hall.set(seat, true);
        if let Some(vacated) = mover {
            hall.set(vacated, false);
            for freed in conflicts.around(vacated) {
                if hall.is_seat.get(freed) && hall.watchers(freed) == 0 && !hall.plan.get(freed) {
                    hall.set(freed, true);
                }
            }
        }
        meter.add(2 * conflicts.all.len())?;
    }
    Ok(())
}

struct Hall<'a> {
    conflicts: &'a Conflicts,
    is_seat: BitGrid,
    plan: &'a mut BitGrid,
    /// How many students rule out each cell.
    watchers: Vec<u16>,
}

impl Hall<'_> {
    fn watchers(&self, cell: Point) -> u16 {
        self.watchers[cell.row * self.plan.size().width + cell.col]
    }

    fn set(&mut self, seat: Point, is_taken: bool) {
        let size = self.plan.size();
        self.plan.set(seat, is_taken);
        for other in self.conflicts.around(seat).filter(|&other| size.contains(other)) {
            let watchers = &mut self.watchers[other.row * size.width + other.col];
            *watchers = if is_taken { *watchers + 1 } else { *watchers - 1 };
        }
    }
}
