//! Removes seats that no best plan needs.
//!
//! If a seat conflicts with everything that one of its neighbours conflicts with, a student on it
//! can always move to that neighbour. So the seat can go. This eats inwards from corners and from
//! broken seats, and often leaves nothing but lone seats.

use std::collections::VecDeque;

use grid_core::{BitGrid, Point};

use crate::conflicts::Conflicts;
use crate::seating::Seat;
use crate::watch::{Expired, Meter};

/// Under a far-reaching rule this could take all the time there is; stopping early is safe.
const BASE_STEPS: usize = 1 << 24;
const STEPS_PER_SEAT: usize = 128;

/// Returns the seats that remain, having moved every student of `plan` onto one of them.
pub(super) fn reduce(
    seats: &BitGrid,
    plan: &mut BitGrid,
    conflicts: &Conflicts,
    meter: &mut Meter,
) -> Result<BitGrid, Expired> {
    let most_steps = BASE_STEPS + STEPS_PER_SEAT.saturating_mul(seats.count());
    let mut kept = seats.clone();
    let mut is_waiting = seats.clone();
    let (mut unseen, mut again) = (seats.points(), VecDeque::<Seat>::new());
    let mut neighbours: Vec<Point> = Vec::new();
    while let Some(seat) = unseen.next().or_else(|| again.pop_front().map(Point::from)) {
        is_waiting.set(seat, false);
        if !kept.get(seat) {
            continue;
        }
        neighbours.clear();
        neighbours.extend(conflicts.around(seat).filter(|&other| kept.get(other)));
        let mut steps = conflicts.all.len();
        for &worse in &neighbours {
            let mut others = neighbours.iter().rev().inspect(|_| steps += 1);
            if !others
                .all(|&other| other == worse || conflicts.between(worse, other) || !kept.get(other))
            {
                continue;
            }
            kept.set(worse, false);
            if plan.get(worse) {
                plan.set(worse, false);
                plan.set(seat, true);
            }
            for affected in conflicts.around(worse) {
                if kept.get(affected) && !is_waiting.get(affected) {
                    is_waiting.set(affected, true);
                    again.push_back(affected.into());
                }
            }
            meter.add(conflicts.all.len() + std::mem::take(&mut steps))?;
        }
        meter.add(steps)?;
        if meter.steps > most_steps {
            break;
        }
    }
    Ok(kept)
}
