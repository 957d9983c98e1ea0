//! How many people some slots hold, whatever their needs: a maximum independent set in each room.

use independent_set::largest_set;
use rayon::prelude::*;
use solve_control::Watch;

use super::problem::Problem;

/// What is known of how many fit. The limits of the rooms count.
#[derive(Clone, Debug, Default)]
pub(crate) struct Supply {
    /// So many surely fit.
    pub found: usize,
    pub upper_bound: usize,
    /// The upper bound for each room.
    pub room_bounds: Vec<usize>,
    /// The largest set found, whatever the limits.
    pub slots: Vec<usize>,
    /// Whether some room's limit is below what its seats hold.
    pub is_limited: bool,
}

impl Supply {
    pub(crate) fn is_exact(&self) -> bool {
        self.found == self.upper_bound
    }
}

/// What the open slots for which `counts` holds can take, with about `steps` steps in all.
pub(crate) fn supply_of(
    problem: &Problem,
    counts: impl Fn(usize) -> bool,
    steps: u64,
    watch: &Watch,
) -> Supply {
    let floor = problem.floor;
    let slots: Vec<usize> = problem.open.iter().copied().filter(|&slot| counts(slot)).collect();
    let solve = |room: &[usize]| {
        // Matching is exact and near linear, so it always gets the steps that it needs.
        let share = steps / slots.len() as u64 * room.len() as u64 + 2000 * room.len() as u64;
        let best = largest_set(&floor.conflicts.induced(room), None, share, watch);
        let taken: Vec<usize> = best.vertices.iter().map(|&vertex| room[vertex]).collect();
        (floor.room(room[0]), taken, best.upper_bound)
    };
    let rooms: Vec<_> =
        slots.par_chunk_by(|&a, &b| floor.room(a) == floor.room(b)).map(solve).collect();
    let mut supply = Supply { room_bounds: vec![0; floor.room_count()], ..Supply::default() };
    for (room, taken, upper_bound) in rooms {
        let limit = problem.limits[room];
        supply.found += taken.len().min(limit);
        supply.room_bounds[room] = upper_bound.min(limit);
        supply.upper_bound += upper_bound.min(limit);
        supply.is_limited |= limit < taken.len();
        supply.slots.extend(taken);
    }
    supply
}
