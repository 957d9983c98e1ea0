//! When the conflict graph is bipartite, the answer is the seats less a maximum matching.
//!
//! Each matched pair holds one student at most, which is the proof. König's construction gives a
//! plan that leaves exactly one seat of each pair empty.

pub(crate) mod bitboard;
mod block_bfs;
mod implicit_graph;
mod push;
mod push_relabel;
mod sections;

use fixedbitset::FixedBitSet;
use independent_set::implicit::{Budget, Matching, one_colour};
use solve_control::Watch;

use crate::conflicts::{Conflicts, Offset};
use crate::memory;
use crate::method::{SolveError, Unsolved};
use crate::room::Room;
use crate::seat_graph::SeatGraph;
use crate::seating::{Detail, Proof, Seating};
use implicit_graph::{ImplicitBipartiteGraph, MAX_DIRECTIONS};
use push_relabel::Matcher;

/// Solves `room`, unless its conflicts cannot be two-coloured.
pub(crate) fn solve(
    room: &Room,
    conflicts: &Conflicts,
    detail: Detail,
    watch: &Watch,
) -> Result<Seating, Unsolved> {
    match conflicts.forward[..] {
        [] => Ok(take_every_seat(room, detail)?),
        [offset] => Ok(solve_chains(room, conflicts, offset, detail)?),
        _ if conflicts.all.len() <= MAX_DIRECTIONS => {
            solve_by_push_relabel(room, conflicts, detail, watch)
        }
        _ => solve_by_hopcroft_karp(room, conflicts, detail, watch),
    }
}

fn take_every_seat(room: &Room, detail: Detail) -> Result<Seating, SolveError> {
    if detail == Detail::Count {
        return Ok(Seating::counted(room.seats().count()));
    }
    memory::ensure(memory::of_result(room, Detail::Plan))?;
    Ok(Seating::optimal(room.seats().clone(), Some(Proof::default())))
}

/// With one offset the seats form chains, and every other seat from the start of each is best.
fn solve_chains(
    room: &Room,
    conflicts: &Conflicts,
    offset: Offset,
    detail: Detail,
) -> Result<Seating, SolveError> {
    memory::ensure(3 * SeatGraph::set_bytes(conflicts) + memory::of_result(room, detail))?;
    let graph = SeatGraph::of_room(room.seats(), conflicts);
    let (jump, mut taken) = (graph.jump(offset).unsigned_abs(), graph.empty_set());
    for seat in graph.seats.ones() {
        taken.set(seat, !taken.contains(seat.wrapping_sub(jump)));
    }
    let pairs = taken.ones().map(|seat| (seat, seat + jump)).filter(|pair| graph.seats[pair.1]);
    Ok(seating_of(room, &graph, &taken, pairs, detail))
}

fn solve_by_push_relabel(
    room: &Room,
    conflicts: &Conflicts,
    detail: Detail,
    watch: &Watch,
) -> Result<Seating, Unsolved> {
    let graph = ImplicitBipartiteGraph::new(room, conflicts)?;
    let working = Matcher::BYTES_PER_SLOT * graph.right.len() as u64;
    memory::ensure(working + memory::of_result(room, detail))?;
    let mut matcher = Matcher::new(graph);
    let pairs = matcher.maximise(watch)?;
    if detail == Detail::Count {
        return Ok(Seating::counted(room.seats().count() - pairs));
    }
    let mut plan = room.seats().clone();
    matcher.seats_to_leave_empty().for_each(|seat| plan.set(seat, false));
    let proof = (detail == Detail::Proof).then(|| Proof::from_pairs(pairs, matcher.pairs()));
    Ok(Seating::optimal(plan, proof))
}

/// For rules with too many directions to number in a byte. One pass over the edges can take
/// minutes here, so this is the one matching that heeds the time limit.
fn solve_by_hopcroft_karp(
    room: &Room,
    conflicts: &Conflicts,
    detail: Detail,
    watch: &Watch,
) -> Result<Seating, Unsolved> {
    /// A mate, a depth and a place in the queue, in bits.
    const BITS_PER_CELL: u64 = 3 * 32;
    let set_bytes = SeatGraph::set_bytes(conflicts);
    memory::ensure(4 * set_bytes)?;
    let graph = SeatGraph::of_room(room.seats(), conflicts);
    let left = Budget::unlimited(watch, |budget| one_colour(&graph, &graph.seats, budget))?;
    let left = left.ok_or(SolveError::NotTwoColourable)?;

    memory::ensure(BITS_PER_CELL * set_bytes + memory::of_result(room, detail))?;
    let matching = Budget::unlimited(watch, |budget| Matching::new(&graph, &left, budget))?;
    let taken = matching.largest_set(graph.seats.clone());
    Ok(seating_of(room, &graph, &taken, matching.pairs(), detail))
}

/// The result for a best plan, `taken`, which leaves one seat of each of `pairs` empty.
fn seating_of(
    room: &Room,
    graph: &SeatGraph,
    taken: &FixedBitSet,
    pairs: impl Iterator<Item = (usize, usize)>,
    detail: Detail,
) -> Seating {
    let students = taken.count_ones(..);
    if detail == Detail::Count {
        return Seating::counted(students);
    }
    let pairs = pairs.map(|(a, b)| (graph.seat(a), graph.seat(b)));
    let proof = || Proof::from_pairs(room.seats().count() - students, pairs);
    Seating::optimal(graph.to_grid(taken, room.size()), (detail == Detail::Proof).then(proof))
}
