//! The first plan: each seat in reading order, unless an earlier student rules it out.

use fixedbitset::FixedBitSet;
use independent_set::implicit::Budget;

use crate::conflicts::Conflicts;
use crate::seat_graph::SeatGraph;

/// If the budget ends first, the rest of the room stays empty.
pub(super) fn plan(graph: &SeatGraph, conflicts: &Conflicts, budget: &mut Budget) -> FixedBitSet {
    let jumps: Vec<usize> =
        conflicts.forward.iter().map(|&offset| graph.jump(offset).unsigned_abs()).collect();
    let mut taken = graph.empty_set();
    let mut ruled_out = FixedBitSet::with_capacity(taken.len() + jumps.last().unwrap_or(&0));
    for seat in graph.seats.ones() {
        if ruled_out[seat] {
            continue;
        }
        taken.insert(seat);
        jumps.iter().for_each(|jump| ruled_out.insert(seat + jump));
        if budget.spend(jumps.len()).is_err() {
            break;
        }
    }
    taken
}
